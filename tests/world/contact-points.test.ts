import { expect, test } from 'vitest';
import { contactPointsOf } from '../../src/world/contact-points.ts';
import { worldOf } from '../worlds.ts';

async function firstPoints(box, shelf) {
  const world = await worldOf({
    objects: [
      { class: 'StaticBox', position: [0, 10, 0], ...shelf },
      { class: 'BouncingBox', ...box },
    ],
  });
  const heard = [];
  world.onEvent((event) => heard.push(contactPointsOf(event)));
  world.step(120);
  return heard[0]
    .map((point) =>
      point
        .toArray()
        .map((value) => Math.round(value * 100) / 100 + 0)
        .join(),
    )
    .sort();
}

test('a box that lands across a rim touches at the corners of the overlap, however fast it is', async () => {
  for (const speed of [0, 300]) {
    const points = await firstPoints(
      { position: [4.5, 14, 0], velocity: [0, -speed, 0] },
      { scale: [4, 1, 4] },
    );
    expect(points).toEqual(['3.5,11,-1', '3.5,11,1', '4,11,-1', '4,11,1']);
  }
});

test('two edges touch where they cross', async () => {
  const points = await firstPoints(
    { position: [0.3, 16, 0.2], rotation: [0, 0, 45] },
    { rotation: [45, 0, 0] },
  );
  expect([...new Set(points)]).toEqual(['0.3,11.41,0']);
});
