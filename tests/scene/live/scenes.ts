import { liveFormula } from '../../../src/scene/live/read.ts';

export const SPACE = { gravity: 0, ground: false };
export const ENGINES = ['facetworld', 'cannon-es'];

export const read = (world, text) => liveFormula(world, text)();

/** The formula's value after each of so many steps. */
export function record(world, text, steps) {
  const valueOf = liveFormula(world, text);
  return Array.from({ length: steps }, () => (world.step(), valueOf()));
}

export const farthestFrom = (values, expected) =>
  Math.max(...values.map((value, index) => Math.abs(value - (expected.call?.(null, index + 1) ?? expected))));

/** Dice, a ball of parts and bouncing boxes that land on a shelf and on each other; some die there. */
export const jumble = (seed, engine = 'facetworld') => ({
  world: { seed, engine },
  classes: { Frail: { extends: 'BouncingBox', collisions: { StaticBox: 'die' } } },
  objects: [
    { class: 'StaticBox', name: 'shelf', position: [0, 0.5, 0], scale: [3, 0.5, 3] },
    {
      class: 'RigidBox',
      name: 'die',
      scale: 0.4,
      bounciness: 0.5,
      position: [0, 2, 0],
      spin: [90, 0, 200],
      repeat: { count: [1, 3, 1], spacing: [0, 1.5, 0] },
      jitter: [0.3, 0, 0.3],
    },
    {
      class: 'RigidBox',
      name: 'bell',
      position: [2.6, 2, 0],
      lifetime: 1.5,
      parts: [-0.5, 0.5].map((x) => ({ shape: 'sphere', scale: 0.3, position: [x, 0, 0] })),
    },
    {
      class: 'BouncingBox',
      name: 'box',
      scale: 0.2,
      bounciness: 0.5,
      position: [-2, 2, 2],
      repeat: { count: [2, 1, 1], spacing: [-3, 0, 0] },
    },
    { class: 'Frail', name: 'egg', scale: 0.2, position: [2, 3, -2], jitter: [0, 1, 0] },
  ],
});
