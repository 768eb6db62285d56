import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld, loadScene, RigidBox } from '../../src/index.ts';
import { reportOf } from '../../src/scene/report.ts';
import { worldOf } from '../worlds.ts';
import { rigid } from './measures.ts';

const warningsOf = (world) => [...world.warnings.values()];

function expectNamedAndFinite(world, name) {
  const numbers = reportOf(world).objects.flatMap(({ position, quaternion, velocity, spin }) =>
    position.concat(quaternion, velocity, spin),
  );
  expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
  expect(warningsOf(world)).toContainEqual(expect.stringContaining(name));
}

test('a needle too thin to simulate is named, and gives no NaN', async () => {
  const needle = rigid({
    name: 'bristle',
    scale: [1e-9, 1, 1e-9],
    position: [0, 2, 0],
    rotation: [20, 0, 35],
  });
  const world = await worldOf({ objects: [needle] });
  world.step(120);
  expectNamedAndFinite(world, 'bristle');
});

test.each([
  ['NaN into its velocity', (body) => (body.velocity.x = NaN)],
  ['Infinity into its velocity', (body) => (body.velocity.y = -Infinity)],
  ['NaN into its spin', (body) => (body.spin.z = NaN)],
  ['NaN into its density', (body) => (body.density = NaN)],
  ['0 into its density', (body) => (body.density = 0)],
])('when code writes %s, a body is named, and no NaN reaches it or the one below', async (_, spoil) => {
  const world = await worldOf({
    objects: [rigid({ position: [0, 1, 0] }), rigid({ name: 'crate', scale: 0.5, position: [0, 2.5, 0] })],
  });
  const [below, crate] = world.objects;
  world.step(5);
  spoil(crate);
  world.step(30);
  expectNamedAndFinite(world, 'crate');
  expect(below.position.y).toBeCloseTo(1, 2);
});

test('a body created with no density is refused or named', async () => {
  const world = await worldOf({ objects: [] });
  try {
    world.create('RigidBox', { name: 'ghost', density: 0, position: [0, 1.2, 0] });
  } catch (error) {
    expect(error.message).toContain('density');
    return;
  }
  world.step(30);
  expectNamedAndFinite(world, 'ghost');
});

test('a load that is past the solver names both bodies', async () => {
  const world = await worldOf({
    objects: [
      rigid({ name: 'foam', scale: 0.5, position: [0, 0.5, 0], density: 0.001 }),
      rigid({ name: 'anvil', scale: 0.5, position: [0, 1.5, 0], density: 100_000 }),
    ],
  });
  world.step(120);
  expectNamedAndFinite(world, 'foam');
  expect(warningsOf(world).find((message) => message.includes('foam'))).toContain('anvil');
});

test.each(readdirSync('assets/scenes'))('%s runs with no warning', async (file) => {
  const world = createWorld(await loadScene(readFileSync(`assets/scenes/${file}`, 'utf8')));
  world.step(10);
  // Only the solver warns of what happens later.
  if (world.objects.some((object) => object instanceof RigidBox)) world.step(290);
  expect(warningsOf(world)).toEqual([]);
});
