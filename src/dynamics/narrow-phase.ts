import { Quaternion, Vector3 } from 'three';
import { MOST_POINTS, Patch, POINT_SIZE as PATCH_POINT } from '../collision/patch.ts';
import { Separation } from '../collision/separation.ts';
import type { SolidBody } from './body.ts';
import {
  COUNT,
  FRICTION,
  IMPULSE,
  NORMAL,
  OFFSET,
  POINT_SIZE,
  POINTS,
  REACH,
  TOUCHING,
  TURN,
} from './manifold.ts';
import type { Manifold } from './manifold.ts';

// As shares of the smaller body's radius, so that dice and boulders behave alike.
/** Points this far apart are kept, to stop the bodies before they overlap. */
export const MARGIN = 0.03;
/** Points are used again until b has moved this far, as a sees it. */
const DRIFT_ALLOWED = 0.02;
/** Gaps this close count as equal. */
export const SLOP = 0.004;

const separation = new Separation();
const patch = new Patch();
const inverse = new Quaternion();
const turn = new Quaternion();
const offset = new Vector3();
const travel = new Vector3();
const scratch = new Vector3();
const old = new Float64Array(MOST_POINTS * POINT_SIZE);

/** Brings a pair's contact points up to date, doing as little as their movement allows. `fall` is gravity's part in it. */
export function updateManifold({ a, b, numbers }: Manifold, dt: number, fall: number): void {
  const size = b.massShape.outerRadius;
  const swing = Math.min(scratch.subVectors(b.angularVelocity, a.angularVelocity).length() * dt, 1) * size;
  // The reverse of b's coming move, since the convex test looks back along a move.
  travel
    .subVectors(b.position, a.position)
    .cross(a.angularVelocity)
    .negate()
    .add(a.velocity)
    .sub(b.velocity)
    .multiplyScalar(dt);
  const reach = MARGIN * size + swing + fall;

  inverse.copy(a.pose.quaternion).conjugate();
  offset.subVectors(b.position, a.pose.position).applyQuaternion(inverse);
  turn.multiplyQuaternions(inverse, b.pose.quaternion);
  if (numbers[COUNT] > 0) {
    const cosine =
      turn.x * numbers[TURN] +
      turn.y * numbers[TURN + 1] +
      turn.z * numbers[TURN + 2] +
      turn.w * numbers[TURN + 3];
    const drift =
      scratch.fromArray(numbers, OFFSET).distanceTo(offset) +
      2 * size * Math.sqrt(Math.max(1 - cosine * cosine, 0));
    if (drift < DRIFT_ALLOWED * size && drift + swing + fall + travel.length() < numbers[REACH]) return;
  } else if (separation.isApartAlong(numbers, NORMAL, a.shape, a.pose, b.shape, b.pose, travel, reach))
    return;

  const oldCount = numbers[COUNT];
  for (let at = 0; at < oldCount * POINT_SIZE; at++) old[at] = numbers[POINTS + at];
  numbers[COUNT] = 0;
  const isNear = separation.find(a.shape, a.pose, b.shape, b.pose, travel, reach, SLOP * size);
  const axis = isNear
    ? chooseAxis(a.shape.offsets.length, b.shape.offsets.length, SLOP * size)
    : separation.count - 1;
  for (let k = 0; k < 3; k++) numbers[NORMAL + k] = separation.axes[axis * 4 + k];
  if (isNear) findPoints(numbers, a, b, axis, reach);
  if (numbers[COUNT] === 0) return void numbers.fill(0, FRICTION, TOUCHING + 1);
  offset.toArray(numbers, OFFSET);
  turn.toArray(numbers, TURN);
  passOnImpulses(numbers, oldCount);
}

/**
 * Of the planes that part them now, or most nearly do, the one that the coming move crosses least. The plane with
 * the widest gap would stop a box at the seam between two floor tiles, and a bullet that is going to miss.
 */
function chooseAxis(facesOfA: number, facesOfB: number, slop: number): number {
  let widest = -Infinity;
  for (let axis = 0; axis < separation.count; axis++) widest = Math.max(widest, separation.gapAfter(axis));
  const least = Math.min(widest, 0) - slop;
  let best = 0;
  let bestScore = -Infinity;
  for (let axis = 0; axis < separation.count; axis++) {
    const now = separation.gapAfter(axis);
    if (now < least) continue;
    // A face gives a steadier normal than a pair of edges, and the larger body's face the steadiest.
    const handicap = axis < facesOfA ? 0 : axis < facesOfA + facesOfB ? slop / 8 : slop / 2;
    const score = Math.min(now, separation.gapBefore(axis)) - handicap;
    if (score <= bestScore) continue;
    bestScore = score;
    best = axis;
  }
  return best;
}

function findPoints(numbers: Float64Array, a: SolidBody, b: SolidBody, axis: number, reach: number): void {
  const { rotation, offset: origin } = separation;
  const now = separation.gapAfter(axis);
  const closing = Math.max(now - separation.gapBefore(axis), 0);
  // From afar their faces may not overlap yet, so the points are found where b is going to arrive.
  const ahead = now > reach && closing > 0 ? Math.min(now / closing, 1) : 0;
  for (let k = 0; k < 3; k++) origin[k] -= ahead * separation.travel[k];
  patch.find(separation, axis, a.shape, b.shape, reach + closing * (1 - ahead));
  if (patch.count === 0 && now < closing)
    patch.findCorner(separation, axis, a.shape, b.shape, now - ahead * closing);

  const { points, normal } = patch;
  numbers[COUNT] = patch.count;
  numbers[REACH] = ahead > 0 ? 0 : reach + closing;
  for (let point = 0; point < patch.count; point++) {
    const from = point * PATCH_POINT;
    const to = POINTS + point * POINT_SIZE;
    const x = points[from] - origin[0];
    const y = points[from + 1] - origin[1];
    const z = points[from + 2] - origin[2];
    for (let k = 0; k < 3; k++) {
      numbers[to + k] = points[from + k] - points[from + 3] * normal[k];
      numbers[to + 3 + k] = rotation[k] * x + rotation[3 + k] * y + rotation[6 + k] * z;
    }
    numbers[to + IMPULSE] = 0;
  }
}

/** Each old point's impulse goes to the new one nearest it, so that the solver starts with the same load. */
function passOnImpulses(numbers: Float64Array, oldCount: number): void {
  for (let from = 0; from < oldCount * POINT_SIZE; from += POINT_SIZE) {
    let heir = POINTS;
    let nearest = Infinity;
    for (let to = POINTS; to < POINTS + numbers[COUNT] * POINT_SIZE; to += POINT_SIZE) {
      let distance = 0;
      for (let k = 3; k < 6; k++)
        distance += (numbers[to + k] - old[from + k]) * (numbers[to + k] - old[from + k]);
      if (distance >= nearest) continue;
      nearest = distance;
      heir = to;
    }
    numbers[heir + IMPULSE] += old[from + IMPULSE];
  }
}
