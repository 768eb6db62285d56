// A plain BouncingBox's update, for many at once. It must agree to the last bit with that class's own, and with
// `world/rotation.ts` and `maths/trigonometry.ts`, since an object may change from one to the other at any step.

import { SPIN, STALE, TRAVEL, VELOCITY } from '../layout';
import { Body, RADIANS_PER_DEGREE } from './body';
import { Quaternion, Vector } from './vector';

export function fall(body: Body, dt: f64, gravity: f64): void {
  const velocity = body.vector(VELOCITY);
  body.placed.position.add(body.vector(TRAVEL).scaled(velocity, dt));
  turn(body.placed.quaternion, body.vector(SPIN), dt);
  velocity.y -= gravity * dt;
  body.mark(STALE, true);
}

function turn(q: Quaternion, spin: Vector, dt: f64): void {
  const rate = spin.length();
  if (rate === 0) return;
  const degrees = (rate * dt) / 2;
  const quarters = degrees < 44 ? 0 : floor(degrees / 90 + 0.5);
  const angle = (degrees - quarters * 90) * RADIANS_PER_DEGREE;
  const s = angle * angle;
  const sineTail = 1 / 362880.0 + s * (-1 / 39916800.0 + s * (1 / 6227020800.0 + s * (-1 / 1307674368000.0)));
  const cosineTail =
    -1 / 3628800.0 + s * (1 / 479001600.0 + s * (-1 / 87178291200.0 + s * (1 / 20922789888000.0)));
  let sine = angle + angle * s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s * sineTail)));
  let cosine = 1 + s * (-0.5 + s * (1 / 24.0 + s * (-1 / 720.0 + s * (1 / 40320.0 + s * cosineTail))));
  for (let left = quarters - 4 * floor(quarters / 4); left > 0; left--) {
    const before = sine;
    sine = cosine;
    cosine = 0 - before;
  }
  const sinePerRate = sine / rate;
  const ax = spin.x * sinePerRate;
  const ay = spin.y * sinePerRate;
  const az = spin.z * sinePerRate;
  const unit = (3 - q.dot(q)) / 2;
  q.set(
    unit * (cosine * q.x + ax * q.w + ay * q.z - az * q.y),
    unit * (cosine * q.y + ay * q.w + az * q.x - ax * q.z),
    unit * (cosine * q.z + az * q.w + ax * q.y - ay * q.x),
    unit * (cosine * q.w - ax * q.x - ay * q.y - az * q.z),
  );
}
