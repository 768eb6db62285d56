// The solver's inner loops. Each keeps two bodies' motion in locals while it works through one contact.

import {
  ARM_A,
  ARM_B,
  BODY_A,
  BODY_B,
  CONTACT_SIZE,
  FRICTION,
  GAP,
  GIVE_A,
  GIVE_B,
  GRIP,
  IMPULSE,
} from './rows.ts';
import {
  KICK_A,
  KICK_B,
  LEVER_A,
  LEVER_B,
  MASS,
  MOVED,
  NORMAL,
  FELT,
  POINT_COUNT,
  POINT_SIZE,
} from './rows.ts';
import { RADIUS, SLIDE_MASS, SPIN, TURNED, TWIST, TWIST_MASS } from './rows.ts';

/** How an overlap is pushed out: as a stiff, heavily damped spring, solved implicitly. */
export interface Softness {
  /** One over the length of a substep. */
  readonly rate: number;
  /** Parting speed wanted per metre of overlap, and the most of it. */
  readonly push: number;
  readonly fastest: number;
  /** The share of a full correction that is made. The rest of the impulse leaks away. */
  readonly firmness: number;
}

/** Applies the impulses of the last substep again, which is most of this one's answer. */
export function warmStart(rows: Float64Array, end: number, motion: Float64Array): void {
  for (let c = 0; c < end;) {
    const a = rows[c + BODY_A] | 0;
    const b = rows[c + BODY_B] | 0;
    const last = c + CONTACT_SIZE + (rows[c + POINT_COUNT] | 0) * POINT_SIZE;
    let load = 0;
    for (let p = c + CONTACT_SIZE; p < last; p += POINT_SIZE) {
      const impulse = rows[p + IMPULSE];
      if (impulse === 0) continue;
      load += impulse;
      motion[a + SPIN] -= impulse * rows[p + KICK_A];
      motion[a + SPIN + 1] -= impulse * rows[p + KICK_A + 1];
      motion[a + SPIN + 2] -= impulse * rows[p + KICK_A + 2];
      motion[b + SPIN] += impulse * rows[p + KICK_B];
      motion[b + SPIN + 1] += impulse * rows[p + KICK_B + 1];
      motion[b + SPIN + 2] += impulse * rows[p + KICK_B + 2];
    }
    if (load > 0) {
      change[0] = rows[c + FRICTION];
      change[1] = rows[c + FRICTION + 1];
      change[2] = rows[c + FRICTION + 2];
      change[3] = rows[c + TWIST];
      change[4] = load;
      applyChange(rows, c, motion);
    } else rows[c + FRICTION] = rows[c + FRICTION + 1] = rows[c + FRICTION + 2] = rows[c + TWIST] = 0;
    c = last;
  }
}

/** A friction impulse, a twist, and an impulse along the normal whose turning effect has been seen to. */
const change = new Float64Array(5);

function applyChange(rows: Float64Array, c: number, motion: Float64Array): void {
  const x = change[0];
  const y = change[1];
  const z = change[2];
  const nx = rows[c + NORMAL];
  const ny = rows[c + NORMAL + 1];
  const nz = rows[c + NORMAL + 2];
  for (let side = 0; side < 2; side++) {
    const give = c + (side ? GIVE_B : GIVE_A);
    if (rows[give] === 0) continue;
    const body = rows[c + BODY_A + side] | 0;
    const arm = c + (side ? ARM_B : ARM_A);
    const sign = side * 2 - 1;
    const tx = sign * (rows[arm + 1] * z - rows[arm + 2] * y + nx * change[3]);
    const ty = sign * (rows[arm + 2] * x - rows[arm] * z + ny * change[3]);
    const tz = sign * (rows[arm] * y - rows[arm + 1] * x + nz * change[3]);
    motion[body] += sign * rows[give] * (x + nx * change[4]);
    motion[body + 1] += sign * rows[give] * (y + ny * change[4]);
    motion[body + 2] += sign * rows[give] * (z + nz * change[4]);
    motion[body + SPIN] += rows[give + 1] * tx + rows[give + 2] * ty + rows[give + 3] * tz;
    motion[body + SPIN + 1] += rows[give + 2] * tx + rows[give + 4] * ty + rows[give + 5] * tz;
    motion[body + SPIN + 2] += rows[give + 3] * tx + rows[give + 5] * ty + rows[give + 6] * tz;
  }
}

/**
 * One sweep over the contacts. A point with a gap may close it but no more, and one that overlaps is pushed out.
 * With `withFriction`, sliding and twisting are then resisted, up to what each contact's load allows.
 */
export function sweepContacts(
  rows: Float64Array,
  start: number,
  end: number,
  motion: Float64Array,
  softness: Softness,
  withFriction: boolean,
): void {
  const { rate, push, fastest, firmness } = softness;
  for (let c = start; c < end;) {
    const a = rows[c + BODY_A] | 0;
    const b = rows[c + BODY_B] | 0;
    const last = c + CONTACT_SIZE + (rows[c + POINT_COUNT] | 0) * POINT_SIZE;
    const nx = rows[c + NORMAL];
    const ny = rows[c + NORMAL + 1];
    const nz = rows[c + NORMAL + 2];
    const give = rows[c + GIVE_A] + rows[c + GIVE_B];
    let ax = motion[a + SPIN];
    let ay = motion[a + SPIN + 1];
    let az = motion[a + SPIN + 2];
    let bx = motion[b + SPIN];
    let by = motion[b + SPIN + 1];
    let bz = motion[b + SPIN + 2];
    const linear =
      nx * (motion[b] - motion[a]) +
      ny * (motion[b + 1] - motion[a + 1]) +
      nz * (motion[b + 2] - motion[a + 2]);
    const moved =
      nx * (motion[b + MOVED] - motion[a + MOVED]) +
      ny * (motion[b + MOVED + 1] - motion[a + MOVED + 1]) +
      nz * (motion[b + MOVED + 2] - motion[a + MOVED + 2]);
    let added = 0;
    let load = 0;
    let twistLoad = 0;
    for (let p = c + CONTACT_SIZE; p < last; p += POINT_SIZE) {
      const lax = rows[p + LEVER_A];
      const lay = rows[p + LEVER_A + 1];
      const laz = rows[p + LEVER_A + 2];
      const lbx = rows[p + LEVER_B];
      const lby = rows[p + LEVER_B + 1];
      const lbz = rows[p + LEVER_B + 2];
      const turnedA = lax * motion[a + TURNED] + lay * motion[a + TURNED + 1] + laz * motion[a + TURNED + 2];
      const turnedB = lbx * motion[b + TURNED] + lby * motion[b + TURNED + 1] + lbz * motion[b + TURNED + 2];
      const gap = rows[p + GAP] + moved + turnedB - turnedA;
      const speed =
        linear + added * give + (lbx * bx + lby * by + lbz * bz) - (lax * ax + lay * ay + laz * az);
      const old = rows[p + IMPULSE];
      const wanted =
        gap > 0
          ? old - rows[p + MASS] * (speed + gap * rate)
          : firmness * (old - rows[p + MASS] * (speed + (gap * push < -fastest ? -fastest : gap * push)));
      if (wanted <= 0 && old === 0) continue;
      const impulse = wanted > 0 ? wanted : 0;
      const step = impulse - old;
      rows[p + IMPULSE] = impulse;
      if (withFriction) rows[p + FELT] += impulse;
      added += step;
      load += impulse;
      twistLoad += impulse * rows[p + RADIUS];
      ax -= step * rows[p + KICK_A];
      ay -= step * rows[p + KICK_A + 1];
      az -= step * rows[p + KICK_A + 2];
      bx += step * rows[p + KICK_B];
      by += step * rows[p + KICK_B + 1];
      bz += step * rows[p + KICK_B + 2];
    }
    if (load > 0 || added !== 0) {
      const backA = added * rows[c + GIVE_A];
      const onB = added * rows[c + GIVE_B];
      motion[a] -= nx * backA;
      motion[a + 1] -= ny * backA;
      motion[a + 2] -= nz * backA;
      motion[a + SPIN] = ax;
      motion[a + SPIN + 1] = ay;
      motion[a + SPIN + 2] = az;
      motion[b] += nx * onB;
      motion[b + 1] += ny * onB;
      motion[b + 2] += nz * onB;
      motion[b + SPIN] = bx;
      motion[b + SPIN + 1] = by;
      motion[b + SPIN + 2] = bz;
    }
    if (withFriction && (load > 0 || rows[c + FRICTION] !== 0 || rows[c + FRICTION + 2] !== 0)) {
      change[3] = twistLoad;
      change[4] = load;
      resist(rows, c, motion);
    }
    c = last;
  }
}

/** Takes the twist load and the load from `change`. The limit is a disc, so friction is alike in every direction. */
function resist(rows: Float64Array, c: number, motion: Float64Array): void {
  const a = rows[c + BODY_A] | 0;
  const b = rows[c + BODY_B] | 0;
  const ax = motion[a + SPIN];
  const ay = motion[a + SPIN + 1];
  const az = motion[a + SPIN + 2];
  const bx = motion[b + SPIN];
  const by = motion[b + SPIN + 1];
  const bz = motion[b + SPIN + 2];
  const p = c + ARM_A;
  const q = c + ARM_B;
  const vx =
    motion[b] + by * rows[q + 2] - bz * rows[q + 1] - (motion[a] + ay * rows[p + 2] - az * rows[p + 1]);
  const vy =
    motion[b + 1] + bz * rows[q] - bx * rows[q + 2] - (motion[a + 1] + az * rows[p] - ax * rows[p + 2]);
  const vz =
    motion[b + 2] + bx * rows[q + 1] - by * rows[q] - (motion[a + 2] + ax * rows[p + 1] - ay * rows[p]);
  const nx = rows[c + NORMAL];
  const ny = rows[c + NORMAL + 1];
  const nz = rows[c + NORMAL + 2];
  const along = nx * vx + ny * vy + nz * vz;
  const x = rows[c + FRICTION] - rows[c + SLIDE_MASS] * (vx - along * nx);
  const y = rows[c + FRICTION + 1] - rows[c + SLIDE_MASS] * (vy - along * ny);
  const z = rows[c + FRICTION + 2] - rows[c + SLIDE_MASS] * (vz - along * nz);
  const limit = rows[c + GRIP] * change[4];
  const squared = x * x + y * y + z * z;
  const share = squared > limit * limit ? limit / Math.sqrt(squared) : 1;
  change[0] = x * share - rows[c + FRICTION];
  change[1] = y * share - rows[c + FRICTION + 1];
  change[2] = z * share - rows[c + FRICTION + 2];
  rows[c + FRICTION] = x * share;
  rows[c + FRICTION + 1] = y * share;
  rows[c + FRICTION + 2] = z * share;

  const twisting = nx * (bx - ax) + ny * (by - ay) + nz * (bz - az);
  const twistLimit = rows[c + GRIP] * change[3];
  const wanted = rows[c + TWIST] - rows[c + TWIST_MASS] * twisting;
  const twist = wanted > twistLimit ? twistLimit : wanted < -twistLimit ? -twistLimit : wanted;
  change[3] = twist - rows[c + TWIST];
  change[4] = 0;
  rows[c + TWIST] = twist;
  applyChange(rows, c, motion);
}
