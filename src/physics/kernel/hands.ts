// A hand pulls a point of a body to a point of the world. It is prepared, warm started and solved with the contacts.

import { CENTRE, MASS } from '../layout';
import { Body } from './body';
import { Records, scratch } from './memory';
import { Mover } from './mover';
import { moverOf } from './prepare';
import { Vector } from './vector';
import { Lanes } from './wide';

const arm = scratch<Vector>();
const error = scratch<Vector>();

/** As a critically damped spring, of limited strength. */
@unmanaged
export class Hand {
  private armA: v128;
  private armB: v128;
  private startError: v128;
  /** In this substep, over the reduced mass. */
  private impulse: v128;
  /** The rows of the 3 by 3 mass that the two points have towards each other. */
  private massX: v128;
  private massY: v128;
  private massZ: v128;
  /** In each body's own frame. */
  private ax: f64;
  private ay: f64;
  private az: f64;
  private bx: f64;
  private by: f64;
  private bz: f64;
  a: Body;
  /** This one is dynamic. */
  b: Body;
  /** Radians a second, and the most acceleration that it can give. */
  frequency: f32;
  strength: f32;
  private moverA: Mover;
  private moverB: Mover;
  private shareA: f32;
  private shareB: f32;

  @inline get anchorA(): Vector {
    return changetype<Vector>(changetype<usize>(this) + offsetof<Hand>('ax'));
  }

  @inline get anchorB(): Vector {
    return changetype<Vector>(changetype<usize>(this) + offsetof<Hand>('bx'));
  }

  prepare(): void {
    const a = this.a;
    const b = this.b;
    const inverseMassA = a.isDynamic ? 1 / a.number(MASS) : 0;
    this.shareA = <f32>(inverseMassA / (inverseMassA + 1 / b.number(MASS)));
    this.shareB = 1 - this.shareA;
    this.moverA = moverOf(a);
    this.moverB = moverOf(b);
    this.moverA.wasPushed = this.moverB.wasPushed = true;
    this.armB = arm.rotated(arm.difference(this.anchorB, b.vector(CENTRE)), b.pose.quaternion).pack();
    error.difference(b.centre, a.centre).add(arm);
    this.armA = arm.rotated(arm.difference(this.anchorA, a.vector(CENTRE)), a.pose.quaternion).pack();
    this.startError = error.difference(error, arm).pack();
    this.impulse = Lanes.of(0);

    const x = this.responseTo(f32x4(1, 0, 0, 0));
    const y = this.responseTo(f32x4(0, 1, 0, 0));
    const z = this.responseTo(f32x4(0, 0, 1, 0));
    const inverse = Lanes.inverse(Lanes.dot(x, Lanes.cross(y, z)));
    this.massX = f32x4.mul(Lanes.cross(y, z), inverse);
    this.massY = f32x4.mul(Lanes.cross(z, x), inverse);
    this.massZ = f32x4.mul(Lanes.cross(x, y), inverse);
  }

  warmStart(): void {
    this.apply(this.impulse);
  }

  solve(h: f32): void {
    const a = this.moverA;
    const b = this.moverB;
    const swing = this.frequency * h;
    const spring = swing * (2 + swing);
    const gap = f32x4.add(this.startError, this.parting(a.moved, a.turned, b.moved, b.turned));
    const speed = Lanes.plus(
      this.parting(a.velocity, a.spin, b.velocity, b.spin),
      gap,
      Lanes.of(this.frequency / (2 + swing)),
    );
    let stopping = f32x4.mul(this.massX, f32x4.shuffle(speed, speed, 0, 0, 0, 0));
    stopping = Lanes.plus(stopping, this.massY, f32x4.shuffle(speed, speed, 1, 1, 1, 1));
    stopping = Lanes.plus(stopping, this.massZ, f32x4.shuffle(speed, speed, 2, 2, 2, 2));
    const wanted = f32x4.mul(f32x4.sub(this.impulse, stopping), Lanes.of(spring / (1 + spring)));
    const length = f32x4.pmax(f32x4.sqrt(Lanes.dot(wanted, wanted)), Lanes.of(1e-30));
    const impulse = f32x4.mul(
      wanted,
      f32x4.pmin(Lanes.of(1), f32x4.div(Lanes.of(this.strength * h), length)),
    );
    this.apply(f32x4.sub(impulse, this.impulse));
    this.impulse = impulse;
  }

  private parting(linearA: v128, angularA: v128, linearB: v128, angularB: v128): v128 {
    const ofA = f32x4.add(linearA, Lanes.cross(angularA, this.armA));
    return f32x4.sub(f32x4.add(linearB, Lanes.cross(angularB, this.armB)), ofA);
  }

  private responseTo(impulse: v128): v128 {
    const ofA = Lanes.cross(this.moverA.spinFrom(Lanes.cross(this.armA, impulse)), this.armA);
    const ofB = Lanes.cross(this.moverB.spinFrom(Lanes.cross(this.armB, impulse)), this.armB);
    return Lanes.plus(Lanes.plus(impulse, ofA, Lanes.of(this.shareA)), ofB, Lanes.of(this.shareB));
  }

  private apply(impulse: v128): void {
    const a = this.moverA;
    const b = this.moverB;
    a.velocity = Lanes.minus(a.velocity, impulse, Lanes.of(this.shareA));
    a.spin = Lanes.minus(a.spin, a.spinFrom(Lanes.cross(this.armA, impulse)), Lanes.of(this.shareA));
    b.velocity = Lanes.plus(b.velocity, impulse, Lanes.of(this.shareB));
    b.spin = Lanes.plus(b.spin, b.spinFrom(Lanes.cross(this.armB, impulse)), Lanes.of(this.shareB));
  }
}

/** The caller lists them for each step. */
export const hands = new Records<Hand>();
