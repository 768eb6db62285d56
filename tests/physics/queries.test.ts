import fc from 'fast-check';
import { MathUtils, Plane, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';
import { fixed, rigid, seeded, trianglesOf } from './measures.ts';
import { expectWithin } from './outcomes.ts';

const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);
const point = (x, y, z) => new Vector3(x, y, z);
const between = (low, high) => MathUtils.lerp(low, high, MathUtils.seededRandom());

/** Every kind of object, stretched and turned, after a few steps. */
async function clutter(seed) {
  const jitter = { position: [4, 2, 4], rotation: [180, 180, 180] };
  const six = (entry) => ({ position: [0, 5, 0], repeat: { count: [6, 1, 1] }, jitter, ...entry });
  const objects = [
    rigid({ polyhedron: 'dodecahedron', scale: [0.9, 0.3, 0.6] }),
    fixed({ scale: [1.5, 0.1, 0.8] }),
    { class: 'BouncingBox', polyhedron: 'tetrahedron', scale: 0.4, spin: [90, 40, 0] },
    { class: 'WorldObject', polyhedron: 'wedge' },
  ];
  const world = await worldOf({ world: { seed }, objects: objects.map(six) });
  world.step(seed % 8);
  MathUtils.seededRandom(seed);
  const spot = () => point(between(-5, 5), between(0.1, 8), between(-5, 5));
  return { world, spot, solids: world.objects.map((object) => ({ object, triangles: trianglesOf(object) })) };
}

/** Only faces that look at the ray count, which leaves out a solid that it starts in. */
function nearestHit(solids, ray) {
  const hits = solids.flatMap(({ object, triangles }) =>
    triangles.flatMap((triangle) => {
      const at = ray.intersectTriangle(triangle.a, triangle.b, triangle.c, true, new Vector3());
      return at ? [{ object, point: at, normal: triangle.getNormal(new Vector3()) }] : [];
    }),
  );
  const onGround = ray.intersectPlane(new Plane(UP, 0), new Vector3());
  if (onGround) hits.push({ object: null, point: onGround, normal: UP });
  for (const hit of hits) hit.distance = hit.point.distanceTo(ray.origin);
  return hits.sort((a, b) => a.distance - b.distance)[0] ?? null;
}

function distanceTo(triangles, centre) {
  if (triangles.every((triangle) => triangle.getPlane(new Plane()).distanceToPoint(centre) <= 0)) return 0;
  return Math.min(
    ...triangles.map((triangle) => triangle.closestPointToPoint(centre, new Vector3()).distanceTo(centre)),
  );
}

function expectHit(hit, expected) {
  expect(hit && (hit.object?.id ?? hit.object)).toBe(expected && (expected.object?.id ?? null));
  expect(hit === null).toBe(expected === null);
  if (!hit) return;
  const tolerance = 1e-4 * (1 + expected.distance);
  expectWithin(hit.distance, expected.distance, tolerance, 'the distance');
  expect(hit.point.distanceTo(expected.point)).toBeLessThan(tolerance);
  expect(hit.normal.distanceTo(expected.normal)).toBeLessThan(1e-4);
}

test('a ray of any length hits what a search of every triangle finds', async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const { world, solids, spot } = await clutter(seed);
    for (let count = 0; count < 40; count++) {
      const from = spot();
      const direction = spot().sub(from);
      expectHit(
        world.raycast(from, direction),
        nearestHit(solids, new Ray(from, direction.clone().normalize())),
      );
    }
  });
  await fc.assert(property, seeded(5));
});

test('a ray leaves the solid that it starts in, meets the ground as null, and may meet nothing', async () => {
  const objects = [fixed({ position: [0, 4, 0] })];
  const world = await worldOf({ objects });
  expectHit(world.raycast([0, 4, 0], [0, -1, 0]), {
    object: null,
    point: point(0, 0, 0),
    normal: UP,
    distance: 4,
  });
  expect(world.raycast([0, 4, 0], [0, 1, 0])).toBeNull();
  expect((await worldOf({ world: { ground: false }, objects })).raycast([5, 4, 0], [0, -1, 0])).toBeNull();
});

test.each(['StaticBox', 'BouncingBox', 'RigidBox'])(
  'queries see at once that code has moved or killed a %s',
  async (name) => {
    const world = await worldOf({ objects: [{ class: name, position: [0, 1, 0] }] });
    const [box] = world.objects;
    const seenAt = (x) => [
      world.raycast(point(x, 20, 0), DOWN).object?.id,
      ...world.overlapping(point(x, 1, 0), 0.5).map(({ id }) => id),
    ];
    world.step(60);
    expect(seenAt(0)).toEqual([0, 0]);
    box.position.x = 50;
    expect([seenAt(0), seenAt(50)]).toEqual([[undefined], [0, 0]]);
    box.die();
    expect(seenAt(50)).toEqual([undefined]);
  },
);

test('a sphere overlaps just the solids within its radius, in order of id', async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const { world, solids, spot } = await clutter(seed);
    for (let count = 0; count < 15; count++) {
      const [centre, radius] = [spot(), between(0, 3)];
      const gaps = solids.map(({ triangles }) => distanceTo(triangles, centre) - radius);
      if (gaps.some((gap) => Math.abs(gap) < 1e-4)) continue;
      const expected = solids.filter((_, index) => gaps[index] < 0).map(({ object }) => object.id);
      expect(world.overlapping(centre, radius).map(({ id }) => id)).toEqual(expected);
    }
  });
  await fc.assert(property, seeded(5));
});

test.each([
  ['face', [2, 5, 0], 1],
  ['edge', [2, 6.5, 0.3], Math.hypot(1, 0.5)],
  ['corner', [2, 7, 2], Math.sqrt(3)],
])("a sphere overlaps a cube only once it reaches the cube's %s", async (_, centre, distance) => {
  const world = await worldOf({ objects: [fixed({ position: [0, 5, 0] })] });
  expect(world.overlapping(centre, distance - 0.001)).toHaveLength(0);
  expect(world.overlapping(centre, distance + 0.001)).toHaveLength(1);
});

test('a name finds the first living object that has it', async () => {
  const world = await worldOf({ objects: [fixed({ name: 'post' }), fixed({ name: 'gate' })] });
  const second = world.create('StaticBox', { name: 'gate' });
  world.step();
  expect(world.named('gate').id).toBe(1);
  world.named('gate').die();
  expect(world.named('gate').id).toBe(second.id);
  second.die();
  expect(world.named('gate')).toBeFalsy();
  expect(world.named('Post')).toBeFalsy();
});
