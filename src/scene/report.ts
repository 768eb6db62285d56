import { RigidBox } from '../objects/rigid-box.ts';
import { spinOf, velocityOf } from '../world/moving-object.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World, WorldEvent } from '../world/world.ts';

/** What `run --json` prints. */
export interface Report {
  readonly time: number;
  readonly steps: number;
  readonly hash: string;
  readonly msPerStep: number;
  readonly objects: readonly ObjectReport[];
  readonly events?: readonly EventReport[];
}

interface ObjectReport {
  readonly id: number;
  readonly class: string;
  readonly name: string | null;
  readonly age: number;
  readonly position: readonly number[];
  readonly quaternion: readonly number[];
  readonly velocity: readonly number[];
  readonly spin: readonly number[];
  readonly noticed?: number;
  readonly face?: number;
}

export interface EventReport {
  readonly time: number;
  readonly type: WorldEvent['type'];
  readonly object: number;
  readonly with?: number;
}

/** The core has no clock, so whoever did the stepping says how long it took. */
export function reportOf(world: World, msPerStep = 0): Report {
  const objects = world.objects.filter((object) => object.alive).map(reportOfObject);
  return { time: world.time, steps: world.steps, hash: world.hash(), msPerStep, objects };
}

export function reportOfEvent(event: WorldEvent): EventReport {
  const { type, object } = event;
  const report = { time: object.world.time, type, object: object.id };
  return event.type === 'collision' ? { ...report, with: event.other.id } : report;
}

function reportOfObject(object: WorldObject): ObjectReport {
  const face = object instanceof RigidBox ? object.face : null;
  // Adding 0 turns -0 into 0, as JSON does.
  const numbers = (vector: Iterable<number>): number[] => Array.from(vector, (value) => value + 0);
  return {
    id: object.id,
    class: object.className,
    name: object.name,
    age: object.age,
    position: numbers(object.position),
    quaternion: numbers(object.quaternion),
    velocity: numbers(velocityOf(object)),
    spin: numbers(spinOf(object)),
    ...(object.noticed > 0 && { noticed: object.noticed }),
    ...(face !== null && { face }),
  };
}
