import { deepestDentOf } from '../convexity.ts';
import { edgeTableOf } from '../edges.ts';
import { extentOf, roundingTolerance } from '../extent.ts';
import type { Face, Polyhedron } from '../polyhedron.ts';
import { distance, heightAbove, length, mean, polygonCross } from '../vectors.ts';

/** Whether `inspect` would have nothing to say. A face that crosses itself always makes a dent. */
export function isFlawless(solid: Polyhedron): boolean {
  const { count, forward, backward } = edgeTableOf(solid);
  for (let edge = 0; edge < count; edge++) if (forward[edge] !== 1 || backward[edge] !== 1) return false;
  return solid.faces.every((face) => warpOf(solid, face) === 0) && deepestDentOf(solid) === null;
}

/** How far a face's corners lie off its plane: 0 if that is only rounding, and null if it has no area. */
export function warpOf(solid: Polyhedron, { corners }: Face): number | null {
  const { vertices } = solid;
  const extent = extentOf(solid);
  const cross = polygonCross(vertices, corners);
  const twiceArea = length(cross);
  const side = distance(vertices[corners[0]], vertices[corners[1]]);
  if (twiceArea <= side * (1e-12 * extent.size + 4 * extent.resolution)) return null;
  if (corners.length === 3) return 0;
  const points = corners.map((corner) => vertices[corner]);
  const centre = mean(points);
  const warp =
    points.reduce((most, point) => Math.max(most, Math.abs(heightAbove(point, centre, cross))), 0) /
    twiceArea;
  return warp <= roundingTolerance(extent) ? 0 : warp;
}
