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
/** Its solver passes a load through a light body too slowly, and so squeezes that out. */
const GREATEST_MASS_RATIO = 100;
/** The least moment of inertia, as a share of the greatest. Below it, a touch spins a body without bound. */
const LEAST_MOMENT = 1e-6;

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
  const thin = bodies.find(({ isRigid, inertia }) => isRigid && !(inertia.x >= LEAST_MOMENT * inertia.z));
  if (thin)
    warn(
      world,
      'thin',
      `a ${thin.object.className} is over a thousand times as long as it is thick, and cannon-es may fling it away. Make it thicker, or`,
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

/** Of two that push each other. */
export function warnOfMasses(a: ObjectBody, b: ObjectBody): void {
  const [light, heavy] = a.mass < b.mass ? [a, b] : [b, a];
  if (heavy.mass <= GREATEST_MASS_RATIO * light.mass || heavy.position.y <= light.position.y) return;
  warn(
    light.object.world,
    'masses',
    `a ${heavy.object.className} lay on a ${light.object.className} with under a hundredth of its mass, which cannon-es cannot hold apart. Make their masses more alike, or`,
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
