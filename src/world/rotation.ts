import type { Quaternion, Vector3 } from 'three';
import { cosDegrees, sinDegrees } from '../maths/trigonometry.ts';
import type { Triple } from '../maths/triple.ts';

// three's own versions of these call Math.sin, which would make the state differ between engines.

/** XYZ Euler angles in degrees, as three orders them. */
export function setRotation(quaternion: Quaternion, [x, y, z]: Triple): Quaternion {
  const [sx, sy, sz] = [sinDegrees(x / 2), sinDegrees(y / 2), sinDegrees(z / 2)];
  const [cx, cy, cz] = [cosDegrees(x / 2), cosDegrees(y / 2), cosDegrees(z / 2)];
  return quaternion.set(
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz + sx * sy * cz,
    cx * cy * cz - sx * sy * sz,
  );
}

/** Turns by `spin`, in degrees a second about world axes, for `dt` seconds. */
export function turn(quaternion: Quaternion, spin: Vector3, dt: number): void {
  const rate = spin.length();
  if (rate === 0) return;
  const halfAngle = (rate * dt) / 2;
  const sinPerRate = sinDegrees(halfAngle) / rate;
  const cos = cosDegrees(halfAngle);
  const ax = spin.x * sinPerRate;
  const ay = spin.y * sinPerRate;
  const az = spin.z * sinPerRate;
  const { x, y, z, w } = quaternion;
  // One Newton step towards unit length stops rounding from building up.
  const unit = (3 - (x * x + y * y + z * z + w * w)) / 2;
  quaternion.set(
    unit * (cos * x + ax * w + ay * z - az * y),
    unit * (cos * y + ay * w + az * x - ax * z),
    unit * (cos * z + az * w + ax * y - ay * x),
    unit * (cos * w - ax * x - ay * y - az * z),
  );
}
