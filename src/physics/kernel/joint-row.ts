// One freedom that a joint takes away, as the equation: rate + softness × impulse = goal.

import { Link } from './link';
import { Pool } from './pool';
import { Vector } from './vector';

/** Six doubles, two at a time. */
export class Six {
  @inline static dot(a: usize, b: usize): v128 {
    const first = f64x2.mul(v128.load(a), v128.load(b));
    const second = f64x2.mul(v128.load(a, 16), v128.load(b, 16));
    return f64x2.add(f64x2.add(first, second), f64x2.mul(v128.load(a, 32), v128.load(b, 32)));
  }

  @inline static total(halves: v128): f64 {
    return f64x2.extract_lane(halves, 0) + f64x2.extract_lane(halves, 1);
  }

  @inline static multiply(result: usize, a: usize, b: usize): void {
    v128.store(result, f64x2.mul(v128.load(a), v128.load(b)));
    v128.store(result, f64x2.mul(v128.load(a, 16), v128.load(b, 16)), 16);
    v128.store(result, f64x2.mul(v128.load(a, 32), v128.load(b, 32)), 32);
  }

  @inline static addScaled(result: usize, a: usize, factor: v128): void {
    v128.store(result, f64x2.add(v128.load(result), f64x2.mul(v128.load(a), factor)));
    v128.store(result, f64x2.add(v128.load(result, 16), f64x2.mul(v128.load(a, 16), factor)), 16);
    v128.store(result, f64x2.add(v128.load(result, 32), f64x2.mul(v128.load(a, 32), factor)), 32);
  }
}

@unmanaged
export class JointRow {
  a: Link;
  b: Link;
  /** In the matrix: its first column that is not 0, and the address that its column 0 would have. */
  first: i32;
  cells: usize;
  /** Its impulse is set, and so it has no equation. */
  isClamped: bool;
  startsBlock: bool;
  /** The length or angle that it holds: at the start of the substep, and as predicted for the end. */
  value: f64;
  next: f64;
  /** What the curving of the bodies' paths adds to the rate. */
  bend: f64;
  goal: f64;
  softness: f64;
  impulse: f64;
  /** An error of this much is as bad as one of a radian. */
  scale: f64;

  @inline static size(): usize {
    return offsetof<JointRow>() + 4 * 48;
  }

  /** Its Jacobian: six numbers for each link, as `Link.speeds` has them. */
  @inline get ofA(): usize {
    return changetype<usize>(this) + offsetof<JointRow>();
  }

  @inline get ofB(): usize {
    return this.ofA + 48;
  }

  /** The speeds that a unit impulse gives each. */
  @inline get responseA(): usize {
    return this.ofA + 96;
  }

  @inline get responseB(): usize {
    return this.ofA + 144;
  }

  /** The way that it pushes a, if it is a push. */
  @inline get direction(): Vector {
    return changetype<Vector>(this.ofA);
  }

  @inline get rate(): f64 {
    return Six.total(f64x2.add(Six.dot(this.ofA, this.a.speeds), Six.dot(this.ofB, this.b.speeds)));
  }

  /** The rate that a unit impulse gives it. */
  get inverseMass(): f64 {
    return Six.total(f64x2.add(Six.dot(this.ofA, this.responseA), Six.dot(this.ofB, this.responseB)));
  }

  /** The rate that it gives another row, through the links that they share. */
  @inline coupling(other: JointRow): f64 {
    let sum = f64x2.splat(0);
    if (this.a === other.a) sum = Six.dot(this.responseA, other.ofA);
    else if (this.a === other.b) sum = Six.dot(this.responseA, other.ofB);
    if (this.b === other.b) sum = f64x2.add(sum, Six.dot(this.responseB, other.ofB));
    else if (this.b === other.a) sum = f64x2.add(sum, Six.dot(this.responseB, other.ofA));
    return Six.total(sum);
  }

  /** A push on a along a direction, and the turns that it gives the two. All are in the world. */
  @inline set(direction: Vector, turnA: Vector, turnB: Vector): void {
    this.direction.copy(direction);
    changetype<Vector>(this.ofB).scaled(direction, -1);
    changetype<Vector>(this.ofA + 24).timesTransposed(this.a.axes, turnA);
    changetype<Vector>(this.ofB + 24).timesTransposed(this.b.axes, turnB);
    Six.multiply(this.responseA, this.ofA, this.a.inverses);
    Six.multiply(this.responseB, this.ofB, this.b.inverses);
  }

  @inline push(impulse: f64): void {
    this.impulse += impulse;
    Six.addScaled(this.a.speeds, this.responseA, f64x2.splat(impulse));
    Six.addScaled(this.b.speeds, this.responseB, f64x2.splat(impulse));
  }
}

export const rows = new Pool<JointRow>(JointRow.size());
