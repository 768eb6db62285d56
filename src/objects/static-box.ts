import { WorldObject } from '../world/world-object.ts';

/** Stands still until it dies of age. */
export class StaticBox extends WorldObject {}
