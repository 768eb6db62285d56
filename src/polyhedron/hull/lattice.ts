import type { Triple } from '../../maths/triple.ts';

/** Differences of coordinates then stay below 2^53, where doubles hold every whole number. */
const LATTICE_SPAN = 0x2_0000_0000_0000;

/** A bound on the rounding in a 3 by 3 determinant, as a share of the sum of its terms' sizes. */
export const DETERMINANT_ERROR = 4 * Number.EPSILON;

/** Points rounded to whole numbers, to about a part in 10^15, so that "which side" has an exact answer. */
export interface Lattice {
  /** x, y and z of each point. */
  readonly coordinates: Float64Array;
  /** Lattice steps to a unit: a power of two, so that scaling rounds nothing. */
  readonly scale: number;
}

export function toLattice(points: readonly Triple[], size: number): Lattice {
  let scale = 1;
  while (scale * size < LATTICE_SPAN / 2) scale *= 2;
  while (scale * size > LATTICE_SPAN) scale /= 2;
  const origin = points[0];
  const coordinates = new Float64Array(3 * points.length);
  for (let i = 0; i < points.length; i++) {
    for (let axis = 0; axis < 3; axis++)
      coordinates[3 * i + axis] = Math.round((points[i][axis] - origin[axis]) * scale);
  }
  return { coordinates, scale };
}

/** Whether point p is strictly on the side from which a, b, c run counter-clockwise. Exact, but slow. */
export function isExactlyAbove(xyz: Float64Array, a: number, b: number, c: number, p: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    // The commonest tie, a face square to an axis, needs no arithmetic.
    const level = xyz[3 * a + axis];
    if (xyz[3 * b + axis] === level && xyz[3 * c + axis] === level && xyz[3 * p + axis] === level)
      return false;
  }
  const fromA = (point: number, axis: number): bigint => BigInt(xyz[3 * point + axis] - xyz[3 * a + axis]);
  const [ux, uy, uz] = [fromA(b, 0), fromA(b, 1), fromA(b, 2)];
  const [vx, vy, vz] = [fromA(c, 0), fromA(c, 1), fromA(c, 2)];
  return (
    (uy * vz - uz * vy) * fromA(p, 0) +
      (uz * vx - ux * vz) * fromA(p, 1) +
      (ux * vy - uy * vx) * fromA(p, 2) >
    0n
  );
}
