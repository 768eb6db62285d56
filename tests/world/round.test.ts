import { expect, test } from 'vitest';
import { peaksOf, worldOf } from '../worlds.ts';

const bouncing = (more) => ({ class: 'BouncingBox', bounciness: 1, ...more });

test('a spinning sphere bounces on the ground and on a round StaticBox as a cube that does not spin', async () => {
  for (const shelf of [
    [],
    [{ class: 'StaticBox', shape: 'sphere', position: [0, 2, 0] }],
    [{ class: 'StaticBox', shape: 'cylinder', position: [0, 2, 0] }],
  ]) {
    const [round, square] = await Promise.all([
      worldOf({
        objects: [bouncing({ shape: 'sphere', position: [0, 9, 0], spin: [70, 20, 130] }), ...shelf],
      }),
      worldOf({
        objects: [
          bouncing({ position: [0, 9, 0] }),
          ...shelf.map((each) => ({ ...each, shape: 'polyhedron' })),
        ],
      }),
    ]);
    for (let step = 0; step < 300; step++) {
      for (const world of [round, square]) world.step();
      expect(round.objects[0].position.distanceTo(square.objects[0].position)).toBeLessThan(1e-5);
    }
    expect(peaksOf(round, round.objects[0], 300).at(-1)).toBeCloseTo(9, 5);
  }
});

test('a ball glances off a round post by the law of reflection', async () => {
  for (const shape of ['sphere', 'cylinder']) {
    const world = await worldOf({
      world: { gravity: 0, ground: false },
      objects: [
        bouncing({ shape: 'sphere', position: [-5, 0, 1], velocity: [3, 0, 0] }),
        { class: 'StaticBox', shape },
      ],
    });
    world.step(120);
    // They touch with their centres 2 m apart, so the normal is 30° off its line, and it turns by 120°.
    const { x, y, z } = world.objects[0].velocity;
    expect([x, y, z]).toEqual([
      expect.closeTo(-1.5, 2),
      expect.closeTo(0, 2),
      expect.closeTo(1.5 * Math.sqrt(3), 2),
    ]);
  }
});

test.each([
  [{ shape: 'sphere', scale: 0.4, rotation: [10, 20, 30] }, 0.4, [0, 0]],
  [
    { shape: 'cylinder', scale: [0.5, 2, 0.5], rotation: [0, 0, 30] },
    Math.sqrt(3) + 0.25,
    [1 - Math.sqrt(3) / 4, 0],
  ],
  [{ parts: [{}, { shape: 'sphere', position: [3, -1, 2] }] }, 2, [3, 2]],
])('%j comes to rest on its lowest point, and the touch is there', async (shape, height, [x, z]) => {
  const world = await worldOf({ objects: [bouncing({ ...shape, bounciness: 0, position: [0, 4, 0] })] });
  const points = [];
  world.onTouch(({ point }) => points.push(point.toArray()));
  world.step(120);
  expect(world.objects[0].position.y).toBeCloseTo(height, 7);
  expect(points).toEqual([[expect.closeTo(x, 7), 0, expect.closeTo(z, 7)]]);
});

test('a BouncingBox settles inside an exact cup, and on the lid of its hull', async () => {
  for (const [collider, height] of [
    ['exact', 0.6 + 0.3],
    ['hull', 8 + 0.3],
  ]) {
    const world = await worldOf({
      objects: [
        bouncing({ shape: 'sphere', scale: 0.3, position: [0, 10, 0] }),
        { class: 'StaticBox', polyhedron: 'cup', collider, scale: 4, position: [0, 4, 0], bounciness: 0.3 },
      ],
    });
    world.step(400);
    expect(world.objects[0].position.y).toBeCloseTo(height, 4);
  }
});

test('a sphere that code stretches stays round, with a warning', async () => {
  const world = await worldOf({
    objects: [bouncing({ shape: 'sphere', bounciness: 0, position: [0, 4, 0] })],
  });
  world.objects[0].scale = [2, 1, 1];
  world.step(120);
  expect(world.objects[0].position.y).toBeCloseTo(2, 7);
  expect([...world.warnings.values()]).toEqual([
    expect.stringContaining('BouncingBox 0 was given a scale that would make a round shape oval'),
  ]);
});
