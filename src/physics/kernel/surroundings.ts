import { Mesh } from './mesh';
import { scratch } from './memory';
import { offset, rotation, travel } from './separation';
import { Shape } from './shape';
import { Vector } from './vector';

const low = scratch<Vector>();
const high = scratch<Vector>();
const inward = scratch<Vector>();
const point = scratch<Vector>();

/** Lists the triangles of a that may come within `reach` of b, as it makes the reverse of `travel`. */
export function searchAround(mesh: Mesh, b: Shape, reach: f64): void {
  for (let axis: usize = 0; axis < 3; axis++) {
    const along = rotation.row(axis);
    const from = offset.part(axis);
    const move = -travel.part(axis);
    high.setPart(axis, from + max(move, 0) + along.dot(b.farthest(along, point)));
    low.setPart(axis, from + min(move, 0) + along.dot(b.farthest(inward.scaled(along, -1), point)));
  }
  mesh.search(low, high, reach);
}
