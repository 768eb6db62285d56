import type { Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../../maths/trigonometry.ts';
import { BouncingBox } from '../../objects/bouncing-box.ts';
import { massOf, RigidBox } from '../../objects/rigid-box.ts';
import { massShapeOfObject } from '../../world/build.ts';
import type { MovingObject } from '../../world/moving-object.ts';

/** Energies are per kilogram. */
export const MOTION_KEYS = ['height', 'speed', 'kinetic', 'potential', 'energy'] as const;

/** The height and velocity of its mass, and the energy of each kilogram's spin about that. */
function motionOf(object: MovingObject): { height: number; velocity: Vector3; spinEnergy: number } {
  const { world, position, gravity } = object;
  const velocity = object.velocity.clone();
  if (!(object instanceof RigidBox)) {
    // A BouncingBox's velocity is that of its next move, which is half a step ahead of its position.
    if (object instanceof BouncingBox && !object.resting) velocity.y += (gravity * world.dt) / 2;
    return { height: position.y, velocity, spinEnergy: 0 };
  }
  const arm = massShapeOfObject(object).centre.clone().applyQuaternion(object.quaternion);
  const spin = object.spin.clone().multiplyScalar(RADIANS_PER_DEGREE);
  const spinEnergy = object.angularMomentum.dot(spin) / 2 / massOf(object);
  return { height: position.y + arm.y, velocity: velocity.add(spin.cross(arm)), spinEnergy };
}

/** In joules. A spring between two rigid bodies gives each half, so that their energies add up. */
function springEnergyOf(object: MovingObject): number {
  let energy = 0;
  for (const joint of object.objectClass.isRigid ? object.world.joints.all : []) {
    if (joint.type !== 'spring' || (joint.a !== object && joint.b !== object)) continue;
    const share = joint.a.objectClass.isRigid && joint.b?.objectClass.isRigid ? 0.5 : 1;
    energy += (share * (joint.settings.stiffness ?? 0) * (joint.length - joint.restLength) ** 2) / 2;
  }
  return energy;
}

/** In the order of MOTION_KEYS. */
export function readMotion(object: MovingObject): number[] {
  const { height, velocity, spinEnergy } = motionOf(object);
  const kinetic = velocity.lengthSq() / 2 + spinEnergy;
  const potential = object.gravity * height + springEnergyOf(object) / massShapeOfObject(object).mass;
  return [height, velocity.length(), kinetic, potential, kinetic + potential];
}
