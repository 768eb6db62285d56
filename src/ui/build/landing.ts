// How far something must go straight down, or up, to lie on what is under it.

import { Line3, Triangle, Vector3, type Box3 } from 'three';
import { boxAround, UP, type Convex } from './convex.ts';

export interface Landing {
  /** How far it has to rise. Negative for a drop. */
  readonly lift: number;
  /** What it lands on, or null for the ground, and the direction in which that pushes back. */
  readonly support: Convex | null;
  readonly normal: Vector3;
}

type Farthest = Convex['farthest'];

const MOST_ROUNDS = 100;
/** As shares of the size of what lands: the error allowed, and the overlap that is only a graze. */
const TOLERANCE = 1e-6;
const GRAZE = 2e-3;

/** Null where nothing is under it. What it is sunk in counts as under it, if the way out is shorter upwards. */
export function landingOf(
  pieces: readonly Convex[],
  obstacles: readonly Convex[],
  hasGround: boolean,
): Landing | null {
  const box = boxAround(pieces);
  const size = box.getSize(new Vector3()).length();
  let best: Landing | null = hasGround ? { lift: -box.min.y, support: null, normal: UP.clone() } : null;
  const highestFirst = obstacles
    .filter((obstacle) => shareAColumn(obstacle.box, box))
    .sort((a, b) => b.box.max.y - a.box.max.y);
  for (const support of highestFirst) {
    for (const piece of pieces) {
      const least = best?.lift ?? -Infinity;
      if (support.box.max.y - piece.box.min.y <= least || !shareAColumn(support.box, piece.box)) continue;
      const met = meeting(piece, support, size);
      if (met && met.lift > least) best = { ...met, support };
    }
  }
  return best;
}

function shareAColumn(a: Box3, b: Box3): boolean {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.z < b.max.z && b.min.z < a.max.z;
}

/** The moves of the piece that would make the two overlap form a convex set, their Minkowski difference. */
function meeting(piece: Convex, support: Convex, size: number): Omit<Landing, 'support'> | null {
  const moves: Farthest = (direction) =>
    support.farthest(direction).sub(piece.farthest(direction.clone().negate()));
  // A little narrower, or it would climb a wall that it only leans against.
  const middle = piece.box.getCenter(new Vector3());
  const slimMoves: Farthest = (direction) => {
    const point = piece.farthest(direction.clone().negate());
    return support.farthest(direction).sub(point.lerp(middle, GRAZE));
  };
  const tolerance = size * TOLERANCE;
  const top = topOf(slimMoves, tolerance);
  const bottom = top && topOf((direction) => slimMoves(direction.clone().negate()).negate(), tolerance);
  return top && bottom && top.lift <= bottom.lift + size * GRAZE ? topOf(moves, tolerance) : null;
}

/**
 * Where the y axis leaves a convex set, upwards. Gino van den Bergen's ray cast by GJK: a point comes down the
 * axis as far as each plane that bounds the set allows.
 */
function topOf(farthest: Farthest, tolerance: number): Omit<Landing, 'support'> | null {
  const floor = farthest(UP.clone().negate()).y - tolerance;
  const point = new Vector3(0, farthest(UP).y, 0);
  let [normal, away] = [UP.clone(), UP.clone()];
  let simplex: Vector3[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const corner = farthest(away);
    const gap = away.dot(point) - away.dot(corner);
    if (gap > tolerance / 2) {
      point.y -= gap / away.y;
      if (away.y <= 0 || point.y < floor) return null;
      normal = away;
    }
    const nearest = nearestTo(point, [corner, ...simplex]);
    if (nearest.distance < tolerance) break;
    simplex = nearest.corners;
    away = point.clone().sub(nearest.point).normalize();
  }
  return { lift: point.y, normal };
}

/** The nearest of the corners, edges and triangles that some points span. Of equals, the one with fewest corners. */
function nearestTo(
  target: Vector3,
  points: Vector3[],
): { corners: Vector3[]; point: Vector3; distance: number } {
  const subsets = points
    .reduce<Vector3[][]>((found, point) => [...found, ...found.map((some) => [...some, point])], [[]])
    .filter(({ length }) => length >= 1 && length <= 3)
    .sort((a, b) => a.length - b.length);
  const candidates = subsets.map((corners) => {
    const [a, b, c] = corners;
    const point = a.clone();
    if (c) new Triangle(a, b, c).closestPointToPoint(target, point);
    else if (b) new Line3(a, b).closestPointToPoint(target, true, point);
    return { corners, point, distance: point.distanceTo(target) };
  });
  // A triangle with no area gives NaN, which is never the less.
  return candidates.reduce((best, each) => (each.distance < best.distance ? each : best));
}
