// The joints that hold at one point. Sizes are in gauges of the smaller body.

import { Quaternion, Vector3 } from 'three';
import type { BodyPose } from './body-pose.ts';
import type { JointPose } from './joint-pose.ts';
import { COLORS, type Pen } from './pen.ts';
import { drawStalks } from './spans.ts';

/** Its x is up. */
const UPRIGHT = new Quaternion().setFromUnitVectors(new Vector3(1, 0, 0), new Vector3(0, 1, 0));
const [from, to, side, way] = Array.from({ length: 4 }, () => new Vector3());
const frame = new Quaternion();

const hasMotor = ({ joint }: JointPose): boolean => typeof joint.settings.speed === 'number';

/** A mark that is inside one of its bodies shows faintly through it. */
function showIfBuried(pen: Pen, { a, b, smaller }: JointPose, point: Vector3): void {
  if (a.holds(point) || b?.holds(point)) pen.showThrough(4 * smaller.gauge);
}

/** The point so far along the axis. */
export function onAxis({ onB, axis }: JointPose, distance: number, result: Vector3): Vector3 {
  return result.copy(onB).addScaledVector(axis, distance);
}

export function drawBall(pen: Pen, pose: JointPose): void {
  const { a, b, onA, onB, joint } = pose;
  const { gauge } = pose.smaller;
  pen.ball(onA, 0.34 * gauge, COLORS.brass);
  showIfBuried(pen, pose, onA);
  drawStalks(pen, pose, 0.09 * gauge);
  if (b) return;
  // On the side that the body does not lie on, in its own frame, so that the plate never changes sides.
  const isAbove = joint.plan.onA.point.y >= 0;
  to.copy(onB).y +=
    (isAbove ? 1 : -1) * (0.62 * gauge + (onA.distanceTo(a.centre(from)) < gauge / 2 ? gauge : 0));
  pen.tube(onB, to, 0.12 * gauge, COLORS.anchor);
  pen.block(to, UPRIGHT, 0.42 * gauge, 0.07 * gauge, COLORS.anchor);
}

/** The smaller body, unless the larger is a wheel about this very point, and would swallow a small pin. */
function pinnedBody({ a, b, smaller, onB, axis }: JointPose): BodyPose {
  const larger = smaller === a ? b : a;
  const isWheel =
    larger && larger.centre(from).distanceTo(onB) < 0.3 * larger.gauge && larger.reach(axis) < larger.gauge;
  return isWheel ? larger : smaller;
}

/** A pin that runs through a body and shows at both ends: with brass heads, or a motor's turning drums. */
export function drawHinge(pen: Pen, pose: JointPose): void {
  const { b, onB, axis, frameA, frameB } = pose;
  const body = pinnedBody(pose);
  const { gauge } = body;
  const middle = body.centre(from).sub(onB).dot(axis);
  // Far from its bodies, it has only their stalks to hold.
  const reach = from.length() < 2 * gauge + body.reach(from.normalize()) ? body.reach(axis) : 0;
  const [radius, half] = hasMotor(pose) ? [0.46 * gauge, 0.17 * gauge] : [0.26 * gauge, 0.06 * gauge];
  for (const sign of [-1, 1]) {
    let distance = Math.max(sign * middle + reach, 0.25 * gauge) + 0.04 * gauge;
    if (!b) {
      pen.block(
        onAxis(pose, sign * (distance + 0.1 * gauge), to),
        frameB,
        0.36 * gauge,
        0.1 * gauge,
        COLORS.anchor,
      );
      distance += 0.2 * gauge;
    }
    onAxis(pose, sign * (distance + half), to);
    pen.drum(to, frameA, radius, half, hasMotor(pose) ? COLORS.motor : COLORS.brass);
    pen.tube(onB, to, 0.13 * gauge, COLORS.steel);
  }
  drawStalks(pen, pose, 0.13 * pose.smaller.gauge);
}

/** Where a slider's rail ends, each way along the axis from where it began. */
function railOf(pose: JointPose): [number, number] {
  const { a, onA, onB, axis, joint } = pose;
  const [now, reach] = [from.subVectors(onA, onB).dot(axis), a.reach(axis)];
  const middle = a.centre(from).sub(onA).dot(axis);
  const [least, most] = joint.settings.limits ?? [Math.min(now, 0) - 3 * reach, Math.max(now, 0) + 3 * reach];
  return [least + Math.min(middle - reach, 0), most + Math.max(middle + reach, 0)];
}

/** Two rails through the body, between two end plates, which stand where limits stop it. A motor's plates are orange. */
export function drawSlider(pen: Pen, pose: JointPose): void {
  const { a, b, onA, frameB } = pose;
  const { gauge } = pose.smaller;
  const [least, most] = railOf(pose);
  for (const sign of [-1, 1]) {
    side.set(0, 0, sign * 0.3 * gauge).applyQuaternion(frameB);
    pen.tube(
      onAxis(pose, least, from).add(side),
      onAxis(pose, most, to).add(side),
      0.08 * gauge,
      COLORS.steel,
    );
    const end = sign < 0 ? least : most;
    pen.block(
      onAxis(pose, end + sign * 0.08 * gauge, to),
      frameB,
      0.46 * gauge,
      0.08 * gauge,
      b ? COLORS.brass : COLORS.anchor,
    );
    if (hasMotor(pose))
      pen.drum(onAxis(pose, end + sign * 0.4 * gauge, to), frameB, 0.36 * gauge, 0.24 * gauge, COLORS.motor);
  }
  if (!a.holds(onA)) pen.block(onA, frameB, 0.46 * gauge, 0.3 * gauge, COLORS.brass);
  drawStalks(pen, pose, 0.09 * gauge);
}

/** A square strut between the bodies, with a collar where it leaves the smaller. To the world, a plate underneath. */
export function drawWeld(pen: Pen, pose: JointPose): void {
  const { a, b, smaller } = pose;
  const { gauge } = smaller;
  if (!b) {
    const reachAlong = (x: number, y: number, z: number): number =>
      a.reach(way.set(x, y, z).applyQuaternion(a.quaternion));
    const width = 1.3 * Math.min(reachAlong(1, 0, 0), reachAlong(0, 0, 1));
    a.centre(to).addScaledVector(way, reachAlong(0, -1, 0));
    return pen.block(to, frame.multiplyQuaternions(a.quaternion, UPRIGHT), width, 0.1 * gauge, COLORS.anchor);
  }
  (smaller === a ? b : a).coreNear(smaller.centre(from), to);
  smaller.coreNear(to, from);
  pen.bar(from, to, 0.13 * gauge, COLORS.steel);
  // Bodies with one centre have no line between them.
  if (way.subVectors(to, from).lengthSq() === 0) way.set(0, 1, 0);
  from.addScaledVector(way.normalize(), smaller.depth(from, way));
  pen.block(from, smaller.quaternion, 0.22 * gauge, 0.22 * gauge, COLORS.brass);
  showIfBuried(pen, pose, from);
}
