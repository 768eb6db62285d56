import { Vector3 } from 'three';
import { MOST_POINTS } from '../collision/patch.ts';
import { writeMatrix } from '../collision/pose.ts';
import type { SolidBody } from './body.ts';
import * as Saved from './manifold.ts';
import { SLOP } from './narrow-phase.ts';
import * as Row from './rows.ts';

const matrix = new Float64Array(9);
const [normal, onA, onB, middleA, middleB, tangent, binormal, lever, kick] = Array.from(
  { length: 9 },
  () => new Vector3(),
);
const arms = new Float64Array(MOST_POINTS * 6);
const slide = new Float64Array(3);

/** Writes a body's inverse mass, and its inverse inertia in the world's frame. */
export function writeGive(
  gives: Float64Array,
  { index, invMass, invInertia: { x, y, z }, quaternion }: SolidBody,
): void {
  writeMatrix(quaternion, matrix);
  let at = index * Row.GIVE_SIZE;
  gives[at++] = invMass;
  for (let row = 0; row < 9; row += 3) {
    for (let column = row; column < 9; column += 3) {
      gives[at++] =
        matrix[row] * x * matrix[column] +
        matrix[row + 1] * y * matrix[column + 1] +
        matrix[row + 2] * z * matrix[column + 2];
    }
  }
}

/** Sets `kick` to the spin that a torque gives the body whose give is at `at`, and returns their product. */
export function spinFrom(torque: Vector3, gives: Float64Array, at: number, spin = kick): number {
  const { x, y, z } = torque;
  spin.x = gives[at + 1] * x + gives[at + 2] * y + gives[at + 3] * z;
  spin.y = gives[at + 2] * x + gives[at + 4] * y + gives[at + 5] * z;
  spin.z = gives[at + 3] * x + gives[at + 5] * y + gives[at + 6] * z;
  return spin.x * x + spin.y * y + spin.z * z;
}

function rotated(target: Vector3, frame: Float64Array, numbers: Float64Array, at: number): Vector3 {
  target.x = frame[0] * numbers[at] + frame[1] * numbers[at + 1] + frame[2] * numbers[at + 2];
  target.y = frame[3] * numbers[at] + frame[4] * numbers[at + 1] + frame[5] * numbers[at + 2];
  target.z = frame[6] * numbers[at] + frame[7] * numbers[at + 1] + frame[8] * numbers[at + 2];
  return target;
}

/** Lays a manifold out for the solver, at `contact`. */
export function writeContact(
  rows: Float64Array,
  contact: number,
  manifold: Saved.Manifold,
  gives: Float64Array,
): void {
  const { a, b, numbers, count } = manifold;
  const movesA = manifold.pushesA && !a.asleep;
  const movesB = manifold.pushesB && !b.asleep;
  rows[contact + Row.BODY_A] = a.index * Row.MOTION_SIZE;
  rows[contact + Row.BODY_B] = b.index * Row.MOTION_SIZE;
  rows[contact + Row.POINT_COUNT] = count;
  rotated(normal, a.frame, numbers, Saved.NORMAL).toArray(rows, contact + Row.NORMAL);
  for (let k = 0; k < Row.GIVE_SIZE; k++) {
    rows[contact + Row.GIVE_A + k] = movesA ? gives[a.index * Row.GIVE_SIZE + k] : 0;
    rows[contact + Row.GIVE_B + k] = movesB ? gives[b.index * Row.GIVE_SIZE + k] : 0;
  }

  let leastGap = Infinity;
  for (let index = 0; index < count; index++) {
    const from = Saved.POINTS + index * Saved.POINT_SIZE;
    const point = contact + Row.CONTACT_SIZE + index * Row.POINT_SIZE;
    rotated(onA, a.frame, numbers, from).add(a.pose.position);
    rotated(onB, b.frame, numbers, from + 3).add(b.pose.position);
    const gap = (rows[point + Row.GAP] = onB.dot(normal) - onA.dot(normal));
    if (gap < leastGap) leastGap = gap;
    onA.sub(a.position).toArray(arms, index * 6);
    onB.sub(b.position).toArray(arms, index * 6 + 3);
    let give = rows[contact + Row.GIVE_A] + rows[contact + Row.GIVE_B];
    give += spinFrom(onA.cross(normal), rows, contact + Row.GIVE_A);
    onA.toArray(rows, point + Row.LEVER_A);
    kick.toArray(rows, point + Row.KICK_A);
    give += spinFrom(onB.cross(normal), rows, contact + Row.GIVE_B);
    onB.toArray(rows, point + Row.LEVER_B);
    kick.toArray(rows, point + Row.KICK_B);
    rows[point + Row.MASS] = give > 0 ? 1 / give : 0;
    rows[point + Row.IMPULSE] = numbers[from + Saved.IMPULSE];
    rows[point + Row.REBOUND] = rows[point + Row.FELT] = 0;
  }
  writeMiddle(rows, contact, leastGap + 2 * SLOP * b.massShape.outerRadius);
  writeFriction(rows, contact, manifold);
}

/** Friction acts amid the points that touch. Those that are only near do not count. */
function writeMiddle(rows: Float64Array, contact: number, farthest: number): void {
  const count = rows[contact + Row.POINT_COUNT];
  const first = contact + Row.CONTACT_SIZE;
  let total = 0;
  middleA.set(0, 0, 0);
  middleB.set(0, 0, 0);
  for (let index = 0; index < count; index++) {
    const weight = Math.max(farthest - rows[first + index * Row.POINT_SIZE + Row.GAP], 0);
    middleA.addScaledVector(onA.fromArray(arms, index * 6), weight);
    middleB.addScaledVector(onB.fromArray(arms, index * 6 + 3), weight);
    total += weight;
  }
  middleA.divideScalar(total || 1).toArray(rows, contact + Row.ARM_A);
  middleB.divideScalar(total || 1).toArray(rows, contact + Row.ARM_B);
  for (let index = 0; index < count; index++) {
    rows[first + index * Row.POINT_SIZE + Row.RADIUS] = onB
      .fromArray(arms, index * 6 + 3)
      .distanceTo(middleB);
  }
}

function writeFriction(rows: Float64Array, contact: number, { numbers, friction }: Saved.Manifold): void {
  if (Math.abs(normal.x) < 0.6) tangent.set(0, normal.z, -normal.y).normalize();
  else tangent.set(normal.y, -normal.x, 0).normalize();
  binormal.crossVectors(normal, tangent);
  slide[0] = slide[2] = rows[contact + Row.GIVE_A] + rows[contact + Row.GIVE_B];
  slide[1] = 0;
  addSlideGive(rows, contact + Row.GIVE_A, middleA);
  addSlideGive(rows, contact + Row.GIVE_B, middleB);
  // One mass for every direction, the least, so that sliding friction lies exactly against the slide.
  const half = (slide[0] - slide[2]) / 2;
  const mostGive = (slide[0] + slide[2]) / 2 + Math.sqrt(half * half + slide[1] * slide[1]);
  rows[contact + Row.SLIDE_MASS] = mostGive > 0 ? 1 / mostGive : 0;

  const twistGive =
    spinFrom(normal, rows, contact + Row.GIVE_A) + spinFrom(normal, rows, contact + Row.GIVE_B);
  rows[contact + Row.TWIST_MASS] = twistGive > 0 ? 1 / twistGive : 0;
  rows[contact + Row.GRIP] = friction;
  lever.fromArray(numbers, Saved.FRICTION);
  lever.addScaledVector(normal, -lever.dot(normal)).toArray(rows, contact + Row.FRICTION);
  rows[contact + Row.TWIST] = numbers[Saved.TWIST];
}

function addSlideGive(rows: Float64Array, give: number, arm: Vector3): void {
  slide[0] += spinFrom(lever.crossVectors(arm, tangent), rows, give);
  slide[1] += kick.dot(lever.crossVectors(arm, binormal));
  slide[2] += spinFrom(lever, rows, give);
}
