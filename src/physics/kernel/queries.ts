// Rays and spheres against colliders, on the broad phase's trees.

import { Collider } from './body';
import { Box } from './bounds';
import { layerCount, layers } from './interest';
import { found } from './layer';
import { List, scratch } from './memory';
import { Mesh, nearby, triangle } from './mesh';
import { distanceFrom } from './nearest';
import { distanceAlong, entryNormal } from './rays';
import { Vector } from './vector';

/** What the caller is to read. */
export const results = new List<f64>();

const point = scratch<Vector>();
const outwards = scratch<Vector>();

/** Lists every collider on a ray, in no order: its body, the distance and the normal. */
export function listAlong(from: Vector, direction: Vector): void {
  found.length = results.length = 0;
  for (let index = 0; index < layerCount; index++) {
    layers.at(index).expect(1);
    layers.at(index).searchAlong(from.pack(), direction.pack());
  }
  for (let index = 0; index < found.length; index++) {
    const collider = found.at(index);
    const distance = distanceAlong(collider.shape, collider.body.placed, from, direction, Infinity);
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
    if (isWithin(found.at(index), centre, radius)) results.push(<f64>found.at(index).body.handle);
}

function isWithin(collider: Collider, centre: Vector, radius: f64): bool {
  const pose = collider.body.placed;
  const mesh = Mesh.of(collider.shape);
  point.unrotated(point.difference(centre, pose.position), pose.quaternion);
  if (!collider.shape.mesh) return distanceFrom(collider.shape, point, outwards) <= radius;
  mesh.search(point, point, radius);
  for (let index = 0; index < nearby.length; index++)
    if (mesh.load(nearby.at(index), triangle) && distanceFrom(triangle, point, outwards) <= radius)
      return true;
  return false;
}
