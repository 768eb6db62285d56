import { expect, test } from 'vitest';
import { DT, worldOf } from '../worlds.ts';
import { fixed, rigid, trace } from './measures.ts';
import { expectWithin } from './outcomes.ts';

test('one ring hangs in another', async () => {
  const ring = (y, rotation) => ({ polyhedron: 'ring', collider: 'exact', position: [0, y, 0], rotation });
  const world = await worldOf({
    objects: [fixed(ring(6, [90, 0, 0])), rigid(ring(4.85, [0, 0, 90])), rigid(ring(3.7, [90, 0, 0]))],
  });
  world.step(90);
  // Each hangs lower than the last by the width of its hole.
  expectWithin(world.objects[1].position.y, 4.8, 0.01);
  expectWithin(world.objects[2].position.y, 3.6, 0.02);
});

test('a cup carries dice while it is dragged', async () => {
  const dice = [-0.35, 0, 0.35].map((x) => rigid({ scale: 0.15, position: [x, 0.3, 0] }));
  const world = await worldOf({
    objects: [rigid({ polyhedron: 'cup', collider: 'exact', position: [0, 1, 0] }), ...dice],
  });
  const [cup, ...carried] = world.objects;
  trace(world, 2, () => (cup.grip = { at: [0, 1, 0], to: [3 * DT * world.steps, 2 + DT * world.steps, 0] }));
  expect(cup.position.x).toBeGreaterThan(5);
  for (const { position } of carried) {
    const { x, y, z } = position.clone().sub(cup.position).applyQuaternion(cup.quaternion.clone().invert());
    expectWithin(y, -0.7, 0.05);
    expect(Math.hypot(x, z)).toBeLessThan(0.72);
  }
});
