import { quantityOf, springEnergyOf } from '../../scene/live/quantities.ts';
import type { MovingObject } from '../../world/moving-object.ts';

/** Energies are per kilogram. */
export const MOTION_KEYS = ['height', 'speed', 'kinetic', 'potential', 'energy'] as const;

/** In joules. A spring between two rigid bodies gives each half, so that their energies add up. */
function shareOfSprings(object: MovingObject): number {
  let energy = 0;
  for (const joint of object.objectClass.isRigid ? object.world.joints.of(object) : [])
    energy += springEnergyOf(joint) / (joint.a.objectClass.isRigid && joint.b?.objectClass.isRigid ? 2 : 1);
  return energy;
}

/** In the order of MOTION_KEYS. */
export function readMotion(object: MovingObject): number[] {
  const mass = quantityOf(object, 'mass');
  const kinetic = quantityOf(object, 'kinetic') / mass;
  const potential = (quantityOf(object, 'potential') + shareOfSprings(object)) / mass;
  return [quantityOf(object, 'y'), quantityOf(object, 'speed'), kinetic, potential, kinetic + potential];
}
