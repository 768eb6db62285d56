import fc from 'fast-check';
import { Matrix4, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { faceAlong, pick } from '../../src/ui/view/pick.ts';
import { worldOf } from '../worlds.ts';

const down = (x, y, z) => new Ray(new Vector3(x, y, z), new Vector3(0, -1, 0));

function tryEveryFace({ objects }, ray) {
  const hits = objects.flatMap(({ id, polyhedron, position, quaternion, scale }) => {
    const toWorld = new Matrix4().compose(position, quaternion, new Vector3(...scale));
    const hit = faceAlong(ray.clone().applyMatrix4(toWorld.clone().invert()), polyhedron);
    return hit ? { id, distance: hit.point.applyMatrix4(toWorld).distanceTo(ray.origin) } : [];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0]?.id;
}

test('a ray picks what trying every face does, from inside a solid too, and changes nothing', async () => {
  const crowd = { repeat: { count: [3, 2, 3], spacing: [2.5, 3, 2.5] }, jitter: { rotation: [90, 90, 90] } };
  const scene = {
    objects: [
      { class: 'RigidBox', polyhedron: 'gem', position: [0, 3, 0], ...crowd },
      { class: 'MovingObject', scale: [1.5, 0.3, 1], position: [1, 2, 1], velocity: [0.2, 0, 0], ...crowd },
    ],
  };
  const [world, unseen] = [await worldOf(scene), await worldOf(scene)];
  const point = fc
    .tuple(...Array(3).fill(fc.noBias(fc.integer({ min: -2000, max: 7000 }))))
    .map((parts) => new Vector3(...parts).divideScalar(1000));
  let found = 0;
  fc.assert(
    fc.property(point, point, (from, towards) => {
      const ray = new Ray(from).lookAt(towards);
      const id = pick(world, ray)?.object.id;
      expect(id).toBe(tryEveryFace(world, ray));
      if (id !== undefined) found++;
      world.step();
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(found).toBeGreaterThan(30);
  unseen.step(100);
  expect(world.hash()).toBe(unseen.hash());
});

test('the inside of a room is picked, behind what stands in it', async () => {
  const world = await worldOf({ objects: [{ class: 'StaticBox', scale: 9 }, { class: 'StaticBox' }] });
  const [room, box] = world.objects;
  expect(pick(world, down(0, 5, 0)).object).toBe(box);
  expect(pick(world, down(0, 5, 0), box).object).toBe(room);
  expect(pick(world, down(3, 5, 0)).distance).toBeCloseTo(14, 9);
});

test('one can still pick in a world that is too crowded to step', async () => {
  const heap = { class: 'RigidBox', position: [0, 9, 0], repeat: { count: [1500, 1, 1] } };
  const world = await worldOf({ objects: [heap, { class: 'StaticBox', position: [0, 20, 0] }] });
  expect(pick(world, down(0, 30, 0)).object.id).toBe(1500);
  expect(() => world.step()).toThrow(/1,000,000 pairs/);
});
