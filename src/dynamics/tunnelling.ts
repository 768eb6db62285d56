import { Quaternion, Vector3 } from 'three';
import type { SolidBody } from './body.ts';
import { isAwake } from './islands.ts';
import type { Manifold } from './manifold.ts';

/** How far short of a wall its centre is stopped, as a share of its inner radius. */
const CLEARANCE = 0.5;

const inverse = new Quaternion();
const [start, path, normal] = Array.from({ length: 3 }, () => new Vector3());

/**
 * A very fast body that a contact catches by one corner can swing its centre through the wall within the step.
 * This cuts such a move short, and leaves its speed for the next step's contacts to deal with.
 */
export function stopShort({ a, b, pushesA, pushesB }: Manifold): void {
  if (pushesB && isAwake(b) && !a.isRigid) cutMove(b, a);
  if (pushesA && isAwake(a) && !b.isRigid) cutMove(a, b);
}

export function isFast({ move, massShape }: SolidBody): boolean {
  return move.length() > (1 - CLEARANCE) * massShape.innerRadius;
}

function cutMove(body: SolidBody, { pose, shape: { normals, offsets } }: SolidBody): void {
  const { position, move } = body;
  inverse.copy(pose.quaternion).conjugate();
  start.subVectors(position, move).sub(pose.position).applyQuaternion(inverse);
  path.copy(move).applyQuaternion(inverse);
  let entry = -Infinity;
  let exit = 1;
  for (let face = 0; face < offsets.length; face++) {
    const height = normal.fromArray(normals, face * 3).dot(start) - offsets[face];
    const rise = normal.dot(path);
    if (height > 0 && rise >= 0) return;
    if (height > 0) entry = Math.max(entry, height / -rise);
    else if (rise > 0) exit = Math.min(exit, -height / rise);
  }
  if (entry < 0 || entry > exit) return;
  const kept = Math.max(entry - (CLEARANCE * body.massShape.innerRadius) / move.length(), 0);
  path.copy(move).multiplyScalar(kept - 1);
  position.set(position.x + path.x, position.y + path.y, position.z + path.z);
  move.multiplyScalar(kept);
}
