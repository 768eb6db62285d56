// Rays and spheres against colliders, on the broad phase's trees.

import { Collider } from './body';
import { Box } from './bounds';
import { layerCount, layers } from './interest';
import { found } from './layer';
import { List, scratch } from './memory';
import { Shape, ShapeKind } from './shape';
import { Pose, Vector } from './vector';

/** What the caller is to read. */
export const results = new List<f64>();
/** Of the face that `distanceAlong` last went in by, in the world. */
export const entryNormal = scratch<Vector>();

const start = scratch<Vector>();
const path = scratch<Vector>();
const side = scratch<Vector>();
const corner = scratch<Vector>();

/** In lengths of `direction`. It is infinite for a miss, and negative from inside. */
export function distanceAlong(shape: Shape, pose: Pose, from: Vector, direction: Vector): f64 {
  start.unrotated(start.difference(from, pose.position), pose.quaternion);
  path.unrotated(direction, pose.quaternion);
  if (shape.kind === ShapeKind.Plane) {
    entryNormal.set(0, 1, 0);
    return start.y < 0 ? -1 : path.y < 0 ? -start.y / path.y : Infinity;
  }
  let entry = -Infinity;
  let exit = Infinity;
  for (let index = 0; index < shape.faceCount; index++) {
    const face = shape.face(index);
    const height = face.normal.dot(start) - face.offset;
    const rise = face.normal.dot(path);
    if (height > 0 && rise >= 0) return Infinity;
    if (rise > 0) exit = min(exit, -height / rise);
    else if (rise < 0 && height / -rise > entry) {
      entry = height / -rise;
      entryNormal.rotated(face.normal, pose.quaternion);
    }
  }
  return entry <= exit ? entry : Infinity;
}

/** Lists every collider on a ray, in no order: its body, the distance and the normal. */
export function listAlong(from: Vector, direction: Vector): void {
  // Never quite along an axis, which would multiply 0 by infinity.
  const inverse = f32x4.div(f32x4.splat(1), f32x4.add(direction.pack(), f32x4.splat(1e-20)));
  found.length = results.length = 0;
  for (let index = 0; index < layerCount; index++) {
    layers.at(index).expect(1);
    layers.at(index).searchAlong(from.pack(), inverse);
  }
  for (let index = 0; index < found.length; index++) {
    const collider = found.at(index);
    const distance = distanceAlong(collider.shape, collider.body.placed, from, direction);
    if (!(distance < Infinity)) continue;
    results.push(<f64>collider.body.handle);
    results.push(distance);
    results.push(entryNormal.x);
    results.push(entryNormal.y);
    results.push(entryNormal.z);
  }
}

/** Lists the body of every collider that a sphere touches, in no order. */
export function listWithin(centre: Vector, radius: f64): void {
  const low = Box.low(centre.x - radius, centre.y - radius, centre.z - radius);
  const high = Box.high(centre.x + radius, centre.y + radius, centre.z + radius);
  found.length = results.length = 0;
  for (let index = 0; index < layerCount; index++) {
    layers.at(index).expect(1);
    layers.at(index).search(low, high);
  }
  for (let index = 0; index < found.length; index++)
    if (distanceFrom(found.at(index), centre) <= radius) results.push(<f64>found.at(index).body.handle);
}

/** The nearest point of a hull lies on a face that looks towards the point: within it, or on one of its sides. */
function distanceFrom(collider: Collider, point: Vector): f64 {
  const shape = collider.shape;
  const pose = collider.body.placed;
  start.unrotated(start.difference(point, pose.position), pose.quaternion);
  if (shape.kind === ShapeKind.Plane) return max(start.y, 0);
  let nearest = Infinity;
  for (let index = 0; index < shape.faceCount; index++) {
    const face = shape.face(index);
    const height = face.normal.dot(start) - face.offset;
    if (height <= 0) continue;
    let isOver = true;
    const end = shape.firstCorner(index + 1);
    for (let next = shape.firstCorner(index), last = end - 1; next < end; last = next++) {
      side.difference(shape.corner(next), shape.corner(last));
      corner.difference(start, shape.corner(last));
      if (path.cross(side, face.normal).dot(corner) > 0) isOver = false;
      nearest = min(
        nearest,
        corner.addScaled(side, -max(min(corner.dot(side) / side.dot(side), 1), 0)).length(),
      );
    }
    if (isOver) return height;
  }
  return nearest < Infinity ? nearest : 0;
}
