import { Vector3 } from 'three';
import { Dynamics } from '../dynamics/dynamics.ts';
import type { Grip } from '../dynamics/joint.ts';
import { massShapeOf } from '../dynamics/mass.ts';
import { throughInertia } from '../dynamics/tumble.ts';
import { RADIANS_PER_DEGREE } from '../maths/trigonometry.ts';
import { faceLooking } from '../polyhedron/measures.ts';
import type { Interest, Response } from '../world/contact.ts';
import { MovingObject } from '../world/moving-object.ts';
import type { Values } from '../world/parameter.ts';

/** A solid that tumbles, slides and stacks, with the mass and inertia that its shape and density give it. */
export class RigidBox extends MovingObject {
  static override defaults: Values = { bounciness: 0.2, friction: 0.5 };
  static override collisions: Interest = { RigidBox: 'solid', StaticBox: 'solid', Panel: 'solid' };
  static override state: readonly string[] = ['grip'];
  /** @internal */
  static override responses: readonly Response[] = [...MovingObject.responses, 'solid'];
  /** @internal */
  static override inert: readonly string[] = [];
  /** @internal */
  static override system = Dynamics;

  /** @internal */
  grip: Grip | null = null;

  override get gravity(): number {
    return this.world.gravity;
  }

  /** In kilograms. A subclass may have a parameter of this name instead, which the engine does not read. */
  get mass(): number {
    return massOf(this);
  }

  /** About its centre of mass, in the world's frame. */
  get angularMomentum(): Vector3 {
    const { axes, inertia } = massShapeOf(this.polyhedron, this.shape);
    const spin = this.spin.clone().multiplyScalar(RADIANS_PER_DEGREE * this.density);
    return throughInertia(spin, this.quaternion.clone().multiply(axes), inertia);
  }

  /** While it rests, the index of the face that looks most nearly down. Otherwise null. */
  get face(): number | null {
    return this.resting ? faceTowards(this, -1) : null;
  }

  /** The dynamics moves it, together with all the others. */
  override update(_dt: number): void {}
}

/** @internal The mass that it moves with, whatever a subclass means by `mass`. */
export function massOf({ polyhedron, shape, density }: RigidBox): number {
  return massShapeOf(polyhedron, shape).volume * density;
}

/** @internal The index of the face that looks most nearly up (1) or down (-1). */
export function faceTowards({ polyhedron, quaternion, scale }: RigidBox, up: 1 | -1): number {
  const direction = new Vector3(0, up, 0).applyQuaternion(quaternion.clone().conjugate());
  return faceLooking(polyhedron, scale, direction.toArray());
}
