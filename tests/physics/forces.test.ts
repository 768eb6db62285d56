import { MathUtils, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { registerClass, RigidBox } from '../../src/index.ts';
import { DT, worldOf } from '../worlds.ts';
import { G, posesOf, rigid, WEIGHTLESS } from './measures.ts';
import { expectShare, expectWithin } from './outcomes.ts';

const MASS = 48;
/** A quarter turn about y swaps the brick's own x and z, so these are its moments about the world's axes. */
const INERTIA = { x: (MASS * (4 + 1)) / 3, y: (MASS * (1 + 9)) / 3, z: (MASS * (4 + 9)) / 3 };

async function floatingBrick() {
  const entry = rigid({ scale: [1, 2, 3], density: 1, position: [10, 20, 30], rotation: [0, 90, 0] });
  const world = await worldOf({ world: WEIGHTLESS, objects: [entry] });
  return { world, brick: world.objects[0] };
}

function expectMotion({ velocity, spin }, metresPerSecond, radiansPerSecond) {
  const close = (values) => values.map((value) => expect.closeTo(value, 4));
  expect(velocity.toArray()).toEqual(close(metresPerSecond));
  expect(spin.toArray().map(MathUtils.degToRad)).toEqual(close(radiansPerSecond));
}

describe.each([
  ['arrays', (...values) => values],
  ['vectors', (...values) => new Vector3(...values)],
])('given %s', (_, vector) => {
  test('forces add up, and last one step', async () => {
    const { world, brick } = await floatingBrick();
    brick.applyForce(vector(960, 0, 0));
    brick.applyForce(vector(480, -2880, 0));
    world.step();
    expectMotion(brick, [0.5, -1, 0], [0, 0, 0]);
    world.step(10);
    expectMotion(brick, [0.5, -1, 0], [0, 0, 0]);
  });

  test('a force at a point of the world off the centre also turns the body', async () => {
    const { world, brick } = await floatingBrick();
    brick.applyForce(vector(0, 480, 0), vector(12, 20, 30));
    world.step(3);
    expectMotion(brick, [0, (480 * DT) / MASS, 0], [0, 0, (960 * DT) / INERTIA.z]);
  });

  test('an impulse gives J / m, and off the centre r × J / I', async () => {
    const { world, brick } = await floatingBrick();
    brick.applyImpulse(vector(24, 0, 0));
    brick.applyImpulse(vector(0, 0, 12), vector(10, 21.5, 30));
    world.step(3);
    expectMotion(brick, [0.5, 0, 0.25], [18 / INERTIA.x, 0, 0]);
  });

  test("a torque turns the body about the world's axis for one step, and does not move it", async () => {
    const { world, brick } = await floatingBrick();
    brick.applyTorque(vector(2400, 0, 0));
    world.step(10);
    expectMotion(brick, [0, 0, 0], [(2400 * DT) / INERTIA.x, 0, 0]);
  });
});

test.each([
  [
    'a force',
    (body) => body.applyForce([0, (3 * body.mass) / DT, 0]),
    ({ velocity }) => velocity.y,
    3 - G * DT,
  ],
  [
    'an impulse',
    (body) => body.applyImpulse([0, 3 * body.mass, 0]),
    ({ velocity }) => velocity.y,
    3 - G * DT,
  ],
  [
    'a torque',
    (body) => body.applyTorque([0, (2 * body.mass) / 3 / DT, 0]),
    ({ spin }) => spin.y,
    180 / Math.PI,
  ],
])('%s wakes a sleeper', async (_, push, read, expected) => {
  const world = await worldOf({ objects: [rigid({ position: [0, 1, 0], friction: 0 })] });
  world.step(120);
  push(world.objects[0]);
  world.step();
  expectShare(read(world.objects[0]), expected, 0.01);
});

test('a snapshot holds the forces that wait for the next step, and no later ones', async () => {
  const { world, brick } = await floatingBrick();
  const before = world.snapshot();
  brick.applyForce([2880, 0, 0]);
  brick.applyTorque([0, 960, 0]);
  const waiting = world.snapshot();
  world.step(5);
  const poses = posesOf(world.objects);

  world.restore(waiting);
  world.step(5);
  expect(posesOf(world.objects)).toEqual(poses);
  expectMotion(world.objects[0], [1, 0, 0], [0, (960 * DT) / INERTIA.y, 0]);

  world.objects[0].applyForce([2880, 0, 0]);
  world.restore(before);
  world.step(5);
  expectMotion(world.objects[0], [0, 0, 0], [0, 0, 0]);
});

test('a body that bears its own weight in each update hovers', async () => {
  class Drone extends RigidBox {
    update() {
      this.applyForce([0, this.mass * G, 0]);
    }
  }
  registerClass('Drone', Drone);
  const world = await worldOf({ objects: [{ class: 'Drone', position: [0, 5, 0] }] });
  world.step(120);
  expectWithin(world.objects[0].position.y, 5, 0.001, 'its height');
});
