import { Vector3 } from 'three';
import { Patch, POINT_SIZE } from '../collision/patch.ts';
import { Separation } from '../collision/separation.ts';
import type { Collision } from './detector.ts';
import { travelOf } from './moving-object.ts';

/** Points this much farther apart than the nearest, as a share of the smaller solid's size, still count. */
const NEARLY = 0.02;

const separation = new Separation();
const patch = new Patch();
const STILL = new Vector3();
const normal = new Vector3();

/** Where in the world a collision's solids touch, on the other's surface. Call it while the collision is heard. */
export function contactPointsOf({ object, other, contact }: Collision): Vector3[] {
  // A fast object is far past the spot by now, so it is taken back to where it first touched.
  const past = contact.time > 0 ? 1 - contact.time : 0;
  const position = travelOf(other).clone().sub(travelOf(object)).multiplyScalar(past).add(contact.position);
  const { quaternion, shape } = object;
  separation.find(shape, { position, quaternion }, other.shape, other, STILL, Infinity);

  let axis = 0;
  let mostAgainst = Infinity;
  for (let each = 0; each < separation.count; each++) {
    separation.writeWorldNormal(each, normal);
    if (normal.dot(contact.normal) >= mostAgainst - 1e-9) continue;
    mostAgainst = normal.dot(contact.normal);
    axis = each;
  }
  const size = Math.min(...[shape, other.shape].map(({ box }) => Math.max(box[3], box[4], box[5])));
  patch.find(separation, axis, shape, other.shape, Math.max(separation.gapAfter(axis), 0) + NEARLY * size);
  return Array.from({ length: patch.count }, (_, point) =>
    new Vector3()
      .fromArray(patch.points, point * POINT_SIZE)
      .applyQuaternion(quaternion)
      .add(position),
  );
}
