import { describe, expect, test } from 'vitest';
import { createWorld, InputError, loadScene } from '../../../src/index.ts';
import { DT, worldOf } from '../../worlds.ts';
import { ENGINES, farthestFrom, jumble, read, record, SPACE } from './scenes.ts';

const BOB = { class: 'RigidBox', name: 'bob', mass: 1, scale: 0.5 };
const alone = (bob, rest = {}) => worldOf({ world: SPACE, objects: [{ ...BOB, ...bob }], ...rest });

describe.each([
  ['a rigid body', 'RigidBox', 'facetworld', 0.002],
  // These two have their velocity half a step from their place, which shifts the phase by as much.
  ['a BouncingBox', 'BouncingBox', 'facetworld', 0.02],
  ['a body under cannon-es', 'RigidBox', 'cannon-es', 0.02],
])('%s', (_, className, engine, tolerance) => {
  const pushed = (bob) => alone({ class: className, ...bob }, { world: { ...SPACE, engine } });

  test('swings as cos ωt under -k x, and is as wide after a minute', async () => {
    const world = await pushed({ position: [1, 0, 0], force: ['=-4 * bob.x', 0, 0] });
    const places = record(world, 'bob.x', 3600);
    expect(farthestFrom(places.slice(0, 600), (step) => Math.cos(2 * step * DT))).toBeLessThan(tolerance);
    expect(Math.max(...places.slice(-200))).toBeCloseTo(1, 3);
  });

  test('slows as exp(-c t / m) under -c v', async () => {
    const world = await pushed({ velocity: [0, 0, 1], force: [0, 0, '=-bob.vz'] });
    expect(farthestFrom(record(world, 'bob.vz', 120), (step) => Math.exp(-step * DT))).toBeLessThan(4e-4);
  });

  test('gets the whole impulse of a thrust that lasts a second, along its own axis', async () => {
    const world = await pushed({ rotation: [0, 0, 90], thrust: ['=time < 1 ? 6 * time : 0', 0, 0] });
    world.step(90);
    expect(read(world, 'bob.py')).toBeCloseTo(3, 5);
  });
});

test.each([1, 2, 3])(
  'a damped oscillator driven at %d rad/s settles to the amplitude and phase of theory',
  async (w) => {
    const force = [`=cos(${w} * time * 180 / pi) - 4 * bob.x - 0.8 * bob.vx`, 0, 0];
    const world = await alone({ force });
    world.step(1800);
    const [amplitude, lag] = [1 / Math.hypot(4 - w * w, 0.8 * w), Math.atan2(0.8 * w, 4 - w * w)];
    const theory = (step) => amplitude * Math.cos(w * (30 + step * DT) - lag);
    expect(farthestFrom(record(world, 'bob.x', 400), theory) / amplitude).toBeLessThan(0.002);
  },
);

test('a strong damping does not ring, and a bounce is not taken to go on', async () => {
  const damped = await alone({ velocity: [1, 0, 0], force: ['=-100 * bob.vx', 0, 0] });
  expect(Math.abs(record(damped, 'bob.vx', 60).at(-1))).toBeLessThan(1e-6);
  const world = await worldOf({
    objects: [
      { ...BOB, bounciness: 1, position: [0, 2, 0] },
      { ...BOB, name: 'gauge', position: [9, 1e3, 0], force: ['=bob.vy', 0, 0] },
    ],
  });
  const speeds = record(world, 'gauge.vx', 60);
  const strongest = Math.max(...speeds.slice(1).map((speed, step) => (speed - speeds[step]) / DT));
  expect(strongest).toBeLessThan(1.03 * Math.sqrt(2 * 9.81 * 1.5));
});

test("a torque against a hinge's angle, and a force against a slider's length, are springs", async () => {
  const world = await worldOf({
    world: SPACE,
    objects: [
      { ...BOB, mass: 6, spin: [0, 0, 20], torque: [0, 0, '=-4 * axle.angle * pi / 180'] },
      { ...BOB, name: 'cart', position: [0, 5, 0], velocity: [2, 0, 0], force: ['=-4 * rail.length', 0, 0] },
    ],
    joints: [
      { type: 'hinge', name: 'axle', a: 'bob', axis: [0, 0, 1] },
      { type: 'slider', name: 'rail', a: 'cart', axis: [1, 0, 0] },
    ],
  });
  for (const [text, start] of [
    ['axle.angle / 10', 0],
    ['rail.length', 600],
  ])
    expect(farthestFrom(record(world, text, 600), (step) => Math.sin(2 * (start + step) * DT))).toBeLessThan(
      0.03,
    );
});

test.each(ENGINES)(
  'a motor turns by the integral of its speed, each copy by its own, under %s',
  async (engine) => {
    const world = await worldOf({
      world: { ...SPACE, engine },
      objects: [{ ...BOB, repeat: { count: [1, 2, 1], spacing: [0, 5, 0] } }],
      joints: [
        { type: 'hinge', name: 'axle', a: 'bob', axis: [0, 0, 1], speed: '=20 * time * (1 + i + iy)' },
      ],
    });
    world.step(120);
    expect(read(world, 'axle[0].angle')).toBeCloseTo(40, 0);
    expect(read(world, 'axle[1].angle')).toBeCloseTo(120, 0);
  },
);

test('an Emitter makes the integral of its rate, and nothing while that is below 0', async () => {
  const world = await worldOf({ objects: [{ class: 'Emitter', rate: '=20 * (time - 1)' }] });
  const counts = record(world, 'count(BouncingBox)', 180);
  expect([counts[59], counts[179]]).toEqual([0, 40]);
});

test("each copy has its own numbers, and a class's formula gives way to an object's number", async () => {
  const world = await worldOf({
    world: SPACE,
    classes: { Kite: { extends: 'RigidBox', mass: 1, force: ['=2 * time', 0, 0] } },
    objects: [
      { ...BOB, force: ['=ix + 10 * i', '=iy', '=iz'], repeat: { count: [2, 2, 2], spacing: [90, 90, 90] } },
      { class: 'Kite', name: 'kite', position: [0, -9, 0] },
      { class: 'Kite', name: 'still', position: [0, -19, 0], force: [0, 0, 0] },
    ],
  });
  world.step(60);
  const texts = ['bob[5].vx', 'bob[5].vy', 'bob[5].vz', 'bob[2].vy', 'kite.vx', 'still.vx'];
  expect(texts.map((text) => Number(read(world, text).toFixed(3)))).toEqual([51, 0, 1, 1, 1, 0]);
});

test.each(ENGINES)(
  'a body sleeps while its force holds still, and wakes when it changes, under %s',
  async (engine) => {
    const bob = { position: [0, 0.5, 0], force: [0, '=time > 2 ? 19.62 : 1', 0] };
    const world = await alone(bob, { world: { engine } });
    world.step(110);
    expect([world.objects[0].resting, read(world, 'bob.speed')]).toEqual([true, 0]);
    world.step(70);
    expect(read(world, 'bob.vy')).toBeCloseTo(9.81, 0);
  },
);

test('a body that is slowly pushed about on ice is not put to sleep', async () => {
  const bob = { position: [0, 0.5, 0], friction: 0, force: ['=0.002 * time', 0, 0] };
  const world = await alone(bob, { world: {} });
  world.step(180);
  expect(read(world, 'bob.vx')).toBeCloseTo(0.009, 4);
});

test('a change to a variable reaches a force with no restart', async () => {
  const edits = [{ step: 60, set: ['variables', 'push'], value: 3 }];
  const world = await alone({ force: ['=push', 0, 0] }, { variables: { push: 1 }, edits });
  world.step(120);
  expect(read(world, 'bob.vx + push')).toBeCloseTo(7, 5);
});

test.each(ENGINES)(
  'a driven run is the same from any snapshot, and without them, under %s',
  async (engine) => {
    const data = jumble(3, engine);
    Object.assign(data.objects[1], { mass: 1, force: ['=time > 3 ? 9 * sin(400 * time) : 0', 0, 0] });
    Object.assign(data.objects[2], { mass: 1, torque: [0, '=0.1 * die[0].vy', 0] });
    Object.assign(data.objects[3], { mass: 1, force: ['=-box[i].vx + shelf.touches / 9', 0, '=bell.vy'] });
    data.objects.push({ class: 'Emitter', position: [20, 3, 0], rate: '=dead(Frail)' });
    data.objects.push({ ...BOB, position: [0, 5, 20] });
    data.joints = [{ type: 'hinge', a: 'bob', axis: [0, 0, 1], speed: '=time > 1 ? 0 : 9 * egg.vy' }];
    data.edits = [{ step: 60, set: ['classes', 'RigidBox', 'friction'], value: 0.8 }];
    const [world, plain] = [await worldOf(data), await worldOf(data)];
    const [snapshots, hashes] = [[], []];
    for (let turn = 0; turn < 7; turn++) {
      snapshots.push(world.snapshot());
      world.step(30);
      hashes.push(world.hash());
    }
    plain.step(210);
    expect(plain.hash()).toBe(hashes[6]);
    for (const turn of [5, 0, 6, 2, 1, 4, 3]) {
      world.restore(snapshots[turn]);
      world.step(30);
      expect(world.hash(), `from step ${30 * turn}`).toBe(hashes[turn]);
    }
  },
);

test.each([
  ['=sqrt(0.5 - time)', 30, 'at 0.5 s the force of "bob" (copy 0), "=sqrt(0.5 - time)", is not a number.'],
  ['=1 / (time < 0.5 || i == 0)', 30, '(copy 1), "=1 / (time < 0.5 || i == 0)", is infinite.'],
  ['=time > 0.1 ? 1e16 : 0', 6, 'is 10000000000000000, and must be from'],
  ['=bob[i + 1].x', 0, 'has no value: there is no bob[2]'],
])('%s stops the run before the step, and says where', async (formula, steps, message) => {
  const text = `{ "objects": [
    { "class": "RigidBox", "name": "bob", "repeat": { "count": [2, 1, 1], "spacing": [5, 0, 0] },
      "position": [0, 9, 0], "force": ["=time",
        "${formula}", 0] }] }`;
  const world = createWorld(await loadScene(text, { file: 'a.json' }));
  world.step(steps);
  const hash = world.hash();
  expect(() => world.step()).toThrow(InputError);
  expect(() => world.step()).toThrow(/^a\.json:4: /);
  expect(() => world.step()).toThrow(message);
  expect([world.steps, world.hash()]).toEqual([steps, hash]);
});
