import { Vector3 } from 'three';
import { TOUCHING } from '../collision/pose.ts';
import { Random } from '../maths/random.ts';
import { Detector, type Collision } from './detector.ts';
import { checkOptions, type ObjectOptions } from './options.ts';
import { place, type Placement } from './placement.ts';
import { buildObject, followRules, type Recipe } from './recipe.ts';
import { Roster } from './roster.ts';
import type { Ground, Rules } from './rules.ts';
import { hashOf, restore, snapshotOf, type Snapshot } from './snapshot.ts';
import type { WorldObject } from './world-object.ts';

export const MAX_OBJECTS = 250_000;

export type WorldEvent = Collision | { readonly type: 'death'; readonly object: WorldObject };

/** Something that steps many objects together, between their updates and collision detection. */
export interface System {
  /** In the last step: the pairs that were its business, that it tested, and that touched. */
  readonly pairs: { readonly possible: number; readonly tested: number; readonly touched: number };
  /** Returns the collisions that it dealt with, to be delivered with the rest. */
  step(dt: number): readonly Collision[];
  /** Every cache that affects a later step. */
  save(): Float64Array;
  restore(saved: Float64Array): void;
}

/** Changes the world between steps, as a scene's edits do. Snapshots hold its state, which it never alters in place. */
export interface Director {
  state: unknown;
  direct(): void;
}

const UP = new Vector3(0, 1, 0);
const ORIGIN = new Vector3();

/** The clock, life and death, and the delivery of collisions. */
export class World {
  steps = 0;
  readonly random: Random;
  /** @internal */
  rules: Rules;
  /** @internal */
  readonly roster = new Roster();
  /** @internal */
  nextId = 0;
  /** @internal Whether rules or objects have been changed from outside since the last step. */
  edited = false;
  /** @internal When `dt` last changed. Counting on from there keeps rounding from building up. */
  epoch = { steps: 0, time: 0 };
  /** @internal */
  readonly systems: System[] = [];
  /** @internal */
  readonly detector = new Detector();

  /** @internal */
  director: Director | null = null;
  /** @internal By topic: where the run is not what its scene asked for. It is a new map whenever one is added. */
  warnings: ReadonlyMap<string, string> = new Map();

  private watched: readonly WorldObject[] | null = null;
  private readonly listeners = new Set<(event: WorldEvent) => void>();
  private readonly deathListeners = new Set<(object: WorldObject) => void>();

  /** @internal Worlds come from `createWorld`. */
  constructor(rules: Rules) {
    this.rules = rules;
    this.random = new Random(rules.seed);
  }

  /** The living, in order of id. It is a new array whenever one joins or leaves. */
  get objects(): readonly WorldObject[] {
    return this.roster.objects;
  }

  /** @internal Created, and due to join at the next step. */
  get pending(): readonly WorldObject[] {
    return this.roster.pending;
  }

  /** Seconds per step. */
  get dt(): number {
    return this.rules.step;
  }

  get time(): number {
    return this.epoch.time + (this.steps - this.epoch.steps) * this.rules.step;
  }

  get gravity(): number {
    return this.rules.gravity;
  }

  set gravity(gravity: number) {
    this.setRules({ ...this.rules, gravity });
    this.edited = true;
  }

  get ground(): Ground | null {
    return this.rules.ground;
  }

  /** @internal In the last step: the pairs that interest ruled out, that were tested, and that touched. */
  get pairs(): Detector['pairs'] {
    const total = { ...this.detector.pairs };
    for (const { pairs } of this.systems) {
      total.ruledOut = Math.max(total.ruledOut - pairs.possible, 0);
      total.tested += pairs.tested;
      total.touched += pairs.touched;
    }
    return total;
  }

  private get isFull(): boolean {
    return this.roster.size >= MAX_OBJECTS;
  }

  /** @internal For what goes on without the object if there is none. It leaves a warning then. */
  hasRoomFor(className: string): boolean {
    if (!this.isFull) return true;
    this.warn(
      'full',
      `at ${this.time.toFixed(2)} s a ${className} was left out, since a world holds at most 250,000 objects. ` +
        'Give them a lifetime, or make fewer.',
    );
    return false;
  }

  /** @internal The first warning on a topic stands for the rest. */
  warn(topic: string, message: string): void {
    if (!this.warnings.has(topic)) this.warnings = new Map(this.warnings).set(topic, message);
  }

  /** The living object with this id. */
  find(id: number): WorldObject | undefined {
    return this.roster.find(id);
  }

  /** Makes an object, which joins at the next step. */
  create(className: string, options: ObjectOptions = {}): WorldObject {
    const objectClass = this.rules.classes.get(className);
    if (objectClass) checkOptions(objectClass, options);
    const { name = null, position, rotation, velocity, spin, ...overrides } = options;
    return this.add({ className, name, overrides, entry: null }, { position, rotation, velocity, spin });
  }

  /** Hears of every collision and death. Returns a function that stops listening. */
  onEvent(listener: (event: WorldEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** @internal Hears of deaths alone. Unlike `onEvent`, it does not make the world describe every contact. */
  onDeath(listener: (object: WorldObject) => void): () => void {
    this.deathListeners.add(listener);
    return () => void this.deathListeners.delete(listener);
  }

  /** @internal */
  get isListenedTo(): boolean {
    return this.listeners.size > 0;
  }

  step(count = 1): void {
    for (let done = 0; done < count; done++) {
      const { dt } = this;
      this.steps++;
      this.roster.admit();
      this.updateObjects(dt);
      this.removeDead();
      const solved = this.systems.flatMap((system) => system.step(dt));
      this.edited = false;
      if (this.watched !== this.objects) this.detector.watch((this.watched = this.objects));
      this.deliver(this.detector.detect().concat(solved), dt);
      if (this.ground) this.meetGround(dt);
      this.removeDead();
      this.director?.direct();
    }
  }

  /** Sixteen hex digits that stand for the whole state. */
  hash(): string {
    return hashOf(this.snapshot());
  }

  snapshot(): Snapshot {
    return snapshotOf(this);
  }

  restore(snapshot: Snapshot): void {
    restore(this, snapshot);
  }

  /** @internal */
  add(recipe: Recipe, placement: Placement): WorldObject {
    if (this.isFull) {
      throw new RangeError('A world holds at most 250,000 objects. Give them a lifetime, or make fewer.');
    }
    const object = this.construct(recipe, this.nextId);
    this.nextId++;
    object.bornAt = this.time;
    place(object, placement);
    this.roster.pending.push(object);
    return object;
  }

  /** @internal */
  construct(recipe: Recipe, id: number): WorldObject {
    const object = buildObject(this, recipe, id);
    const { system } = object.objectClass.type;
    if (system && !this.systems.some((each) => each instanceof system)) this.systems.push(new system(this));
    return object;
  }

  /** @internal Only objects whose class or solid may have changed hear of it, and only then is `objects` new. */
  setRules(rules: Rules): void {
    const old = this.rules;
    if (rules.step !== old.step) this.epoch = { steps: this.steps, time: this.time };
    this.rules = rules;
    if (rules.classes === old.classes && rules.solids === old.solids) return;
    for (const object of this.objects) followRules(object, old, rules);
    for (const object of this.pending) followRules(object, old, rules);
    this.roster.renew();
  }

  private updateObjects(dt: number): void {
    const { objects, time } = this;
    for (let index = 0; index < objects.length; index++) {
      const object = objects[index];
      if (!object.alive) continue;
      object.update(dt);
      // Counted in steps, with a little slack, so that rounding cannot shift the step of a death.
      if (object.lifetime !== null && (time - object.bornAt) / dt > object.lifetime / dt + 1e-6) object.die();
    }
  }

  private deliver(collisions: Collision[], dt: number): void {
    collisions.sort((a, b) => a.object.id - b.object.id || a.other.id - b.other.id);
    let satisfied: WorldObject | null = null;
    for (const collision of collisions) {
      const { object, other, contact } = collision;
      if (!object.alive || object === satisfied) continue;
      this.emit(collision);
      if (object.handleCollisionWith(other, dt, contact) === false) satisfied = object;
    }
  }

  /** Comes last, so that a fast box which a shelf has turned back is not also below the ground. */
  private meetGround(dt: number): void {
    this.detector.forEachNearGround((object) => {
      const depth = object.shape.reachAgainst(UP, object.quaternion, ORIGIN) - object.position.y;
      if (object.alive && depth >= -TOUCHING) object.touchGround(dt, depth);
    });
  }

  private removeDead(): void {
    for (const object of this.roster.removeDead()) {
      for (const listener of this.deathListeners) listener(object);
      this.emit({ type: 'death', object });
    }
  }

  private emit(event: WorldEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
