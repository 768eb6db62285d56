import { Vector3, type Object3D } from 'three';
import type { Collider } from '../../physics/form.ts';
import type { Round } from '../../physics/round.ts';
import { edgesOf } from '../../polyhedron/edges.ts';
import type { Strokes } from './strokes.ts';

const CIRCLE_SIDES = 20;
/** The most that a sphere or a cylinder takes. */
const ROUND_SEGMENTS = 3 * CIRCLE_SIDES;
const [from, to, across, aside] = Array.from({ length: 4 }, () => new Vector3());

export function edgeCountOf(collider: Collider): number {
  if (collider.kind === 'hull') return edgesOf(collider.hull).length;
  return collider.kind === 'mesh' ? edgesOf(collider.polyhedron).length : ROUND_SEGMENTS;
}

/** A collider's edges, or an even spread of `most` of them. */
export function strokeCollider(strokes: Strokes, collider: Collider, pose: Object3D, most = Infinity): void {
  const place = (point: Vector3): Vector3 => point.applyQuaternion(pose.quaternion).add(pose.position);
  const line = (): void => strokes.line(place(from), place(to));
  if (collider.kind !== 'hull' && collider.kind !== 'mesh') return traceRound(collider, line);
  const edges = edgesOf(collider.kind === 'hull' ? collider.hull : collider.polyhedron);
  for (let at = 0; at < edges.length; at += Math.max(edges.length / most, 1)) {
    const [start, end] = edges[Math.floor(at)];
    from.fromArray(collider.vertices, start * 3);
    to.fromArray(collider.vertices, end * 3);
    line();
  }
}

/** Three great circles, or two rims and four lines between them. It calls `line` with `from` and `to` set. */
function traceRound({ kind, centreOfMass: centre, axis, radius, halfHeight }: Round, line: () => void): void {
  across.set(axis.y, axis.z, -axis.x).projectOnPlane(axis);
  if (across.lengthSq() < 0.01) across.set(1, 0, 0).projectOnPlane(axis);
  aside.crossVectors(axis, across.normalize());
  // Its sides touch the surface, and so are not lost under it.
  const reach = radius / Math.cos(Math.PI / CIRCLE_SIDES);
  const at = (point: Vector3, u: Vector3, v: Vector3, side: number, along: number): Vector3 =>
    point
      .copy(centre)
      .addScaledVector(axis, along)
      .addScaledVector(u, reach * Math.cos((2 * Math.PI * side) / CIRCLE_SIDES))
      .addScaledVector(v, reach * Math.sin((2 * Math.PI * side) / CIRCLE_SIDES));
  const circle = (u: Vector3, v: Vector3, along = 0): void => {
    for (let side = 0; side < CIRCLE_SIDES; side++) {
      at(from, u, v, side, along);
      at(to, u, v, side + 1, along);
      line();
    }
  };
  circle(across, aside, halfHeight);
  if (kind === 'sphere') return [across, aside].forEach((each) => circle(each, axis));
  circle(across, aside, -halfHeight);
  for (let side = 0; side < CIRCLE_SIDES; side += CIRCLE_SIDES / 4) {
    at(from, across, aside, side, -halfHeight);
    at(to, across, aside, side, halfHeight);
    line();
  }
}
