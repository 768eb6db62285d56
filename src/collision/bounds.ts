import { TOUCHING, type Point, type Pose } from './pose.ts';
import type { Shape } from './shape.ts';

/** Axis-aligned boxes are stored flat: the lowest x, y and z, then the highest. */
export const BOUNDS_SIZE = 6;

/** Writes the box around a shape at `pose`, and around the path by which it just came there. */
export function writeBounds(
  bounds: Float64Array,
  index: number,
  shape: Shape,
  pose: Pose,
  travel: Point,
): void {
  const { box } = shape;
  const { x, y, z, w } = pose.quaternion;
  const { position } = pose;
  // The rotation matrix is written out: this runs for every object in every step.
  const xx = 1 - 2 * (y * y + z * z);
  const xy = 2 * (x * y - w * z);
  const xz = 2 * (x * z + w * y);
  const yx = 2 * (x * y + w * z);
  const yy = 1 - 2 * (x * x + z * z);
  const yz = 2 * (y * z - w * x);
  const zx = 2 * (x * z - w * y);
  const zy = 2 * (y * z + w * x);
  const zz = 1 - 2 * (x * x + y * y);
  const midX = position.x - travel.x / 2 + xx * box[0] + xy * box[1] + xz * box[2];
  const midY = position.y - travel.y / 2 + yx * box[0] + yy * box[1] + yz * box[2];
  const midZ = position.z - travel.z / 2 + zx * box[0] + zy * box[1] + zz * box[2];
  const { abs } = Math;
  const halfX = abs(xx) * box[3] + abs(xy) * box[4] + abs(xz) * box[5] + abs(travel.x) / 2 + TOUCHING;
  const halfY = abs(yx) * box[3] + abs(yy) * box[4] + abs(yz) * box[5] + abs(travel.y) / 2 + TOUCHING;
  const halfZ = abs(zx) * box[3] + abs(zy) * box[4] + abs(zz) * box[5] + abs(travel.z) / 2 + TOUCHING;
  const at = index * BOUNDS_SIZE;
  bounds[at] = midX - halfX;
  bounds[at + 1] = midY - halfY;
  bounds[at + 2] = midZ - halfZ;
  bounds[at + 3] = midX + halfX;
  bounds[at + 4] = midY + halfY;
  bounds[at + 5] = midZ + halfZ;
}
