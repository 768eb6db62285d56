// Convex shapes as they stand in the world, each known by how far it reaches in any direction.

import { Box3, Vector3 } from 'three';

export interface Convex {
  readonly box: Box3;
  /** Its farthest point along a direction, which may have any length. */
  farthest(direction: Vector3): Vector3;
  /** The normal of the side on which it could lie that looks most nearly along a direction of unit length. */
  sideTowards(direction: Vector3): Vector3;
}

export const AXES: readonly Readonly<Vector3>[] = [
  new Vector3(1, 0, 0),
  new Vector3(0, 1, 0),
  new Vector3(0, 0, 1),
];
export const [, UP] = AXES;

function mostAlong(direction: Vector3, vectors: readonly Vector3[]): Vector3 {
  return vectors.reduce((best, each) => (each.dot(direction) > best.dot(direction) ? each : best)).clone();
}

export function hullConvex(corners: readonly Vector3[], normals: readonly Vector3[]): Convex {
  return {
    box: new Box3().setFromPoints([...corners]),
    farthest: (direction) => mostAlong(direction, corners),
    sideTowards: (direction) => mostAlong(direction, normals),
  };
}

export function sphereConvex(centre: Vector3, radius: number): Convex {
  return boxed({
    farthest: (direction) => direction.clone().setLength(radius).add(centre),
    sideTowards: (direction) => direction.clone(),
  });
}

/** `axis` is of unit length. */
export function cylinderConvex(centre: Vector3, axis: Vector3, radius: number, halfHeight: number): Convex {
  const across = (direction: Vector3): Vector3 => {
    const rest = direction.clone().projectOnPlane(axis);
    // What rounding leaves of the axis itself points anywhere.
    return rest.length() > 1e-9 * direction.length() ? rest.normalize() : rest.set(0, 0, 0);
  };
  return boxed({
    farthest: (direction) =>
      across(direction)
        .multiplyScalar(radius)
        .addScaledVector(axis, Math.sign(axis.dot(direction)) * halfHeight)
        .add(centre),
    sideTowards: (direction) => mostAlong(direction, [across(direction), axis, axis.clone().negate()]),
  });
}

function boxed(shape: Omit<Convex, 'box'>): Convex {
  const extremes = AXES.flatMap((axis) => [shape.farthest(axis), shape.farthest(axis.clone().negate())]);
  return { ...shape, box: new Box3().setFromPoints(extremes) };
}

export function boxAround(shapes: readonly Convex[]): Box3 {
  return shapes.reduce((all, { box }) => all.union(box), new Box3());
}

/** How far they reach along a direction of unit length, from the origin. */
export function reachOf(shapes: readonly Convex[], direction: Vector3): number {
  return shapes.reduce((most, shape) => Math.max(most, shape.farthest(direction).dot(direction)), -Infinity);
}

/** Whichever of some axes, either way round, runs most nearly along a direction. */
export function nearestAxis(direction: Vector3, axes = AXES): Vector3 {
  return mostAlong(direction, [...axes, ...axes.map((axis) => axis.clone().negate())]);
}
