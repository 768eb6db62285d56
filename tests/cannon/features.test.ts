import { expect, test, vi } from 'vitest';
import { createWorld, loadScene, registerClass, RigidBox } from '../../src/index.ts';
import { Session } from '../../src/ui/session/session.ts';
import { engines } from '../../src/world/engine.ts';
import { fixed, G, lowestOf, posesOf, rigid, ringsFile, trace, WEIGHTLESS } from '../physics/measures.ts';
import { expectShare, expectWithin } from '../physics/outcomes.ts';
import { DT, eventsOf, worldOf } from '../worlds.ts';
import { cannonWorld, ENGINE, warningsOf } from './scenes.ts';

const cubeAt = (y, more) => rigid({ position: [0, y, 0], ...more });
const SWITCH = { set: ['world', 'engine'], value: ENGINE };

test.each([
  ['the scene', { world: { engine: ENGINE } }, {}],
  ['a setting', {}, { 'world.engine': ENGINE }],
  ['an edit', { edits: [{ step: 2, ...SWITCH }] }, {}],
])('it is loaded when %s names it, and not before', async (_, more, set) => {
  engines.clear();
  await worldOf({ objects: [cubeAt(5)] });
  expect([...engines.keys()]).toEqual([]);
  const world = createWorld(await loadScene(JSON.stringify({ objects: [cubeAt(5)], ...more }), { set }));
  world.step(4);
  expect(world.engine).toBeInstanceOf(engines.get(ENGINE));
  expectWithin(world.objects[0].velocity.y, -4 * G * DT, 1e-5);
});

test('interest may be one-sided: a feather is knocked away, and the cube goes on as if alone', async () => {
  const world = await cannonWorld({
    world: WEIGHTLESS,
    classes: { Feather: { extends: 'RigidBox' }, RigidBox: { collisions: { Feather: 'ignore' } } },
    objects: [rigid({ velocity: [3, 0, 0] }), { class: 'Feather', position: [2.5, 0, 0] }],
  });
  const events = eventsOf(world);
  world.step(30);
  expect([...world.objects[0].velocity, ...world.objects[0].spin].map(Math.abs)).toEqual([3, 0, 0, 0, 0, 0]);
  expect(world.objects[1].velocity.x).toBeGreaterThan(2.9);
  expect(new Set(events.map(({ id }) => id))).toEqual(new Set([1]));
});

test('a class decides in code what it collides with, and how it falls', async () => {
  class Picky extends RigidBox {
    get gravity() {
      return 2 * G;
    }
    interestedInCollisionWith(other) {
      return other.name === 'lower';
    }
  }
  registerClass('Picky', Picky);
  const shelf = (name, y) => fixed({ name, position: [0, y, 0], scale: [3, 0.5, 3] });
  const world = await cannonWorld({
    objects: [{ class: 'Picky', position: [0, 8, 0] }, shelf('upper', 5), shelf('lower', 2)],
  });
  world.step();
  expectWithin(world.objects[0].velocity.y, -2 * G * DT, 1e-9);
  world.step(120);
  expectWithin(world.objects[0].position.y, 3.5, 0.01);
});

test('the pairs that are not solid are swept along its moves', async () => {
  const world = await cannonWorld({
    world: WEIGHTLESS,
    classes: { RigidBox: { collisions: { StaticBox: 'die' } } },
    objects: [rigid({ scale: 0.1, velocity: [300, 0, 0] }), fixed({ position: [7.5, 0, 0], scale: 0.1 })],
  });
  const events = eventsOf(world);
  world.step(3);
  expect(events.map(({ step, type }) => [step, type])).toEqual([
    [2, 'collision'],
    [2, 'death'],
  ]);
});

test('a touch lasts through sleep and carries the weight, and a stack falls when its shelf dies of age', async () => {
  const world = await cannonWorld({
    objects: [fixed({ position: [0, 2, 0], scale: [3, 1, 3], lifetime: 2 }), cubeAt(4), cubeAt(6)],
  });
  world.step(30);
  const heard = [];
  world.onTouch(({ type, object, other }) => heard.push([type, object.id, other?.id]));
  world.step(89);
  const [, lower, upper] = world.objects;
  expect([heard, upper.velocity.y]).toEqual([[], 0]);
  const { normal, points } = world.engine.touches(true).find(({ b }) => b === upper);
  expectWithin(normal.y, 1, 1e-4);
  expectShare(
    points.reduce((sum, { impulse }) => sum + impulse, 0),
    upper.mass * G * DT,
    0.02,
  );
  world.step(150);
  expect(heard).toContainEqual(['end', 1, 0]);
  expect(heard).toContainEqual(['begin', 1, undefined]);
  expectWithin(lower.position.y, 1, 0.01);
  expectWithin(upper.position.y, 3, 0.01);
});

test('a mover carries what rests on it', async () => {
  const world = await cannonWorld({
    classes: { RigidBox: { collisions: { MovingObject: 'solid' } } },
    objects: [
      { class: 'MovingObject', position: [0, 2, 0], scale: [3, 1, 3], velocity: [1, 0.02, 0] },
      cubeAt(4),
    ],
  });
  world.step(120);
  const [platform, cube] = world.objects;
  expect(cube.velocity.distanceTo(platform.velocity)).toBeLessThan(0.005);
  expectWithin(cube.position.y - platform.position.y, 2, 0.005);
});

test('the hand lifts a sleeper by a corner, and lets it go', async () => {
  const edits = [
    { step: 60, hold: 0, at: [1, 1, 1], to: [3, 6, 0] },
    { step: 240, hold: 0 },
  ];
  const world = await cannonWorld({ objects: [cubeAt(1)], edits });
  const [cube] = world.objects;
  world.step(240);
  const corner = cube.position.clone().set(1, 1, 1).applyQuaternion(cube.quaternion).add(cube.position);
  expect(corner.distanceTo({ x: 3, y: 6, z: 0 })).toBeLessThan(0.05);
  world.step(240);
  expectWithin(lowestOf(cube), 0, 0.01);
});

const BUSY = {
  objects: [
    fixed({ position: [0, 1, 0], scale: [2, 1, 2], lifetime: 1.2 }),
    cubeAt(3),
    cubeAt(6, { polyhedron: 'tetrahedron', rotation: [10, 20, 30], lifetime: 1.8 }),
    rigid({ position: [6, 1, 0] }),
    rigid({ position: [-6, 1, 0] }),
  ],
  edits: [
    { step: 50, add: rigid({ position: [6, 4, 0.5], scale: [0.5, 0.3, 0.7], spin: [40, 0, 90] }) },
    { step: 60, change: 4, to: rigid({ position: [-6, 2, 0], scale: 0.5 }) },
    { step: 80, hold: 3, at: [1, 0, 0], to: [8, 3, 0] },
    { step: 100, remove: 1 },
  ],
};

test('a restored world, also a fresh one, goes on exactly as the original, and snapshots change nothing', async () => {
  const scene = await loadScene(JSON.stringify({ ...BUSY, world: { engine: ENGINE } }));
  const [plain, watched, fresh] = [1, 2, 3].map(() => createWorld(scene));
  const snapshots = trace(watched, 2, () => watched.snapshot());
  const end = watched.hash();
  plain.onTouch(() => {});
  plain.step(120);
  expect(plain.hash()).toBe(end);
  for (const [world, step] of [
    [fresh, 45],
    [watched, 100],
    [watched, 60],
    [fresh, 73],
    [watched, 10],
  ]) {
    world.restore(snapshots[step]);
    expect(world.snapshot().parts.engine).toEqual(snapshots[step].parts.engine);
    world.step(120 - step);
    expect(world.hash()).toBe(end);
  }
});

test('a sleeper that code has moved wakes, also after a rewind', async () => {
  const world = await cannonWorld({ objects: [cubeAt(1)] });
  world.step(60);
  world.objects[0].position.y = 9;
  const snapshot = world.snapshot();
  for (let round = 0; round < 2; round++) {
    world.step(6);
    expectWithin(world.objects[0].velocity.y, -6 * G * DT, 1e-9);
    world.restore(snapshot);
  }
});

test('the engine can be switched in a run, and that undone and redone', async () => {
  await cannonWorld({ objects: [] });
  const scene = { objects: BUSY.objects };
  const session = new Session(await loadScene(JSON.stringify(scene)));
  const runTo = (step) => {
    while (session.world.steps < step) session.step();
    return session.world.hash();
  };
  runTo(30);
  const poses = posesOf(session.world.objects);
  session.edit(SWITCH);
  expect(posesOf(session.world.objects)).toEqual(poses);
  const switched = runTo(70);
  session.undo();
  const own = await worldOf(scene);
  own.step(70);
  expect(runTo(70)).toBe(own.hash());
  expect(own.hash()).not.toBe(switched);
  session.redo();
  expect(runTo(70)).toBe(switched);
  session.edit({ set: SWITCH.set });
  runTo(200);
  expectWithin(session.world.find(1).position.y, 1, 0.01);
});

test.each([
  [/hundredth of its mass/, { objects: [cubeAt(1, { density: 1 }), cubeAt(3)] }],
  [/as long as it is thick/, { objects: [cubeAt(5, { scale: [1e-4, 1, 1e-4] })] }],
  [/no friction/, { world: WEIGHTLESS, objects: [rigid(), rigid({ position: [1.9, 0, 0] })] }],
  [
    /pass through a StaticBox/,
    {
      objects: [
        cubeAt(9, { scale: 0.1, velocity: [0, -90, 0] }),
        fixed({ position: [0, 5, 0], scale: [3, 0.1, 3] }),
      ],
    },
  ],
  [
    /has 128 corners/,
    {
      polyhedra: {
        'coin.csv': ringsFile(64, [
          [1, -0.1],
          [1, 0.1],
        ]),
      },
      objects: [cubeAt(0.1, { polyhedron: 'coin.csv' })],
    },
  ],
  [
    /cannot share/,
    {
      classes: {
        RigidBox: { collisions: { BouncingBox: 'solid' } },
        BouncingBox: { collisions: { RigidBox: 'bounce' } },
      },
      objects: [cubeAt(1), { class: 'BouncingBox', position: [0, 3.01, 0] }],
    },
  ],
])('what it cannot do gets one warning that names it: %s', async (pattern, scene) => {
  const world = await cannonWorld(scene);
  world.step(10);
  expect(warningsOf(world)).toEqual([expect.stringMatching(pattern)]);
  expect(warningsOf(world)[0]).toContain(ENGINE);
});

test('neither NaN nor console noise comes of bad numbers or a huge overlap', async () => {
  const spies = ['log', 'warn', 'error'].map((method) => vi.spyOn(console, method));
  const world = await cannonWorld({
    objects: [cubeAt(500, { scale: 400 }), cubeAt(600, { scale: 400 }), rigid({ position: [9000, 5, 0] })],
  });
  const cube = world.objects[2];
  world.step();
  cube.velocity.x = NaN;
  cube.density = -1;
  world.step();
  cube.applyForce([1e300, 0, 0]);
  world.step(2);
  expect(posesOf(world.objects).flat().every(Number.isFinite)).toBe(true);
  expect([cube.position.x, cube.density]).toEqual([9000, 1000]);
  expect([...world.warnings.keys()]).toEqual(['numbers', 'finite']);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
