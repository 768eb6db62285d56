import type { Triple } from '../maths/triple.ts';
import { memoise } from './memoise.ts';
import { distance, heightAbove, length, triangleCross, unit } from './vectors.ts';

/** How far a set of points spreads. Every tolerance is a share of this, so scale and place do not matter. */
export interface Extent {
  /** Four of the points that span a large tetrahedron. */
  readonly tetrahedron: readonly [number, number, number, number];
  /** About the greatest distance between two points. */
  readonly size: number;
  /** About how far they spread from the line between those two. */
  readonly width: number;
  /** About the least distance between two parallel planes that hold all points. */
  readonly thickness: number;
  /** The gap between neighbouring doubles at the points' distance from the origin. */
  readonly resolution: number;
}

/** Covers three decimals on a solid one unit across. */
export const ROUNDING = 1.5e-3;
const THINNEST = 1e-7;

export function extentOfPoints(points: readonly Triple[]): Extent {
  const a = indexOfGreatest(points, (point) => distance(point, points[0]));
  const b = indexOfGreatest(points, (point) => distance(point, points[a]));
  const c = indexOfGreatest(points, (point) => length(triangleCross(points[a], points[b], point)));
  const cross = triangleCross(points[a], points[b], points[c]);
  const normal = unit(cross);
  const height = (point: Triple): number => Math.abs(heightAbove(point, points[a], normal));
  const d = indexOfGreatest(points, height);
  const size = distance(points[a], points[b]);
  // Points on one line give a normal that is all noise, so their width bounds the thickness.
  const width = size === 0 ? 0 : length(cross) / size;
  return {
    tetrahedron: [a, b, c, d],
    size,
    width,
    thickness: Math.min(width, height(points[d])),
    resolution: Number.EPSILON * (length(points[a]) + size),
  };
}

export const extentOf = memoise(({ vertices }) => extentOfPoints(vertices));

export function isFlat({ size, thickness, resolution }: Extent): boolean {
  return !(thickness > THINNEST * size + 64 * resolution);
}

/** The depth up to which a dent or a warp is put down to rounding. Less on a plate, where it would be a hole. */
export function roundingTolerance({ size, thickness, resolution }: Extent): number {
  return Math.min(ROUNDING * size, thickness / 20) + 4 * resolution;
}

function indexOfGreatest(points: readonly Triple[], score: (point: Triple) => number): number {
  let best = 0;
  let bestScore = -Infinity;
  for (let i = 0; i < points.length; i++) {
    const value = score(points[i]);
    if (value > bestScore) {
      best = i;
      bestScore = value;
    }
  }
  return best;
}
