import { expect, test } from 'vitest';
import { MovingObject, registerClass, RigidBox } from '../../src/index.ts';
import { worldOf } from '../worlds.ts';
import { fixed, G, isStill, posesOf, rigid } from './measures.ts';
import { expectShare, expectWithin } from './outcomes.ts';

/** Stands still after a second, though its velocity and spin stay as they were. */
class Stalling extends MovingObject {
  update(dt) {
    if (this.world.steps <= 60) super.update(dt);
  }
}
class Grounded extends RigidBox {
  static stoppedByGround = true;
}
class Buoyant extends RigidBox {
  static parameters = { lift: { type: 'number', range: [0, 100], default: 0, help: 'Its upward pull.' } };
  get gravity() {
    return this.world.gravity - this.lift;
  }
}
for (const [name, type] of Object.entries({ Stalling, Grounded, Buoyant })) registerClass(name, type);

test.each([
  ['platform', { velocity: [0, 0, -1] }],
  ['turntable', { spin: [0, 90 / Math.PI, 0] }],
])('a rider skids to a halt when its %s stops calling super.update, also in a replay', async (_, motion) => {
  const world = await worldOf({
    classes: { RigidBox: { collisions: { Stalling: 'solid' } } },
    objects: [
      rigid({ scale: [0.3, 0.1, 0.3], position: [2, 1.3, 0], velocity: [0, 0, -1], ...motion }),
      { class: 'Stalling', scale: [6, 0.2, 6], position: [0, 1, 0], ...motion },
    ],
  });
  world.step(60);
  const stalledAt = world.objects[0].position.clone();
  world.step(3);
  const snapshot = world.snapshot();
  world.step(90);
  const [rider] = world.objects;
  expectWithin(rider.position.distanceTo(stalledAt), 1 / (2 * 0.5 * G), 0.02, 'the skid');
  expect(isStill(rider)).toBe(true);

  const poses = posesOf(world.objects);
  world.restore(snapshot);
  world.step(90);
  expect(posesOf(world.objects)).toEqual(poses);
});

test('stoppedByGround does nothing to a rigid body, with or without a listener', async () => {
  const endOf = async (className, listens) => {
    const thrown = { position: [0, 3, 0], rotation: [25, 10, 40], velocity: [2, 0, 1], bounciness: 0.6 };
    const world = await worldOf({ objects: [{ class: className, scale: 0.4, ...thrown }] });
    if (listens) world.onEvent(() => {});
    world.step(240);
    return posesOf(world.objects);
  };
  const plain = await endOf('RigidBox', false);
  expect(await endOf('Grounded', false)).toEqual(plain);
  expect(await endOf('Grounded', true)).toEqual(plain);
});

test.each([
  [
    [1, 2, 1],
    [4, 1, 1],
  ],
  [
    [1, 2, 1],
    [2, 1, 1],
  ],
  [
    [1, 1.5, 3],
    [3, 1, 1.5],
  ],
])('a sleeper follows its support down when code changes the scale from %j to %j', async (before, after) => {
  const world = await worldOf({
    objects: [
      rigid({ scale: 0.3, position: [0, 3.3 + before[1], 0] }),
      fixed({ scale: before, position: [0, 3, 0] }),
    ],
  });
  const [sleeper, support] = world.objects;
  world.step(90);
  support.scale = after;
  world.step(120);
  expectWithin(sleeper.position.y, 3.3 + after[1], 0.005, 'its height');
});

test('a rigid body falls by its own gravity, and its neighbour by the usual one', async () => {
  const world = await worldOf({
    objects: [{ class: 'Buoyant', lift: 8, position: [0, 50, 0] }, rigid({ position: [5, 50, 0] })],
  });
  world.step(120);
  expectShare(50 - world.objects[0].position.y, 2 * (G - 8), 1e-4, 'its fall');
  expectShare(50 - world.objects[1].position.y, 2 * G, 1e-4, "the neighbour's fall");
});

test('a sleeper rises once its own gravity turns upward', async () => {
  const world = await worldOf({ objects: [{ class: 'Buoyant', position: [0, 1, 0] }] });
  world.step(90);
  world.objects[0].lift = G + 2;
  world.step(60);
  expectShare(world.objects[0].position.y - 1, 1, 0.05, 'its rise');
});
