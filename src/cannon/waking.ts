import { Body } from 'cannon-es';
import type { ObjectBody } from './object-body.ts';
import { isPushed } from './pairs.ts';
import { GROUND_ID, type TouchRecord } from './touch-records.ts';

/**
 * The rigid bodies that may not sleep: those that are not `isCalm` or whose support has gone, and in turn all that they
 * or a mover push. cannon-es has each sleep alone and wakes only what is struck, which would leave one hanging in the air.
 */
export function restlessOf(
  bodies: ReadonlyMap<number, ObjectBody>,
  touches: readonly TouchRecord[],
  isCalm: (body: ObjectBody) => boolean,
): Set<ObjectBody> {
  const pushedBy = new Map([...bodies.values()].map((body) => [body, [] as ObjectBody[]]));
  const restless = new Set([...bodies.values()].filter((body) => body.isRigid && !isCalm(body)));
  const link = (body: ObjectBody | undefined, hears: number, other: ObjectBody | undefined): void => {
    if (!body?.isRigid || (other && !isPushed(body, hears === 1, other))) return;
    if (other && other.type !== Body.KINEMATIC) return void pushedBy.get(other)?.push(body);
    // What rides on a mover is not at rest, however slowly that goes.
    body.wakeUp();
    restless.add(body);
  };
  for (const [a, b, aHears, bHears] of touches) {
    if (a === GROUND_ID) continue;
    link(bodies.get(a), aHears, bodies.get(b));
    link(bodies.get(b), bHears, bodies.get(a));
  }
  for (const support of restless) for (const body of pushedBy.get(support) ?? []) restless.add(body);
  return restless;
}
