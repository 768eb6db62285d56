// All that one body collides as, and a maker for each kind of collider.

import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { against, boxAround, fingerprintOf, reachOf, type Extent, type Placing } from './collider.ts';
import { Mesh } from './mesh.ts';
import type { Point, Rotation } from './pose.ts';
import { Round } from './round.ts';
import { Shape, shapeOf } from './shape.ts';

/** Tell them apart by `kind`. */
export type Collider = Shape | Round | Mesh;

/** The solid's convex hull. */
export function hullCollider(polyhedron: Polyhedron, scale: Triple, placing: Placing | null = null): Shape {
  const shape = shapeOf(polyhedron, scale);
  return placing ? new Shape(shape.hull, shape.topology, scale, placing) : shape;
}

export function sphereCollider(radius: number, placing: Placing | null = null): Round {
  return new Round('sphere', radius, 0, placing);
}

/** Along y, before it is turned. */
export function cylinderCollider(radius: number, halfHeight: number, placing: Placing | null = null): Round {
  return new Round('cylinder', radius, halfHeight, placing);
}

/** Only for a body that nothing pushes. */
export function meshCollider(polyhedron: Polyhedron, scale: Triple, placing: Placing | null = null): Mesh {
  return new Mesh(polyhedron, scale, placing);
}

/** One or more colliders, in their body's own frame. */
export class Form implements Omit<Extent, 'cornersTowards'> {
  readonly fingerprint: number;
  readonly box: Float64Array;
  readonly centreOfMass: Vector3;

  constructor(readonly colliders: readonly Collider[]) {
    ({ fingerprint: this.fingerprint, box: this.box, centreOfMass: this.centreOfMass } = colliders[0]);
    if (colliders.length === 1) return;
    this.fingerprint = fingerprintOf(colliders.map(({ fingerprint }) => fingerprint));
    this.box = boxAround(
      colliders.flatMap(({ box: [x, y, z, dx, dy, dz] }) => [x - dx, y - dy, z - dz, x + dx, y + dy, z + dz]),
    );
    this.centreOfMass = new Vector3();
    for (const { centreOfMass } of colliders)
      this.centreOfMass.addScaledVector(centreOfMass, 1 / colliders.length);
  }

  reachAgainst(normal: Point, rotation: Rotation, from: Point): number {
    let most = -Infinity;
    for (const each of this.colliders) most = Math.max(most, each.reachAgainst(normal, rotation, from));
    return most;
  }

  /** Its points that lie within `slack` of reaching the farthest against a world normal, in its body's frame. */
  pointsAgainst(normal: Point, rotation: Rotation, slack: number): Vector3[] {
    const direction = against(normal, rotation);
    const lists = this.colliders.map((each) => each.cornersTowards(direction));
    const point = new Vector3();
    const least = Math.max(...lists.map((corners) => reachOf(corners, direction, point))) - slack;
    const points: Vector3[] = [];
    for (const corners of lists)
      for (let at = 0; at < corners.length; at += 3)
        if (point.fromArray(corners, at).dot(direction) >= least) points.push(point.clone());
    return points;
  }
}
