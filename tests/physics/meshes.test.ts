import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { peaksOf, worldOf } from '../worlds.ts';
import { fixed, G, isStill, rigid, trace } from './measures.ts';
import { sheet, sheetFile, turnedFile, worldWithSheet } from './sheets.ts';

const NO_GROUND = { ground: false };
const FLAT = sheetFile(100, 50, (along, across) => [20 * along - 10, 0, 10 * across - 5]);
const SMALL_FLAT = sheetFile(10, 10, (along, across) => [8 * along - 4, 0, 8 * across - 4]);
const HILLS = sheetFile(24, 24, (along, across) => {
  const [x, z] = [12 * along - 6, 12 * across - 6];
  return [x, 0.1 * (x * x + z * z) + 0.2 * Math.sin(2 * x) * Math.cos(3 * z), z];
});
const level = sheet({ position: [0, 0, 0] });
const SHAPES = ['sphere', 'cylinder', 'polyhedron'];

test('a ball, a wheel and a sliding box cross a flat sheet of 10,000 triangles without a hop', async () => {
  const moving = (z, more) =>
    rigid({ scale: 0.3, position: [-9, 0.3, z], velocity: [4, 0, 0], bounciness: 0.9, ...more });
  const spin = [0, 0, -MathUtils.radToDeg(4 / 0.3)];
  const bodies = [
    moving(-3, { shape: 'sphere', spin }),
    moving(-1, { shape: 'cylinder', rotation: [90, 0, 0], spin }),
    moving(1, { friction: 0, rotation: [0, 25, 0] }),
    moving(3, { friction: 0, shape: 'cylinder' }),
  ];
  // Turned, so that they cross the edges at a slant.
  const world = await worldWithSheet(FLAT, {
    world: NO_GROUND,
    objects: [...bodies, { ...level, rotation: [0, 7, 0] }],
  });
  const movers = world.objects.slice(0, 4);
  const heights = trace(world, 4, () => movers.map(({ position }) => position.y)).flat();
  expect(Math.max(...heights)).toBeLessThan(0.3 + 1e-4);
  expect(Math.min(...heights)).toBeGreaterThan(0.3 - 2e-3);
  for (const { velocity } of movers) expect(velocity.distanceTo(new Vector3(4, 0, 0))).toBeLessThan(0.004);
});

test('200 marbles pass through a funnel of 5,000 triangles, and none is lost', async () => {
  const funnel = turnedFile(25, 100, (share) =>
    share < 0.2 ? [0.05, 0.5 * share] : [0.05 + 0.3 * (share - 0.2), 0.1 + 0.3 * (share - 0.2)],
  );
  const marbles = rigid({
    shape: 'sphere',
    scale: 0.008,
    position: [-0.135, 0.45, -0.135],
    jitter: [0.004, 0.004, 0.004],
    repeat: { count: [10, 2, 10], spacing: [0.03, 0.03, 0.03] },
  });
  const world = await worldWithSheet(funnel, { world: NO_GROUND, objects: [marbles, level] });
  const inside = new Set(world.objects.slice(0, 200));
  let farthest = -Infinity;
  while (inside.size > 0 && world.time < 20) {
    world.step();
    for (const marble of inside) {
      const { x, y, z } = marble.position;
      // It may have left by the spout's rim, within this step.
      if (y < 0) inside.delete(marble);
      else farthest = Math.max(farthest, Math.hypot(x, z) - 0.05 - Math.max(y - 0.1, 0));
    }
  }
  expect(inside.size).toBe(0);
  expect(farthest).toBeLessThan(0);
});

test.each(SHAPES)('a fast %s does not pass through a sheet, from either side', async (shape) => {
  const bullets = [20, 200, 2000].flatMap((speed, index) =>
    [1, -1].map((side) =>
      rigid({
        shape,
        scale: 0.02,
        rotation: [20, 30, 40],
        position: [index - 1.03, side * 1.37, side],
        velocity: [0.2 * speed, -side * speed, 0],
      }),
    ),
  );
  const world = await worldWithSheet(SMALL_FLAT, {
    world: { ...NO_GROUND, gravity: 0 },
    objects: [...bullets, level],
  });
  world.step(10);
  expect(world.objects.slice(0, 6).map(({ position }) => Math.sign(position.y))).toEqual([
    1, -1, 1, -1, 1, -1,
  ]);
});

test('a ball swings in a round bowl with the period 2π √(7 (R - r) / 5 g)', async () => {
  const bowl = sheetFile(200, 1, (along, across) => [
    2 * Math.sin(0.6 * (along - 0.5)),
    -2 * Math.cos(0.6 * (along - 0.5)),
    across - 0.5,
  ]);
  const ball = rigid({
    shape: 'sphere',
    scale: 0.2,
    position: [1.8 * Math.sin(0.15), -1.8 * Math.cos(0.15), 0],
  });
  const world = await worldWithSheet(bowl, { world: NO_GROUND, objects: [ball, level] });
  const period = 2 * Math.PI * Math.sqrt((7 * 1.8) / (5 * G));
  const places = trace(world, 2.25 * period, () => world.objects[0].position.x);
  expect(Math.max(...places.slice(-90)) / places[0]).toBeGreaterThan(0.95);
  // It passes the bottom then, and 1% of a period earlier it was 14% of its swing away.
  expect(Math.abs(places.at(-1) / places[0])).toBeLessThan(0.07);
});

test('a box rests overhanging the edge of an exact solid, and slides off it without catching on its side', async () => {
  const table = fixed({
    polyhedron: 'cup',
    collider: 'exact',
    scale: 3,
    position: [0, 0, 0],
    rotation: [180, 0, 0],
  });
  const box = (x, more) => rigid({ scale: 0.5, position: [x, 3.5, 0], ...more });
  const world = await worldOf({
    world: NO_GROUND,
    objects: [box(-2.1), box(0, { friction: 0, velocity: [3, 0, 0] }), table],
  });
  world.step(70);
  expect(world.objects[0].position.distanceTo(new Vector3(-2.1, 3.5, 0))).toBeLessThan(0.003);
  expect(world.objects[1].velocity.x).toBeGreaterThan(2.99);
});

test.each([1, 10, 40])(
  'a ball at %i m/s rolls off an exact solid without striking its side from within',
  async (speed) => {
    const table = fixed({ polyhedron: 'cup', collider: 'exact', position: [0, 0, 0], rotation: [180, 0, 0] });
    const ball = rigid({
      shape: 'sphere',
      scale: 0.05,
      position: [-0.7, 1.0499, 0.1],
      friction: 0,
      velocity: [speed, 0, 0],
    });
    const world = await worldOf({ world: NO_GROUND, objects: [ball, table] });
    world.step(120);
    expect(world.objects[0].velocity.x / speed).toBeCloseTo(1, 2);
  },
);

async function onHills() {
  const falling = SHAPES.map((shape, index) =>
    rigid({
      shape,
      scale: 0.3,
      position: [-2, 3 + index, -2],
      rollingFriction: 0.1,
      jitter: { position: [0.1, 0, 0.1], rotation: [180, 180, 180] },
      repeat: { count: [3, 1, 3], spacing: [2, 0, 2] },
    }),
  );
  return worldWithSheet(HILLS, { world: NO_GROUND, objects: [...falling, level] });
}

test('solids of each shape come to rest on hills, and lie on the surface', async () => {
  const world = await onHills();
  world.step(600);
  for (const body of world.objects.slice(0, -1)) {
    const { x, y, z } = body.position;
    expect(y - 0.1 * (x * x + z * z) - 0.2 * Math.sin(2 * x) * Math.cos(3 * z)).toBeGreaterThan(0.2);
    expect(isStill(body)).toBe(true);
  }
  expect(world.warnings.size).toBe(0);
});

test('a snapshot of solids on a mesh restores to the same hash, in another world too', async () => {
  const [world, other] = [await onHills(), await onHills()];
  world.step(80);
  const snapshot = world.snapshot();
  world.step(40);
  const hash = world.hash();
  for (const each of [world, other]) {
    each.restore(snapshot);
    each.step(40);
    expect(each.hash()).toBe(hash);
  }
});

test('a sheet that its class moves carries what lies on it', async () => {
  const lift = { ...level, class: 'MovingObject', velocity: [0.5, 0.5, 0] };
  const box = rigid({ scale: 0.5, position: [0, 0.5, 0], bounciness: 0 });
  const classes = { RigidBox: { collisions: { MovingObject: 'solid' } } };
  const world = await worldWithSheet(SMALL_FLAT, { world: NO_GROUND, classes, objects: [box, lift] });
  world.step(120);
  expect(world.objects[0].position.y).toBeCloseTo(1.5, 2);
  expect(world.objects[0].velocity.x).toBeCloseTo(0.5, 3);
});

test.each(SHAPES)(
  'a bouncing %s returns to its height from a sheet, as it drifts over the edges',
  async (shape) => {
    const box = {
      class: 'BouncingBox',
      shape,
      scale: 0.3,
      position: [-3, 2, -1],
      velocity: [0.7, 0, 0.3],
      rotation: [10, 20, 30],
      spin: [0, 0, 0],
    };
    const world = await worldWithSheet(SMALL_FLAT, {
      world: NO_GROUND,
      objects: [box, { ...level, lifetime: 100 }],
    });
    const peaks = peaksOf(world, world.objects[0], 400);
    expect(peaks).toEqual(Array(5).fill(expect.closeTo(2, 9)));
    expect(world.objects[0].velocity.x).toBeCloseTo(0.7, 9);
  },
);

test('a ray meets the nearest triangle from either side, and a sphere only the triangles', async () => {
  const world = await worldOf({
    world: NO_GROUND,
    objects: [fixed({ polyhedron: 'cup', collider: 'exact', position: [0, 0, 0] })],
  });
  expect(world.raycast([0, 5, 0], [0, -1, 0])).toMatchObject({
    distance: expect.closeTo(5.85, 9),
    normal: { y: 1 },
  });
  expect(world.raycast([0, -0.9, 0], [0, -1, 0])).toMatchObject({
    distance: expect.closeTo(0.1, 9),
    normal: { y: 1 },
  });
  expect(world.raycast([0, 0, 0], [0, 1, 0])).toBe(null);
  expect([0.349, 0.351].map((radius) => world.overlapping([0, -0.5, 0], radius).length)).toEqual([0, 1]);
});

test('two meshes notice each other only when their triangles meet', async () => {
  const classes = { Probe: { extends: 'StaticBox', collisions: { StaticBox: 'notice' } } };
  for (const [y, noticed] of [
    [-0.6, false],
    [-0.7, true],
  ]) {
    const cup = fixed({ polyhedron: 'cup', collider: 'exact', position: [0, 0, 0] });
    const world = await worldOf({
      classes,
      objects: [{ ...cup, class: 'Probe', scale: 0.2, position: [0, y, 0] }, cup],
    });
    world.step();
    expect(world.objects[0].noticed > 0).toBe(noticed);
  }
});
