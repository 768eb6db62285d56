// How an object's mass moves, in SI units. All momenta and energies are worked out from this.

import { Quaternion, Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../maths/trigonometry.ts';
import { massShapeOfObject } from './build.ts';
import { MovingObject, spinOf, velocityOf } from './moving-object.ts';
import { fallTowards } from './pushes.ts';
import { TOUCHES, type WorldObject } from './world-object.ts';

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
const [arm, spin, turned] = [new Vector3(), new Vector3(), new Quaternion()];

export class Motion {
  /** These two are of its centre of mass. */
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  mass = 0;
  gravity = 0;
  /** Its kinetic energy for each kilogram, less half its speed squared. */
  otherEnergy = 0;
  age = 0;
  alive = true;
  touches = 0;

  /** Call it while `borrowing`. `otherEnergy` takes the longest, so it is left as it was unless `withEnergy`. */
  read(object: WorldObject, withEnergy = true): this {
    const { mass, centre } = massShapeOfObject(object);
    this.position.copy(object.position);
    this.velocity.copy(velocityOf(object));
    if (centre.lengthSq() > 0) {
      this.position.add(arm.copy(centre).applyQuaternion(object.quaternion));
      this.velocity.add(spin.copy(spinOf(object)).multiplyScalar(RADIANS_PER_DEGREE).cross(arm));
    }
    this.mass = mass;
    this.gravity = object instanceof MovingObject ? object.gravity : 0;
    this.age = object.age;
    this.alive = object.alive;
    this.touches = object[TOUCHES];
    if (withEnergy) this.otherEnergy = otherEnergyOf(object, this.velocity);
    return this;
  }
}

function otherEnergyOf(object: WorldObject, velocity: Vector3): number {
  if (!(object instanceof MovingObject)) return 0;
  if (object.objectClass.isRigid) {
    const { axes, moments } = massShapeOfObject(object);
    turned.multiplyQuaternions(object.quaternion, axes).conjugate();
    spin.copy(object.spin).multiplyScalar(RADIANS_PER_DEGREE).applyQuaternion(turned);
    return spin.multiply(spin).dot(moments) / 2;
  }
  if (object.resting) return 0;
  // A BouncingBox's velocity is that of its next move, half a step ahead of its position. Its energy is that of now.
  const [x, y, z] = AXES.map((axis) => fallTowards(object, axis, object.world.dt) / 2);
  return (arm.set(x, y, z).add(velocity).lengthSq() - velocity.lengthSq()) / 2;
}
