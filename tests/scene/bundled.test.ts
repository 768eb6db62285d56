import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../src/index.ts';
import { bundledScenes } from '../../src/scene/bundled.ts';

const sceneNamed = async (name) => loadScene(await bundledScenes.get(name)());
const worldNamed = async (name) => createWorld(await sceneNamed(name));
const allOf = (world, className) => world.objects.filter((object) => object.is(className));
const runTo = (world, seconds) => world.step(Math.round((seconds - world.time) / world.dt));

test.each([...bundledScenes.keys()])('%s has a title and a description, and no warnings', async (name) => {
  const { data, warnings } = await sceneNamed(name);
  expect(data).toMatchObject({ title: expect.any(String), description: expect.any(String) });
  expect(warnings).toEqual([]);
});

test('the Galton board stacks its beads in a bell', async () => {
  const world = await worldNamed('galton-board');
  runTo(world, 39);
  const beads = allOf(world, 'Bead').filter((bead) => bead.resting && bead.position.y < 9.3);
  const between = (low, high) => beads.filter(({ position: { x } }) => x > low && x < high);
  const [farLeft, left, middle, right, farRight] = [-5.5, -3.5, -1.5, 1.5, 3.5].map((edge, at, edges) => {
    const end = edges[at + 1] ?? 5.5;
    return between(edge, end).length / (end - edge);
  });
  expect(between(-5.5, 5.5)).toHaveLength(beads.length);
  expect(middle).toBeGreaterThan(1.3 * Math.max(left, right));
  expect(Math.min(left, right)).toBeGreaterThan(2 * Math.max(farLeft, farRight));

  // A bead is 0.32 m high, so a bin's height is its count.
  for (let bin = -2; bin <= 2; bin++) {
    const heights = between(bin - 0.5, bin + 0.5).map(({ position }) => position.y + 0.16);
    expect(Math.max(...heights) / 0.32).toBeCloseTo(heights.length, 0);
  }
});

test('the staircase loses its lowest step every four seconds', async () => {
  const world = await worldNamed('staircase');
  const topFirst = allOf(world, 'Step').sort((a, b) => b.position.y - a.position.y);
  for (let gone = 0; gone <= topFirst.length; gone++) {
    runTo(world, 10 + gone * 4);
    expect(allOf(world, 'Step').map(({ id }) => id)).toEqual(
      topFirst.slice(0, topFirst.length - gone).map(({ id }) => id),
    );
  }
});

test('the fountain keeps a steady number of drops', async () => {
  const world = await worldNamed('fountain');
  const [early, late] = [8, 16].map((seconds) => {
    runTo(world, seconds);
    return allOf(world, 'Drop').length;
  });
  expect(early).toBeGreaterThan(400);
  expect(Math.abs(late / early - 1)).toBeLessThan(0.1);
});
