// The kernel's touches as the world hears of them.

import { Vector3 } from 'three';
import * as Layout from '../physics/layout.ts';
import type { Bodies } from './bodies.ts';
import { centreCrossed } from './bounce.ts';
import type { Contact } from './contact.ts';
import type { Touch } from './engine.ts';
import { velocityOf } from './moving-object.ts';
import type { WorldObject } from './world-object.ts';

/** `object` is to hear that it touched `other`. */
export interface Collision {
  readonly type: 'collision';
  readonly object: WorldObject;
  readonly other: WorldObject;
  readonly contact: Contact;
}

/** Who touched whom along this step's moves, of the pairs that are not solid. It changes nothing. */
export function sweep(bodies: Bodies, withPoints: boolean): Touch[] {
  bodies.kernel.calls.sweepAll(withPoints);
  return withoutUnreached(readTouches(bodies));
}

/** Those that the ground matters to and whose bounds have reached it, in order of id. */
export function nearGround(bodies: Bodies): WorldObject[] {
  bodies.kernel.calls.listNearGround();
  const objects: WorldObject[] = [];
  for (const handle of bodies.kernel.results) objects.push(bodies.objectOf(handle) as WorldObject);
  return objects;
}

/** Those that the kernel has just listed. */
export function readTouches(bodies: Bodies): Touch[] {
  const numbers = bodies.kernel.results;
  const touches: Touch[] = [];
  for (let at = 0; at < numbers.length; at += Layout.TOUCH_SIZE) {
    const points = [];
    for (let point = 0; point < numbers[at + Layout.TOUCH_POINT_COUNT]; point++) {
      const start = at + Layout.TOUCH_POINTS + 4 * point;
      points.push({ position: new Vector3().fromArray(numbers, start), impulse: numbers[start + 3] });
    }
    touches.push({
      a: bodies.objectOf(numbers[at + Layout.TOUCH_A]),
      b: bodies.objectOf(numbers[at + Layout.TOUCH_B]) as WorldObject,
      aHears: numbers[at + Layout.TOUCH_A_HEARS] === 1,
      bHears: numbers[at + Layout.TOUCH_B_HEARS] === 1,
      normal: new Vector3().fromArray(numbers, at + Layout.TOUCH_NORMAL),
      depth: numbers[at + Layout.TOUCH_DEPTH],
      time: numbers[at + Layout.TOUCH_TIME],
      points,
    });
  }
  return touches;
}

/** For each side that is interested, in order of id. */
export function collisionsOf(touches: readonly Touch[]): Collision[] {
  const found: Collision[] = [];
  for (const touch of touches) {
    const { a, b } = touch;
    if (a && touch.aHears) found.push(collisionOf(a, b, touch.normal.clone().negate(), touch));
    if (a && touch.bHears) found.push(collisionOf(b, a, touch.normal.clone(), touch));
  }
  return found.sort((a, b) => a.object.id - b.object.id || a.other.id - b.other.id);
}

function collisionOf(
  object: WorldObject,
  other: WorldObject,
  normal: Vector3,
  { depth, time }: Touch,
): Collision {
  const position = object.position.clone();
  const velocity = velocityOf(object).clone();
  const otherVelocity = velocityOf(other).clone();
  return {
    type: 'collision',
    object,
    other,
    contact: { normal, depth, time, position, velocity, otherVelocity },
  };
}

const reversed = new Vector3();

/** A fast box that one surface turns back never gets to what lay behind it. */
function withoutUnreached(touches: Touch[]): Touch[] {
  const stopTimes = new Map<WorldObject | null, number>();
  const note = (object: WorldObject, other: WorldObject, normal: Vector3, { depth, time }: Touch): void => {
    if (object.responseTo(other) === 'bounce' && centreCrossed(object, normal, depth))
      stopTimes.set(object, Math.min(time, stopTimes.get(object) ?? 1));
  };
  for (const touch of touches) {
    const { a, b, normal } = touch;
    if (!a || !(touch.time > 0)) continue;
    if (touch.aHears) note(a, b, reversed.copy(normal).negate(), touch);
    if (touch.bHears) note(b, a, normal, touch);
  }
  if (stopTimes.size === 0) return touches;
  return touches.filter(
    ({ a, b, time }) => time <= Math.min(stopTimes.get(a) ?? 1, stopTimes.get(b) ?? 1) + 1e-9,
  );
}
