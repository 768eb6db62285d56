import fc from 'fast-check';
import { Matrix4, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { faceAlong, pick, pickSeen } from '../../src/ui/view/pick.ts';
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

test('a sphere, a cylinder and a turned part are picked on their true surfaces, with their normals', async () => {
  const world = await worldOf({
    objects: [
      { class: 'StaticBox', shape: 'sphere', scale: 5, position: [0, 9, 0] },
      { class: 'StaticBox', shape: 'cylinder', scale: [5, 2, 5], rotation: [90, 0, 0], position: [20, 9, 0] },
      {
        class: 'StaticBox',
        position: [40, 9, 0],
        parts: [{ position: [3, 0, 0], rotation: [0, 0, 45] }, {}],
      },
    ],
  });
  const expectHit = (ray, point, normal) => {
    const hit = pick(world, ray);
    expect(hit.point.distanceTo(new Vector3(...point))).toBeCloseTo(0, 9);
    expect(hit.normal.distanceTo(new Vector3(...normal))).toBeCloseTo(0, 9);
  };
  expectHit(down(3, 30, 0), [3, 13, 0], [0.6, 0.8, 0]);
  expectHit(down(3, 9, 0), [3, 5, 0], [-0.6, 0.8, 0]);
  expectHit(down(23, 30, 1.9), [23, 13, 1.9], [0.6, 0.8, 0]);
  expectHit(new Ray(new Vector3(23, 12, 9), new Vector3(0, 0, -1)), [23, 12, 2], [0, 0, 1]);
  expectHit(down(43.5, 30, 0), [43.5, 8.5 + Math.SQRT2, 0], [Math.SQRT1_2, Math.SQRT1_2, 0]);
  // The corner of the sphere's box, just past the cylinder's end, and the gap between the parts.
  for (const ray of [down(4, 30, 4), down(23, 30, 2.1), down(41.3, 30, 0)])
    expect(pick(world, ray)).toBe(null);
});

test.each(['hull', 'exact'])(
  'a click goes into a glass bowl, and takes the marble there: %s',
  async (collider) => {
    const world = await worldOf({
      objects: [
        { class: 'StaticBox', polyhedron: 'bowl', collider, scale: 4, opacity: 0.3, position: [0, 9, 0] },
        { class: 'StaticBox', shape: 'sphere', scale: 0.3, position: [0, 9, 0] },
        { class: 'StaticBox', position: [30, 9, 0] },
      ],
    });
    const [bowl, marble] = world.objects;
    const sideways = (z) => new Ray(new Vector3(-20, 9, z), new Vector3(1, 0, 0));
    expect(pick(world, down(0, 30, 0)).object).toBe(marble);
    expect(pick(world, sideways(0)).object).toBe(bowl);
    expect(pickSeen(world, sideways(0)).object).toBe(marble);
    expect(pickSeen(world, sideways(0.6)).object).toBe(bowl);
  },
);

test('one can still pick in a world that is too crowded to step', async () => {
  const heap = { class: 'RigidBox', position: [0, 9, 0], repeat: { count: [1500, 1, 1] } };
  const world = await worldOf({ objects: [heap, { class: 'StaticBox', position: [0, 20, 0] }] });
  expect(pick(world, down(0, 30, 0)).object.id).toBe(1500);
  expect(() => world.step()).toThrow(/1,000,000 pairs/);
});
