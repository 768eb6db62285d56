import { CUSTODY, FREE, HELD, plainFall } from '../world/custody.ts';
import type { Interest } from '../world/contact.ts';
import { MovingObject } from '../world/moving-object.ts';
import type { Values } from '../world/parameter.ts';

/** Falls, and bounces off StaticBoxes and the ground. */
export class BouncingBox extends MovingObject {
  static override defaults: Values = { bounciness: 0.9, friction: 0.5 };
  static override collisions: Interest = { StaticBox: 'bounce' };
  static override stoppedByGround = true;
  /** @internal Nothing but its `spin` turns it. */
  static override inert: readonly string[] = ['centreOfMass', 'rollingFriction', 'torque'];

  /** @internal A subclass may fall in a way of its own, so only this class is stepped in a batch. */
  override [CUSTODY] = this.constructor === BouncingBox ? FREE : HELD;

  override get gravity(): number {
    return this.world.gravity;
  }

  override update(dt: number): void {
    super.update(dt);
    this.velocity.y -= this.gravity * dt;
  }
}

plainFall.update = BouncingBox.prototype.update;
