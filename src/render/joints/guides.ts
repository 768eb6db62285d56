// What is shown of the selected joint alone: its axis, and how far it may go.

import { MathUtils, Vector3 } from 'three';
import { onAxis } from './fittings.ts';
import type { JointPose } from './joint-pose.ts';
import { COLORS, type Pen } from './pen.ts';

/** As shares of the distance from the eye, so that they keep their size on the screen. */
const [LINE, DIAL] = [0.0016, 0.075];
const ARC_STEP = 6;
const [from, to, zero, across] = Array.from({ length: 4 }, () => new Vector3());

export function drawGuides(pen: Pen, pose: JointPose, eye: Vector3): void {
  const { joint, onA, onB, axis } = pose;
  if (joint.type !== 'hinge' && joint.type !== 'slider') return;
  const { limits } = joint.settings;
  const [line, dial] = [LINE * eye.distanceTo(onA), DIAL * eye.distanceTo(onA)];
  const now = from.subVectors(onA, onB).dot(axis);
  const reach = pose.smaller.reach(axis) + 1.2 * dial;
  pen.tube(onAxis(pose, now - reach, from), onAxis(pose, now + reach, to), line, COLORS.axis);
  // An arrowhead, which shows the axis's sense.
  for (const sign of [-1, 1]) {
    across
      .subVectors(eye, to)
      .cross(axis)
      .setLength(sign * 5 * line);
    pen.tube(to, onAxis(pose, now + reach - 11 * line, from).add(across), line, COLORS.axis);
  }
  if (joint.type === 'hinge') return drawDial(pen, pose, line, dial);
  if (!limits) return;
  pen.tube(onAxis(pose, limits[0], from), onAxis(pose, limits[1], to), 1.6 * line, COLORS.limits);
  for (const end of [from, to]) pen.ball(end, 4.5 * line, COLORS.limits);
  pen.ball(onA, 4.5 * line, COLORS.present);
}

/** A hand that points at the body that turns, and the arc that its limits leave it. */
function drawDial(
  pen: Pen,
  { joint, a, onB, axis, frameA, frameB }: JointPose,
  line: number,
  radius: number,
): void {
  // The way to the body's centre in the joint's frame. It is the same however far the body has turned.
  a.centre(zero).sub(onB).applyQuaternion(frameA.clone().conjugate()).setX(0);
  if (zero.length() < 0.05 * a.gauge) zero.set(0, 1, 0);
  pen.tube(onB, to.copy(zero.setLength(radius)).applyQuaternion(frameA).add(onB), line, COLORS.present);
  pen.ball(to, 3 * line, COLORS.present);

  const { limits } = joint.settings;
  const [least, most] = limits ?? [0, 360];
  const sweep = Math.min(most - least, 360);
  const pieces = Math.ceil(sweep / ARC_STEP);
  const at = (degrees: number, result: Vector3): Vector3 =>
    result.copy(zero).applyQuaternion(frameB).applyAxisAngle(axis, MathUtils.degToRad(degrees)).add(onB);
  for (let piece = 0; piece < pieces; piece++) {
    at(least + (sweep * piece) / pieces, from);
    at(least + (sweep * (piece + 1)) / pieces, to);
    pen.tube(from, to, limits ? 1.3 * line : 0.6 * line, limits ? COLORS.limits : COLORS.axis);
  }
  for (const limit of limits ?? []) pen.tube(onB, at(limit, to), line, COLORS.limits);
}
