import type { Triple } from '../../maths/triple.ts';
import { extentOfPoints, isFlat } from '../extent.ts';
import { triangleHull } from '../hull/quickhull.ts';
import { add, type Bounds, boundsOf, heightAbove, triangleCross, unit } from '../vectors.ts';
import { between, type Part, type Plane, volumeOf } from './part.ts';

/** A piece with more corners than this loses those that hardly stand out, since collisions pay for each. */
const MANY_CORNERS = 64;

/** The convex hull of a part of the solid. */
export interface Piece {
  readonly corners: readonly Triple[];
  readonly triangles: readonly (readonly Triple[])[];
  readonly planes: readonly Plane[];
  readonly bounds: Bounds;
  readonly volume: number;
  readonly partVolume: number;
  /** Whether it has just the volume of its part, which is then convex itself. */
  readonly isExact: boolean;
  /** From the middle of each of the part's creases, out of the solid. Every hollow has one. */
  readonly rays: readonly Plane[];
  /** The most that it reaches out of the solid, once that has been searched for. */
  reach?: number;
}

/** Null if the points are flat. Corners that stand out by less than `slack` may be left off. */
export function pieceRound(
  points: readonly Triple[],
  rays: readonly Plane[],
  partVolume: number,
  slack: number,
): Piece | null {
  const extent = points.length >= 4 && extentOfPoints(points);
  if (!extent || isFlat(extent)) return null;
  const least = points.length > MANY_CORNERS ? Math.min(slack, extent.thickness / 20) : 0;
  // The many points that lie in a face, but for rounding, are no corners either.
  const hull = triangleHull(points, extent, Math.max(least, 1e-9 * extent.thickness));
  const [triangles, planes] = [[] as Triple[][], [] as Plane[]];
  let volume = 0;
  for (let at = 0; at < hull.corners.length; at += 3) {
    const [a, b, c] = [points[hull.corners[at]], points[hull.corners[at + 1]], points[hull.corners[at + 2]]];
    const cross = triangleCross(a, b, c);
    triangles.push([a, b, c]);
    // A needle's normal is all noise.
    if (Math.max(...cross.map(Math.abs)) > 1e-9 * extent.size * extent.thickness)
      planes.push({ origin: a, normal: unit(cross) });
    volume += heightAbove(a, points[0], cross) / 6;
  }
  const corners = Array.from(new Set(hull.corners), (corner) => points[corner]);
  const isExact = Math.abs(volume - partVolume) <= 1e-8 * volume;
  return { corners, triangles, planes, bounds: boundsOf(corners), volume, partVolume, isExact, rays };
}

export function pieceOf({ points, edges }: Part, slack: number): Piece | null {
  const rays = edges
    .filter(({ fold }) => fold > 0)
    .map(({ from, to, left, right }) => ({
      origin: between(points[from], points[to], 0.5),
      normal: unit(add(left, right)),
    }));
  return pieceRound(points, rays, volumeOf({ points, edges }), slack);
}
