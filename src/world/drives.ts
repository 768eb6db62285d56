// Where a world meets its live formulas. The code that works them out is loaded only by a scene that has some.

import type { WorldObject } from './world-object.ts';
import type { World } from './world.ts';

export interface Drives {
  /** The rigid bodies whose `force`, `torque` or `thrust` the last `work` changed. */
  readonly pushed: readonly WorldObject[];
  /** Sets all the values for the coming step. If one is not a number, it sets none, and throws an InputError. */
  work(): void;
  save(): Float64Array;
  /** The objects have been put back already, and the engine has not. */
  restore(saved: Float64Array): void;
}

export const liveCode: { drivesOf?: (world: World) => Drives } = {};
