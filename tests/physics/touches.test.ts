import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';
import { fixed, G, rigid, trace, WEIGHTLESS } from './measures.ts';
import { expectShare, expectWithin } from './outcomes.ts';

async function listenTo(scene) {
  const world = await worldOf(scene);
  const touches = [];
  const stop = world.onTouch(({ type, object, other, point, impulse }) =>
    touches.push({
      type,
      ids: [object.id, other === null ? null : other.id],
      point: point.clone(),
      impulse,
      time: world.time,
    }),
  );
  return { world, touches, stop, heard: () => touches.map(({ type, ids }) => [type, ...ids]) };
}

test.each([1, 1.37, 2, 3.1])(
  'a dead landing from %f m is one touch of the ground, with an impulse of m v',
  async (drop) => {
    const { world, touches, heard } = await listenTo({
      objects: [rigid({ scale: 0.25, position: [3, drop + 0.25, -2], bounciness: 0 })],
    });
    world.step(120);
    expect(heard()).toEqual([['begin', 0, null]]);
    const [{ impulse, point, time }] = touches;
    expectShare(impulse, 125 * Math.sqrt(2 * G * drop), 0.1, 'the impulse');
    expectWithin(time, Math.sqrt((2 * drop) / G), 2 * world.dt, 'the time');
    expectWithin(point.y, 0, 0.02, "the point's height");
    expect(Math.max(Math.abs(point.x - 3), Math.abs(point.z + 2))).toBeLessThan(0.26);
  },
);

test('two rigid bodies that hit and part give one begin and one end between them', async () => {
  const { world, touches } = await listenTo({
    world: WEIGHTLESS,
    classes: { RigidBox: { scale: 0.5, bounciness: 1 } },
    objects: [rigid({ position: [-2.03, 0, 0], velocity: [4, 0, 0] }), rigid({})],
  });
  world.step(60);
  expect(touches.map(({ type, ids }) => [type, ...ids.toSorted()])).toEqual([
    ['begin', 0, 1],
    ['end', 0, 1],
  ]);
  expectShare(touches[0].impulse, 1000 * 4, 0.1, 'the impulse');
});

test.each([
  ['BouncingBox', 'a shelf', 0, 0],
  ['BouncingBox', 'the ground', 9, null],
  ['RigidBox', 'a shelf', 0, 0],
  ['RigidBox', 'the ground', 9, null],
])('each bounce of a %s off %s begins and ends once', async (name, _, x, other) => {
  const { world, touches, heard } = await listenTo({
    objects: [
      fixed({ scale: [2, 0.1, 2], position: [0, 0.1, 0] }),
      { class: name, scale: 0.5, position: [x, 2.6, 0], bounciness: 1 },
    ],
  });
  // It lands after about 0.6, 1.9 and 3.2 s.
  const rises = trace(world, 3.6, () => world.objects[1].velocity.y > 0);
  expect(rises.filter((rising, step) => rising && !rises[step - 1])).toHaveLength(3);
  expect(heard()).toEqual(
    [0, 1, 2].flatMap(() => [
      ['begin', 1, other],
      ['end', 1, other],
    ]),
  );
  expect(touches.filter(({ impulse }) => !(Number.isFinite(impulse) && impulse >= 0))).toEqual([]);
});

test('passing through a solid that it notices is one touch, which belongs to the one that notices', async () => {
  const { world, touches, heard } = await listenTo({
    classes: { Probe: { extends: 'MovingObject', collisions: { StaticBox: 'notice' } } },
    objects: [
      fixed({ position: [0, 5, 0] }),
      { class: 'Probe', scale: 0.5, position: [-3.5, 5, 0], velocity: [4, 0, 0] },
    ],
  });
  world.step(120);
  expect(heard()).toEqual([
    ['begin', 1, 0],
    ['end', 1, 0],
  ]);
  expectWithin(touches[0].time, 0.5, 2.5 * world.dt, 'the start');
  expectWithin(touches[1].time, 1.25, 2.5 * world.dt, 'the end');
  expect(touches[0].impulse).toBe(0);
});

const ON_A_SHELF = {
  objects: [fixed({ position: [0, 50, 0] }), rigid({ scale: 0.5, position: [0, 51.5, 0] })],
};

test('a touch lasts through sleep and waking, and ends when the body leaves', async () => {
  const { world, heard } = await listenTo(ON_A_SHELF);
  world.step(180);
  world.objects[1].velocity.x = 0.5;
  world.step(120);
  expect(heard()).toEqual([['begin', 1, 0]]);
  world.objects[1].velocity.y = 5;
  world.step(20);
  expect(heard()).toEqual([
    ['begin', 1, 0],
    ['end', 1, 0],
  ]);
});

test.each([
  ['the body', 'awake', 1, 10],
  ['the body', 'asleep', 1, 120],
  ['its support', 'awake', 0, 10],
  ['its support', 'asleep', 0, 120],
])('a touch ends when %s dies, with the body %s', async (_, __, id, steps) => {
  const { world, heard } = await listenTo(ON_A_SHELF);
  world.step(steps);
  world.objects[id].die();
  world.step(5);
  expect(heard()).toEqual([
    ['begin', 1, 0],
    ['end', 1, 0],
  ]);
});

test('a listener that has stopped hears no more, and the others still do', async () => {
  const { world, stop, heard } = await listenTo(ON_A_SHELF);
  world.step(10);
  const later = [];
  world.onTouch(({ type }) => later.push(type));
  stop();
  world.objects[1].velocity.y = 5;
  world.step(20);
  expect(heard()).toEqual([['begin', 1, 0]]);
  expect(later).toEqual(['end']);
});
