import { PointToPointConstraint, Vec3, type ContactEquation } from 'cannon-es';
import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import type { SolidBody } from './body.ts';
import { spinFrom } from './prepare.ts';
import { GIVE_SIZE, MOTION_SIZE, MOVED, SPIN, TURNED } from './rows.ts';

/** A hand's hold on a rigid body: the point held, in the object's own frame, and where the hand is in the world. */
export interface Grip {
  readonly at: Triple;
  readonly to: Triple;
}

/** The hand is a critically damped spring of this many radians a second, and can give this acceleration. */
const HAND_RATE = 25;
const HAND_STRENGTH = 400;
/** The share of its spin that a held body loses each second, as it would between fingers. */
const HAND_DRAG = 4;

const [lever, kick, vector] = Array.from({ length: 3 }, () => new Vector3());

/** Ties the held point to the hand, which is a point of the ground's frame. */
export function constraintFor(
  body: SolidBody,
  { at, to }: Grip,
  ground: SolidBody,
  dt: number,
): PointToPointConstraint {
  const { centre, axes } = body.massShape;
  const pivot = vector.fromArray(at).sub(centre).applyQuaternion(axes.clone().conjugate());
  body.angularVelocity.scale(1 / (1 + HAND_DRAG * dt), body.angularVelocity);
  return new PointToPointConstraint(
    body,
    new Vec3(...pivot),
    ground,
    new Vec3(...to),
    HAND_STRENGTH * body.mass,
  );
}

/** One substep of one axis of such a constraint. */
export function pullJoint(
  equation: ContactEquation,
  motion: Float64Array,
  gives: Float64Array,
  h: number,
): void {
  const { bi: body, ni: axis, ri: arm, rj: hand, maxForce } = equation;
  const at = body.index * MOTION_SIZE;
  const give = body.invMass + spinFrom(lever.crossVectors(arm, axis), gives, body.index * GIVE_SIZE, kick);
  const along = (linear: number, angular: number): number =>
    vector.fromArray(motion, at + linear).dot(axis) + vector.fromArray(motion, at + angular).dot(lever);
  const error = vector.addVectors(body.position, arm).sub(hand).dot(axis) + along(MOVED, TURNED);
  const swing = HAND_RATE * h;
  const wanted =
    -(swing * HAND_RATE * error + swing * (2 + swing) * along(0, SPIN)) / (1 + swing * (2 + swing)) / give;
  const impulse = Math.min(Math.max(wanted, -maxForce * h), maxForce * h);
  vector
    .fromArray(motion, at)
    .addScaledVector(axis, impulse * body.invMass)
    .toArray(motion, at);
  vector
    .fromArray(motion, at + SPIN)
    .addScaledVector(kick, impulse)
    .toArray(motion, at + SPIN);
}
