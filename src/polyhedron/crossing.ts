import type { Triple } from '../maths/triple.ts';
import { distance, dot, length, polygonCross, triangleCross, unit } from './vectors.ts';

/** Every pair of sides is compared, so a longer outline is taken on trust. */
const MAX_CORNERS = 1000;
/** How far sides must reach across each other, as a share of the face's size. Less is rounding. */
const LEAST_OVERLAP = 1e-3;

/** Whether two of a face's sides cross, as a star's do. Sides that only touch do not. */
export function crossesItself(vertices: readonly Triple[], corners: readonly number[]): boolean {
  const count = corners.length;
  if (count < 4 || count > MAX_CORNERS) return false;
  const cross = polygonCross(vertices, corners);
  const normal = unit(cross);
  const at = (place: number): Triple => vertices[corners[place % count]];
  const turn = (a: number, b: number, c: number): number => dot(triangleCross(at(a), at(b), at(c)), normal);
  // Most faces fan out from their first corner, within half a turn.
  if (corners.every((_, i) => i < 2 || (turn(0, i - 1, i) > 0 && turn(0, 1, i) > 0))) return false;

  const slack = LEAST_OVERLAP * Math.sqrt(length(cross));
  const straddles = (side: number, other: number): boolean => {
    const [start, end] = [turn(side, side + 1, other), turn(side, side + 1, other + 1)];
    return (
      start * end < 0 && Math.min(Math.abs(start), Math.abs(end)) > slack * distance(at(side), at(side + 1))
    );
  };
  for (let side = 2; side < count; side++) {
    for (let other = 0; other < side - 1; other++)
      if (straddles(side, other) && straddles(other, side)) return true;
  }
  return false;
}
