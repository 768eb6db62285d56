import { MathUtils, Object3D, Vector3 } from 'three';
import type { Page } from '../page.ts';
import { ballAround, ballOf } from '../view/extent.ts';

/** The room left around one object, and around them all. */
const MARGIN = { one: 1.8, all: 1.05 };

/** Glides along the line of sight until the selection, or else everything, fits the free part of the picture. */
export function frame({ session, view: { rig, stage } }: Page): void {
  const { selectedJoint: joint, selection, world } = session;
  const chosen = joint ? [joint.a, ...(joint.b ? [joint.b] : [])] : selection;
  const { center, radius } =
    chosen.length > 0
      ? ballAround(chosen, joint ? [joint] : [])
      : ballAround(world.objects, world.joints.all);
  const [{ aspect }, fov] = [stage.camera, stage.camera.getEffectiveFOV()];
  const room =
    Math.tan(MathUtils.degToRad(fov) / 2) * Math.min(aspect * (1 - rig.covered.x), 1 - rig.covered.y);
  const distance = (radius * MARGIN[chosen.length > 0 ? 'one' : 'all']) / Math.sin(Math.atan(room));
  const position = rig.eye.position.clone().sub(rig.orbit.target).setLength(distance).add(center);
  const wasFollowing = rig.mode === 'follow';
  rig.glideTo(position.toArray(), center.toArray(), rig.flat);
  if (wasFollowing) rig.mode = 'follow';
}

/** While the camera is following, keeps the selected object in the middle. It waits where one has died. */
export function followSelection({ onFrame, player, session, view: { rig, stage } }: Page): void {
  const pose = new Object3D();
  const shift = new Vector3();
  let followed: number | null = null;
  session.on('select', () => {
    if (rig.mode === 'follow' && !session.selected) rig.mode = 'orbit';
  });
  onFrame(() => {
    // Following a drag of the gizmo would move the ground from under it.
    const object = rig.mode === 'follow' && rig.isFree ? session.selected : null;
    if (object && object.id !== followed) rig.glide();
    followed = object?.id ?? null;
    if (!object) return;
    stage.poseOf(object, player.blend, pose);
    rig.carry(shift.subVectors(ballOf(object, pose).center, rig.orbit.target));
  });
}
