import { Quaternion, Vector3 } from 'three';
import type { Point } from '../collision/pose.ts';
import { RADIANS_PER_DEGREE } from '../maths/trigonometry.ts';
import { turn } from '../world/rotation.ts';

/** The most, in degrees, that one piece of the split may turn. */
const LONGEST_TURN = 6;
const MOST_PIECES = 16;

const axis = new Vector3();
const inverse = new Quaternion();

/** Multiplies a world vector by a body's inertia, or by its inverse: whichever `diagonal` is. */
export function throughInertia(vector: Vector3, principal: Quaternion, diagonal: Point): Vector3 {
  return vector
    .applyQuaternion(inverse.copy(principal).conjugate())
    .multiply(diagonal)
    .applyQuaternion(principal);
}

/**
 * Turns a free body's principal axes for `dt`. Its motion is split into a turn about the momentum and turns about
 * two of its own axes, each of which is exact, so the momentum is kept and the energy does not drift.
 */
export function tumble(principal: Quaternion, momentum: Vector3, inverseInertia: Point, dt: number): void {
  const extraX = (inverseInertia.x - inverseInertia.y) / RADIANS_PER_DEGREE;
  const extraZ = (inverseInertia.z - inverseInertia.y) / RADIANS_PER_DEGREE;
  const wobble = (Math.abs(extraX) + Math.abs(extraZ)) * momentum.length() * dt;
  // A cube, or any regular solid, turns alike about every axis.
  const pieces = wobble < 1e-9 ? 0 : Math.min(Math.ceil(wobble / LONGEST_TURN), MOST_PIECES);
  for (let piece = 0; piece < pieces; piece++) {
    turnAboutOwn(principal, axis.set(1, 0, 0), momentum, (extraX * dt) / pieces / 2);
    turnAboutOwn(principal, axis.set(0, 0, 1), momentum, (extraZ * dt) / pieces);
    turnAboutOwn(principal, axis.set(1, 0, 0), momentum, (extraX * dt) / pieces / 2);
  }
  turn(principal, momentum, (inverseInertia.y * dt) / RADIANS_PER_DEGREE);
}

function turnAboutOwn(
  principal: Quaternion,
  own: Vector3,
  momentum: Vector3,
  degreesPerMomentum: number,
): void {
  own.applyQuaternion(principal);
  turn(principal, own, own.dot(momentum) * degreesPerMomentum);
}
