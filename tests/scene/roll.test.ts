import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { faceNormal } from '../../src/polyhedron/measures.ts';
import { roll } from '../../src/scene/roll.ts';
import { worldOf } from '../worlds.ts';

async function rolled(object, times) {
  const [die] = (await worldOf({ objects: [{ class: 'RigidBox', ...object }] })).objects;
  return { die, ...[...roll(die, times, new Random(1))].at(-1) };
}

test('an octahedron is a fair die at any size', async () => {
  const { counts, done, unsettled } = await rolled({ polyhedron: 'octahedron', scale: 0.004 }, 800);
  expect([done, unsettled]).toEqual([800, 0]);
  // The 99.9% point of chi-squared with 7 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(24.32);
});

test('a tile nearly always lands on one of its two broad faces', async () => {
  const { die, counts } = await rolled({ scale: [1, 0.1, 1] }, 200);
  const broad = counts.filter((_, face) => faceNormal(die.polyhedron, die.polyhedron.faces[face])[1] !== 0);
  expect(Math.min(...broad)).toBeGreaterThan(75);
  expect(broad[0] + broad[1]).toBeGreaterThan(194);
});
