import { Quaternion, Vector3 } from 'three';
import type { Triple } from '../../maths/triple.ts';
import { borrowing } from '../../world/custody.ts';
import { PLACEMENT_PARAMETERS, type Placement } from '../../world/placement.ts';
import { setRotation } from '../../world/rotation.ts';
import type { WorldObject } from '../../world/world-object.ts';

/** Where a body is, and how it is turned. Null is the world's own frame. */
export interface Pose {
  readonly position: Readonly<Vector3>;
  readonly quaternion: Readonly<Quaternion>;
}

export const ORIGIN: Triple = [0, 0, 0];

export function poseOf({ position = ORIGIN, rotation = ORIGIN }: Placement): Pose {
  return { position: new Vector3(...position), quaternion: setRotation(new Quaternion(), rotation) };
}

export function pointFrom(pose: Pose | null, point: Triple): Triple {
  return pose ? new Vector3(...directionFrom(pose, point)).add(pose.position).toArray() : point;
}

export function pointInto(pose: Pose | null, point: Triple): Triple {
  return pose ? directionInto(pose, new Vector3(...point).sub(pose.position).toArray()) : point;
}

export function directionFrom(pose: Pose | null, direction: Triple): Triple {
  return pose ? new Vector3(...direction).applyQuaternion(pose.quaternion).toArray() : direction;
}

export function directionInto(pose: Pose | null, direction: Triple): Triple {
  if (!pose) return direction;
  return new Vector3(...direction).applyQuaternion(pose.quaternion.clone().conjugate()).toArray();
}

/** `first` plus `times` times `second`. */
export function sum(first: Triple, second: Triple, times = 1): Triple {
  return [first[0] + times * second[0], first[1] + times * second[1], first[2] + times * second[2]];
}

export function unit(direction: Triple): Triple {
  return new Vector3(...direction).normalize().toArray();
}

/** For a file: rounded, and within what the checks allow. */
export function tidy(vector: Iterable<number>, decimals = 9): Triple {
  const [least, most] = PLACEMENT_PARAMETERS.position.range;
  const [x, y, z] = Array.from(
    vector,
    (value) => Number(Math.min(Math.max(value, least), most).toFixed(decimals)) || 0,
  );
  return [x, y, z];
}

/** An object's pose as it is now. It leaves the object's motion with the kernel. */
export function copyPose(object: WorldObject): Pose {
  return borrowing(() => ({ position: object.position.clone(), quaternion: object.quaternion.clone() }));
}
