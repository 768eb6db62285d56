// What cannon-es cannot do, each said once, when a run first needs it.

import type { World as CannonWorld } from 'cannon-es';
import { isInterested } from '../world/interest.ts';
import { OWN_ENGINE } from '../world/rules.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import { ObjectBody } from './object-body.ts';
import { isPushed } from './pairs.ts';
import { MOST_CORNERS } from './shapes.ts';

const MANY_BODIES = 1000;

function warn(world: World, topic: string, message: string): void {
  world.warn(
    `cannon-es ${topic}`,
    `at ${world.time.toFixed(2)} s ${message} set world.engine to "${OWN_ENGINE}".`,
  );
}

export function warnOfSize(world: World, bodies: readonly ObjectBody[]): void {
  if (bodies.length > MANY_BODIES)
    warn(
      world,
      'bodies',
      'there are over 1,000 solid bodies, with which cannon-es is very slow. Make fewer, or',
    );
  const intricate = bodies.find(({ shape }) => shape.hull.vertices.length > MOST_CORNERS);
  if (!intricate) return;
  const { className, shape } = intricate.object;
  warn(
    world,
    'corners',
    `a ${className} has ${shape.hull.vertices.length} corners, too many for cannon-es, so only ${MOST_CORNERS} of them collide. Use a simpler solid, or`,
  );
}

export function warnOfWeightlessness({ world }: WorldObject): void {
  warn(
    world,
    'friction',
    'two bodies touched with no friction, since cannon-es has none without gravity. For friction,',
  );
}

export function warnOfBouncer(bouncer: WorldObject, other: WorldObject): void {
  warn(
    bouncer.world,
    'bounce',
    `a ${bouncer.className} bounced off a ${other.className}, and cannon-es cannot share such a blow by their masses. For that,`,
  );
}

/** Call it after the step, for a body that has moved in it. */
export function warnOfTunnelling(cannon: CannonWorld, body: ObjectBody): void {
  const { object, previousPosition, position } = body;
  const spare = position.distanceTo(previousPosition) - halfThicknessOf(body);
  if (spare <= 0 || object.world.warnings.has('cannon-es sweep')) return;
  cannon.raycastAll(previousPosition, position, { skipBackfaces: true }, ({ body: other }) => {
    if (!(other instanceof ObjectBody) || other.isRigid || spare <= halfThicknessOf(other)) return;
    if (!isPushed(body, true, other) || !isInterested(object, other.object)) return;
    warn(
      object.world,
      'sweep',
      `a ${object.className} was fast enough to pass through a ${other.object.className}, since cannon-es looks for touches only once a step. Shorten world.step, or`,
    );
  });
}

function halfThicknessOf({ shape: { box } }: ObjectBody): number {
  return Math.min(box[3], box[4], box[5]);
}
