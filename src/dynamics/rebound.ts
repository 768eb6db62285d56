import type { Manifold } from './manifold.ts';
import * as Row from './rows.ts';

/** A landing slower than this many steps of falling does not bounce, so that things come to rest. */
const SLOWEST_BOUNCE = 3;
const BOUNCE_SWEEPS = 12;

/** Notes how fast each point is to leave, from how fast it will be going once it has fallen the rest of its gap. */
export function writeRebounds(
  rows: Float64Array,
  contact: number,
  { a, b, bounciness }: Manifold,
  motion: Float64Array,
  gravity: number,
  dt: number,
): boolean {
  const pull = gravity * rows[contact + Row.NORMAL + 1] * (Number(b.isRigid) - Number(a.isRigid));
  let bounces = false;
  for (
    let point = contact + Row.CONTACT_SIZE;
    point < Row.nextContact(rows, contact);
    point += Row.POINT_SIZE
  ) {
    const approach = -Row.parting(rows, contact, point, motion);
    if (approach <= SLOWEST_BOUNCE * gravity * dt + 1e-6) continue;
    const squared = approach * approach + 2 * pull * Math.max(rows[point + Row.GAP], 0);
    rows[point + Row.REBOUND] = bounciness * Math.sqrt(Math.max(squared, 0));
    bounces = true;
  }
  return bounces;
}

/** The substeps stopped each landing at the surface. This sends it off again. */
export function bounce(rows: Float64Array, landings: readonly number[], motion: Float64Array): void {
  for (let sweep = 0; sweep < BOUNCE_SWEEPS; sweep++) {
    for (const contact of landings) {
      const a = rows[contact + Row.BODY_A];
      const b = rows[contact + Row.BODY_B];
      for (
        let point = contact + Row.CONTACT_SIZE;
        point < Row.nextContact(rows, contact);
        point += Row.POINT_SIZE
      ) {
        if (rows[point + Row.REBOUND] === 0) continue;
        const lacking = rows[point + Row.REBOUND] - Row.parting(rows, contact, point, motion);
        const step = Math.max(rows[point + Row.MASS] * lacking, -rows[point + Row.IMPULSE]);
        rows[point + Row.IMPULSE] += step;
        for (let k = 0; k < 3; k++) {
          motion[a + k] -= step * rows[contact + Row.GIVE_A] * rows[contact + Row.NORMAL + k];
          motion[b + k] += step * rows[contact + Row.GIVE_B] * rows[contact + Row.NORMAL + k];
          motion[a + Row.SPIN + k] -= step * rows[point + Row.KICK_A + k];
          motion[b + Row.SPIN + k] += step * rows[point + Row.KICK_B + k];
        }
      }
    }
  }
}
