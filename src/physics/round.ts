import { Vector3 } from 'three';
import { against, fingerprintOf, type Extent, type Placing } from './collider.ts';
import type { Point, Rotation } from './pose.ts';

const towards = new Vector3();
const across = new Vector3();

/** A true sphere, or a true cylinder. */
export class Round implements Extent {
  readonly fingerprint: number;
  readonly box: Float64Array;
  readonly centreOfMass = new Vector3();
  /** A cylinder's. */
  readonly axis = new Vector3(0, 1, 0);

  constructor(
    readonly kind: 'sphere' | 'cylinder',
    readonly radius: number,
    /** 0 for a sphere. */
    readonly halfHeight: number,
    readonly placing: Placing | null,
  ) {
    const { centreOfMass: centre, axis } = this;
    if (placing) centre.copy(placing.position);
    if (placing && kind === 'cylinder') axis.applyQuaternion(placing.rotation).normalize();
    const halves = [0, 1, 2].map((index) => this.reach(towards.set(0, 0, 0).setComponent(index, 1)));
    this.box = Float64Array.from([...centre, ...halves]);
    this.fingerprint = fingerprintOf(centre, axis, [radius, halfHeight]);
  }

  reachAgainst(normal: Point, rotation: Rotation, from: Point): number {
    against(normal, rotation, towards);
    return this.reach(towards) + towards.dot(this.centreOfMass) - towards.dot(from);
  }

  /** For a cylinder: on each rim, the points that are farthest and nearest. */
  cornersTowards(direction: Vector3): number[] {
    const { centreOfMass: centre, axis, radius, halfHeight } = this;
    if (this.kind === 'sphere') return centre.clone().addScaledVector(direction, radius).toArray();
    across.crossVectors(axis, direction).cross(axis).normalize();
    return [-halfHeight, halfHeight].flatMap((along) =>
      [-radius, radius].flatMap((out) =>
        centre.clone().addScaledVector(axis, along).addScaledVector(across, out).toArray(),
      ),
    );
  }

  /** From its centre. */
  private reach(direction: Vector3): number {
    const { axis, radius, halfHeight } = this;
    if (this.kind === 'sphere') return radius;
    return (
      halfHeight * Math.abs(axis.dot(direction)) + radius * across.crossVectors(axis, direction).length()
    );
  }
}
