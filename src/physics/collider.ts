// What hulls, spheres, cylinders and meshes have in common. Each is given in its body's own frame, already scaled.

import { Box3, Vector3 } from 'three';
import { Hasher } from '../maths/hasher.ts';
import type { Triple } from '../maths/triple.ts';
import type { Point, Rotation } from './pose.ts';

/** Where a collider lies on its body: it is scaled, turned and then moved. */
export interface Placing {
  readonly position: Point;
  readonly rotation: Rotation;
}

export interface Extent {
  /** 52 bits of a hash of its geometry, and never 0. The same solid read from another copy of its file has the same. */
  readonly fingerprint: number;
  /** The middle and the half size of the box around it, before its body turns. */
  readonly box: Float64Array;
  /** For a mesh, the middle of its box; and for a form of several colliders, only roughly. */
  readonly centreOfMass: Vector3;
  /** How far it reaches behind `from` (a point of its body's frame), against a world normal, once its body has turned. */
  reachAgainst(normal: Point, rotation: Rotation, from: Point): number;
  /** Three numbers for each point of it that might lie farthest along a unit direction of its body's frame. */
  cornersTowards(direction: Vector3): ArrayLike<number>;
}

export function fingerprintOf(...lists: Iterable<number>[]): number {
  const hasher = new Hasher();
  for (const list of lists) for (const number of list) hasher.add(number);
  return 1 + Number.parseInt(hasher.digest().slice(0, 13), 16);
}

/** Three numbers a vertex. */
export function placeVertices(
  vertices: readonly Triple[],
  scale: Triple,
  placing: Placing | null,
): Float64Array {
  const placed = new Float64Array(vertices.length * 3);
  const [point, size] = [new Vector3(), new Vector3(...scale)];
  vertices.forEach((vertex, index) => {
    point.fromArray(vertex).multiply(size);
    if (placing) point.applyQuaternion(placing.rotation).add(placing.position);
    point.toArray(placed, index * 3);
  });
  return placed;
}

export function boxAround(points: ArrayLike<number>): Float64Array {
  const [bounds, point] = [new Box3().setFromArray(points), new Vector3()];
  return Float64Array.from([...bounds.getCenter(point), ...bounds.getSize(point).multiplyScalar(0.5)]);
}

/** The reverse of a world normal, in the frame of a body that has this rotation. */
export function against(normal: Point, { x, y, z, w }: Rotation, result = new Vector3()): Vector3 {
  return result.copy(normal).negate().applyQuaternion({ x: -x, y: -y, z: -z, w });
}

/** The most that any of the corners lies beyond `from`. */
export function reachOf(corners: ArrayLike<number>, { x, y, z }: Point, from: Point): number {
  let most = -Infinity;
  for (let at = 0; at < corners.length; at += 3)
    most = Math.max(most, x * corners[at] + y * corners[at + 1] + z * corners[at + 2]);
  return most - (x * from.x + y * from.y + z * from.z);
}
