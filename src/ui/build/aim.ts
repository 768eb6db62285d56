// What a click points at.

import { Plane, Vector3, type Ray } from 'three';
import { boxOf } from '../../render/part-bounds.ts';
import type { WorldObject } from '../../world/world-object.ts';
import type { World } from '../../world/world.ts';
import { distanceToGround, pickSeen } from '../view/pick.ts';
import { UP } from './convex.ts';

export interface Aim {
  readonly ray: Ray;
  /** How far the pointer may have missed by, in radians. */
  readonly slack: number;
  /** What it meets first: an object, the ground, or nothing. */
  readonly hit: Hit | null;
}

export interface Hit {
  readonly object: WorldObject | null;
  readonly point: Vector3;
  readonly normal: Vector3;
}

export interface BodyAim extends Aim {
  readonly hit: Hit & { readonly object: WorldObject };
}

/** A normal with less than this along an axis is that of a face which runs along it. */
const SQUARE = 0.01;
/** The sine of the angle, 65°, beyond which a view counts as one from above. */
const STEEP_VIEW = 0.9;
/** A point in the air is at most this many times as far away as what it is placed beside. */
export const FARTHEST = 4;

export function aimAlong(world: World, ray: Ray, slack: number): Aim {
  const [picked, toGround] = [pickSeen(world, ray), distanceToGround(world, ray)];
  if (picked && picked.distance <= toGround) return { ray, slack, hit: picked };
  if (toGround === Infinity) return { ray, slack, hit: null };
  return {
    ray,
    slack,
    hit: { object: null, point: ray.at(toGround, new Vector3()).setY(0), normal: UP.clone() },
  };
}

export function isAtBody(aim: Aim): aim is BodyAim {
  return Boolean(aim.hit?.object);
}

/**
 * The point that was hit, drawn to its body's middle along each axis where it is nearly there, or where the body
 * reaches less far than `narrow`. So four wheels clicked onto a plank are level with each other. It stays
 * on its face, or in the plane that has `facing` as its normal in the body's own frame.
 */
export function centredPoint(
  { ray, slack, hit: { object, point, normal } }: BodyAim,
  narrow = 0,
  facing?: Vector3,
): Vector3 {
  const inverse = object.quaternion.clone().invert();
  const box = boxOf(object);
  const [middle, half] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).divideScalar(2)];
  const local = point.clone().sub(object.position).applyQuaternion(inverse);
  const across = facing ?? normal.clone().applyQuaternion(inverse);
  for (const axis of ['x', 'y', 'z'] as const) {
    const pull =
      half[axis] < narrow ? Infinity : Math.min(slack * point.distanceTo(ray.origin), half[axis] / 2);
    const isAlong = Math.abs(across[axis]) < SQUARE;
    if (isAlong && Math.abs(local[axis] - middle[axis]) < pull) local[axis] = middle[axis];
  }
  return local.applyQuaternion(object.quaternion).add(object.position);
}

/** Where a ray crosses the upright plane through a point that faces it. Seen from above, the plane is level. */
export function pointBeside({ direction, origin }: Ray, point: Vector3): Vector3 {
  const toPoint = point.clone().sub(origin).normalize();
  const facing = Math.abs(toPoint.y) > STEEP_VIEW ? UP : toPoint.clone().setY(0).normalize();
  const plane = new Plane().setFromNormalAndCoplanarPoint(facing, point);
  const distance = -plane.distanceToPoint(origin) / facing.dot(direction);
  const isAhead = distance > 0 && distance < FARTHEST * origin.distanceTo(point);
  return direction
    .clone()
    .multiplyScalar(isAhead ? distance : origin.distanceTo(point))
    .add(origin);
}
