import type { Vector3 } from 'three';
import type { Collision } from './detector.ts';

/** Where in the world a collision's solids touch. Call it while the collision is being heard. */
export function contactPointsOf({ object, contact }: Collision): Vector3[] {
  const reach = object.shape.reachAgainst(contact.normal, object.quaternion, { x: 0, y: 0, z: 0 });
  return [contact.position.clone().addScaledVector(contact.normal, contact.depth - reach)];
}
