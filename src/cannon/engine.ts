import {
  Body,
  ObjectCollisionMatrix,
  Plane,
  Quaternion,
  World as CannonWorld,
  type ArrayCollisionMatrix,
} from 'cannon-es';
import { NOT_FINITE } from '../physics/layout.ts';
import type { Engine, Rigid, Touch } from '../world/engine.ts';
import { eitherIsSolid } from '../world/interest.ts';
import { warnOfTrouble } from '../world/troubles.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import { ObjectBody } from './object-body.ts';
import { InterestBroadphase } from './pairs.ts';
import { RuledSolver } from './solver.ts';
import { GROUND_ID, recordOf, touchOf, type TouchRecord } from './touch-records.ts';
import { restlessOf } from './waking.ts';
import { warnOfSize, warnOfTunnelling } from './warnings.ts';

/** A body that has been still for this long is reported as resting, and for that long, sleeps. */
const SETTLED_SECONDS = 0.1;
const STILL_SECONDS = 0.5;

/** Stock cannon-es as the engine. Between steps it keeps only who sleeps and who touches. */
export class CannonEngine implements Engine {
  private readonly cannon = new CannonWorld({ allowSleep: true });
  private readonly solver: RuledSolver;
  /** A Plane looks along z. */
  private readonly ground = new Body({
    shape: new Plane(),
    quaternion: new Quaternion(-Math.SQRT1_2, 0, 0, Math.SQRT1_2),
    allowSleep: false,
  });
  /** By id, in order. */
  private bodies = new Map<number, ObjectBody>();
  private records: readonly TouchRecord[] = [];

  constructor(private readonly world: World) {
    const { cannon } = this;
    const broadphase = (cannon.broadphase = new InterestBroadphase(cannon));
    cannon.solver = this.solver = new RuledSolver(world, broadphase);
    // The default has a cell for every two bodies. Its types know of no other.
    cannon.collisionMatrix = new ObjectCollisionMatrix() as unknown as ArrayCollisionMatrix;
    cannon.collisionMatrixPrevious = new ObjectCollisionMatrix() as unknown as ArrayCollisionMatrix;
    this.ground.index = 0;
  }

  step(dt: number): void {
    const { world, cannon } = this;
    this.bodies = new Map(solidObjects(world).map((object) => [object.id, this.bodyOf(object)]));
    const bodies = [...this.bodies.values()];
    this.write(bodies, dt);
    warnOfSize(world, bodies);
    const idle = new Set(
      bodies.filter((body) => body.isAsleep || body.type === Body.STATIC).map(({ object }) => object.id),
    );
    cannon.time = world.time;
    cannon.step(dt);
    // Two that are both idle were not tested, and touch as they did.
    const kept = this.records.filter(([a, b]) => (a === GROUND_ID || idle.has(a)) && idle.has(b));
    const found = this.solver.manifolds.map((manifold) => recordOf(manifold, dt));
    this.records = [...kept, ...found.filter((record) => record.every(Number.isFinite))];
    for (const body of bodies) {
      if (body.isRigid) this.read(body, idle.has(body.object.id));
      body.remember();
    }
  }

  touches(): Touch[] {
    return this.records.flatMap((record) => touchOf(this.world, record));
  }

  /** A body that has been disturbed is left out, since it will start afresh like a new one. */
  save(): number[] {
    const known = [...this.bodies.values()].filter(
      (body) => this.world.find(body.object.id) === body.object && !body.isDisturbed,
    );
    return [
      known.length,
      ...known.flatMap(({ object, sleepState, timeLastSleepy }) => [
        object.id,
        sleepState,
        sleepState === Body.SLEEPY ? timeLastSleepy : 0,
      ]),
      ...this.records.flatMap((record) => [record.length, ...record]),
    ];
  }

  restore(saved: ArrayLike<number>): void {
    const numbers = Array.from(saved);
    const [bodies, records] = [new Map<number, ObjectBody>(), [] as TouchRecord[]];
    let at = 1;
    for (; at < 1 + 3 * numbers[0]; at += 3) {
      const body = this.bodyOf(this.world.find(numbers[at]) as WorldObject);
      body.sleepState = numbers[at + 1] as Body['sleepState'];
      body.timeLastSleepy = numbers[at + 2];
      body.remember();
      bodies.set(numbers[at], body);
    }
    for (; at < numbers.length; at += 1 + numbers[at])
      records.push(numbers.slice(at + 1, at + 1 + numbers[at]) as unknown as TouchRecord);
    [this.bodies, this.records] = [bodies, records];
  }

  private bodyOf(object: WorldObject): ObjectBody {
    const body = this.bodies.get(object.id);
    return body?.object === object && body.shape === object.shape ? body : new ObjectBody(object);
  }

  private write(bodies: readonly ObjectBody[], dt: number): void {
    const { world, cannon } = this;
    const touching = new Set(this.records.flatMap(([a, b]) => [a, b]));
    // Not through `addBody`, since their order has to be that of their ids, whatever came and went before.
    cannon.bodies = world.ground ? [this.ground, ...bodies] : [...bodies];
    cannon.constraints = [];
    bodies.forEach((body, index) => {
      body.index = index + 1;
      if (!body.isRigid) return body.writeObstacle(dt);
      const { id, grip } = body.object as Rigid;
      body.allowSleep = touching.has(id);
      if (world.edited || !body.allowSleep || body.isDisturbed) body.wakeUp();
      body.writeRigid(world.loads.get(id));
      if (grip) cannon.addConstraint(body.hold(grip, dt));
    });
    const restless = restlessOf(this.bodies, this.records, (body) => body.isStillFor(STILL_SECONDS));
    for (const body of restless) if (body.isAsleep) body.wakeUp();
    for (const body of bodies) body.sleepTimeLimit = world.rules.sleep && !restless.has(body) ? 0 : Infinity;
  }

  private read(body: ObjectBody, wasAsleep: boolean): void {
    const object = body.object as Rigid;
    if (body.isStillFor(SETTLED_SECONDS)) object.restedAt = this.world.steps;
    if (wasAsleep && body.isAsleep) return;
    if (body.readRigid()) warnOfTunnelling(this.cannon, body);
    else warnOfTrouble(NOT_FINITE, [null, object, object]);
  }
}

/** The rigid objects, and those that any of them may find solid. */
function solidObjects({ objects }: World): WorldObject[] {
  const classes = [...new Set(objects.map(({ objectClass }) => objectClass))];
  const rigid = classes.filter(({ isRigid }) => isRigid);
  const solid = new Set(
    classes.filter((each) => each.isRigid || rigid.some((other) => eitherIsSolid(each, other))),
  );
  return objects.filter(({ objectClass }) => solid.has(objectClass));
}
