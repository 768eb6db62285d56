import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import type { ParameterTable, Values } from '../world/parameter.ts';
import { PLACEMENT_PARAMETERS, shaken, type Jitter } from '../world/placement.ts';
import { plainRecipe, type Recipe } from '../world/recipe.ts';
import { WorldObject } from '../world/world-object.ts';

const { position, velocity, spin } = PLACEMENT_PARAMETERS;
const scratch = new Vector3();

/** Makes objects of a class at a steady rate, the first of them in its first step. */
export class Emitter extends WorldObject {
  static override parameters: ParameterTable = {
    emits: {
      type: 'class',
      default: 'BouncingBox',
      help: 'The class that it makes. Give that class a lifetime.',
    },
    rate: {
      type: 'number',
      unit: '/s',
      range: [0, 10_000],
      usual: [0, 100],
      default: 2,
      live: true,
      help: 'How many it makes a second.',
    },
    offset: { ...position, usual: [-10, 10], help: 'Where they start, from the emitter. It turns with it.' },
    launch: { ...velocity, help: 'Their starting velocity. It turns with the emitter.' },
    launchSpin: { ...spin, help: 'Their starting spin.' },
    jitter: { type: 'jitter', default: [0, 0, 0], help: 'How much they differ from each other, at random.' },
  };
  static override defaults: Values = { polyhedron: 'octahedron', scale: [0.3, 0.3, 0.3], color: '#f6b73c' };
  static override state: readonly string[] = ['due'];

  declare emits: string;
  declare rate: number;
  declare offset: Triple;
  declare launch: Triple;
  declare launchSpin: Triple;
  declare jitter: Jitter;
  /** How many it owes. Null before its first step. */
  private due: number | null = null;
  private product: Recipe | null = null;

  override update(dt: number): void {
    const { world, quaternion } = this;
    if (this.rate === 0 || !world.rules.classes.has(this.emits)) return;
    if (this.product?.className !== this.emits) this.product = plainRecipe(this.emits);
    for (this.due = this.due === null ? 1 : this.due + this.rate * dt; this.due > 1 - 1e-9; this.due--) {
      if (!world.hasRoomFor(this.emits)) continue;
      const start = {
        position: scratch.fromArray(this.offset).applyQuaternion(quaternion).add(this.position).toArray(),
        velocity: scratch.fromArray(this.launch).applyQuaternion(quaternion).toArray(),
        spin: this.launchSpin,
      };
      world.add(this.product, shaken(start, this.jitter, world.random));
    }
  }
}
