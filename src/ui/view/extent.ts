import { Box3, Sphere, Vector3 } from 'three';
import { boxOf } from '../../render/part-bounds.ts';
import { partsOf } from '../../world/build.ts';
import type { WorldObject } from '../../world/world-object.ts';

/** A ball that holds an object, as it stands or in the given pose. */
export function ballOf(
  object: WorldObject,
  { position, quaternion }: Pick<WorldObject, 'position' | 'quaternion'> = object,
): Sphere {
  const [parts, ball] = [partsOf(object), boxOf(object).getBoundingSphere(new Sphere())];
  if (parts.length === 1 && parts[0].shape === 'sphere') [ball.radius] = parts[0].scale;
  ball.center.applyQuaternion(quaternion).add(position);
  return ball;
}

/** A ball that holds all the objects. There must be at least one. */
export function ballAround(objects: readonly WorldObject[]): Sphere {
  const balls = objects.map((object) => ballOf(object));
  const [bounds, part] = [new Box3(), new Box3()];
  for (const ball of balls) bounds.union(ball.getBoundingBox(part));
  const centre = bounds.getCenter(new Vector3());
  const reach = balls.reduce(
    (most, { center, radius }) => Math.max(most, center.distanceTo(centre) + radius),
    0,
  );
  return new Sphere(centre, reach);
}
