// Uses every export of "facetworld", and prints what it sees.
import { BouncingBox, createWorld, InputError, loadScene, MovingObject, registerClass } from 'facetworld';
import { RigidBox, StaticBox, WorldObject } from 'facetworld';
import type { Contact, Interest, LoadOptions, ParameterTable, Problem } from 'facetworld';
import type { Scene, Snapshot, World, WorldEvent } from 'facetworld';

const show = (label: string, ...values: unknown[]): void =>
  console.log(label, JSON.stringify(values, (_, value) => (typeof value === 'number' ? +value.toFixed(9) : value)));

class Balloon extends BouncingBox {
  static override parameters: ParameterTable = {
    lift: { type: 'number', unit: 'm/s²', range: [0, 100], default: 12, help: 'Its upward pull.' },
    // Names that a later engine may want for itself.
    mass: { type: 'number', range: [0, 100], default: 2, help: 'Its own idea of mass.' },
    drag: { type: 'number', range: [0, 1], default: 0.01, help: 'The share of its speed that a step takes.' },
  };
  static override state = ['touches'];
  declare lift: number;
  declare mass: number;
  declare drag: number;
  touches = 0;

  override get gravity(): number {
    return this.world.gravity - this.lift;
  }

  override update(dt: number): void {
    super.update(dt);
    this.velocity.multiplyScalar(1 - this.drag);
  }

  override handleCollisionWith(other: WorldObject, dt: number, contact: Contact): boolean | void {
    const { normal, depth, time, position, velocity, otherVelocity } = contact;
    show('contact', other.name, [...normal], depth, time, [...position], [...velocity], [...otherVelocity]);
    const result = super.handleCollisionWith(other, dt, contact);
    show('rebound', [...this.velocity], this.mass);
    if (++this.touches === 3) this.die();
    return result;
  }
}

class Lift extends MovingObject {
  static override defaults = { scale: [3, 0.25, 3] };
  static override stoppedByGround = false;

  override update(dt: number): void {
    this.velocity.y = this.age < 1 ? 0.5 : 0;
    super.update(dt);
  }
}

class Sensor extends WorldObject {
  static override collisions: Interest = { BouncingBox: 'notice' };

  override interestedInCollisionWith(other: WorldObject): boolean {
    return other.name === 'ball' && super.interestedInCollisionWith(other);
  }
}

class Shelf extends StaticBox {
  static override defaults = { scale: [2, 0.5, 2], lifetime: 9, color: '#aa5500' };
}

class Crate extends RigidBox {
  static override state = ['knocks'];
  knocks = 0;

  override handleCollisionWith(other: WorldObject, dt: number, contact: Contact): boolean | void {
    this.knocks++;
    return super.handleCollisionWith(other, dt, contact);
  }
}

for (const [name, type] of Object.entries({ Balloon, Lift, Sensor, Shelf, Crate })) registerClass(name, type);

const options: LoadOptions = {
  file: 'mine.json',
  set: { 'world.gravity': 9 },
  readFile: (path) =>
    path === 'own.off' ? 'OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n' : undefined,
};
const scene: Scene = await loadScene(
  JSON.stringify({
    title: 'Everything',
    objects: [
      { class: 'Shelf', name: 'ceiling', position: [0, 10, 0] },
      { class: 'Balloon', position: [0, 3, 0], lift: 15 },
      { class: 'Sensor', position: [10, 3, 0] },
      { class: 'BouncingBox', name: 'ball', polyhedron: 'own.off', position: [10, 8, 0], spin: [0, 45, 0] },
      { class: 'Lift', position: [20, 1, 0], spin: [0, 10, 0] },
    ],
  }),
  options,
);
show('scene', scene.title, scene.warnings);

const world: World = createWorld(scene);
const heard: string[] = [];
const stop = world.onEvent((event: WorldEvent) => heard.push(`${world.steps} ${event.type} ${event.object.id}`));
const held = world.objects[3].position;
world.step(100);
const made = world.create('BouncingBox', { name: 'made', position: [-10, world.random.between(5, 6), 0], scale: 0.5 });
world.gravity = 8;
world.step();
const snapshot: Snapshot = world.snapshot();
world.step(299);
stop();
show('events', heard);
show('world', world.steps, world.time, world.dt, world.gravity, world.ground !== null, snapshot.steps);
show('held', [...held], world.find(made.id) === made, world.find(1) === undefined);
for (const object of world.objects) {
  const { id, className, name, age, alive, lifetime, scale, color, noticed, bounciness, friction } = object;
  show('object', id, className, name, age, alive, lifetime, scale, color, noticed, bounciness, friction);
  show('pose', [...object.position], [...object.quaternion], object.is('StaticBox'), object.polyhedron.faces.length);
  if (object instanceof MovingObject) show('motion', [...object.velocity], [...object.spin], object.resting);
}
const hash = world.hash();
world.restore(snapshot);
world.step(299);
show('rewound', world.hash() === hash, hash.length);

// Only what any true solver gives.
const rigid = createWorld(
  await loadScene(`{ "objects": [
    { "class": "StaticBox", "position": [0, 1, 0], "scale": [9, 1, 9] },
    { "class": "Crate", "position": [0, 4, 0], "density": 500 }
  ] }`),
);
const crate = rigid.objects[1] as Crate;
crate.spin.set(0, 90, 0);
const { mass, angularMomentum, gravity } = crate;
show('crate', Math.round(mass), Math.round(angularMomentum.y), gravity);
rigid.step(400);
show('landed', crate.position.y.toFixed(1), crate.resting, crate.knocks > 0, typeof crate.face);
crate.position.set(20, 3, 0);
crate.velocity.set(0, 1, 0);
rigid.step(400);
show('moved', crate.position.x.toFixed(0), crate.position.y.toFixed(1), crate.resting);

try {
  await loadScene('{ "objects": [\n{ "class": "StaticBox", "lifetme": 3 }] }', { file: 'bad.json' });
} catch (error) {
  const problems: readonly Problem[] = error instanceof InputError ? error.problems : [];
  show('refused', problems.map(({ severity, file, line }) => [severity, file, line]));
}
