import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';

const G = 9.81;
const rigid = (more) => ({ class: 'RigidBox', ...more });
const radians = (degrees) => (degrees * Math.PI) / 180;
const WEIGHTLESS = { gravity: 0, ground: false };

test.each([0, 17, 45, 90, 200])('a slab sent off at %i° stops after v² / (2 μ g)', async (heading) => {
  const velocity = [2 * Math.cos(radians(heading)), 0, 2 * Math.sin(radians(heading))];
  const world = await worldOf({
    objects: [rigid({ position: [0, 0.1, 0], scale: [1, 0.1, 0.7], friction: 0.1, velocity })],
  });
  world.step(240);
  const { x, z } = world.objects[0].position;
  expect(Math.abs(Math.hypot(x, z) / (4 / (2 * 0.1 * G)) - 1)).toBeLessThan(0.01);
  expect(Math.abs(x * velocity[2] - z * velocity[0])).toBeLessThan(0.01);
});

test('a slab slides across the seam between two tiles as if there were none', async () => {
  const tiles = { class: 'StaticBox', position: [0, 2, 0], repeat: { count: [6, 1, 1], spacing: [2, 0, 0] } };
  const world = await worldOf({
    objects: [
      rigid({ position: [0, 3.2, 0], scale: [0.5, 0.2, 0.5], friction: 0.1, velocity: [4, 0, 0] }),
      tiles,
    ],
  });
  world.step(300);
  expect(Math.abs(world.objects[0].position.x / (16 / (2 * 0.1 * G)) - 1)).toBeLessThan(0.01);
});

test('a cube rebounds to e² of its height', async () => {
  for (const bounciness of [0.3, 0.5, 0.9, 1]) {
    for (const height of [1, 1.37, 2, 5, 12]) {
      const world = await worldOf({
        objects: [rigid({ position: [0, height + 0.5, 0], scale: 0.5, bounciness })],
      });
      const { position, velocity } = world.objects[0];
      while (velocity.y <= 0 && world.steps < 240) world.step();
      // The top of its parabola, which may fall between two steps.
      world.step(2);
      const peak = position.y + velocity.y ** 2 / (2 * G);
      expect(
        Math.abs((peak - 0.5) / (height * bounciness ** 2) - 1),
        `${bounciness} from ${height} m`,
      ).toBeLessThan(0.01);
    }
  }
});

test("a pair's bounciness is the product, and its momentum is kept", async () => {
  const objects = [
    rigid({ position: [-2, 0, 0], velocity: [4, 0, 0], bounciness: 0.5 }),
    rigid({ position: [2, 0, 0], density: 3000, bounciness: 0.8 }),
  ];
  const world = await worldOf({ world: WEIGHTLESS, objects });
  world.step(60);
  // The centre of mass goes at 1, and they part at 0.4 of 4.
  expect(world.objects.map(({ velocity }) => velocity.x)).toEqual(
    [1 - 1.2, 1 + 0.4].map((speed) => expect.closeTo(speed, 2)),
  );
});

test.each([0.2, 0.5, 0.9])(
  'with friction %f, a block holds just below atan μ and slides just above it',
  async (friction) => {
    const slideAt = async (degrees) => {
      const position = new Vector3(0, 1.2, 0)
        .applyEuler(new Euler(0, 0, radians(degrees)))
        .add(new Vector3(0, 50, 0));
      const rotation = [0, 0, degrees];
      const slope = { class: 'StaticBox', position: [0, 50, 0], scale: [40, 1, 5], rotation };
      const world = await worldOf({
        world: { sleep: false },
        objects: [rigid({ position: position.toArray(), scale: [1, 0.2, 1], rotation, friction }), slope],
      });
      world.step(300);
      return world.objects[0].position.distanceTo(position);
    };
    const limit = (Math.atan(friction) * 180) / Math.PI;
    expect(await slideAt(limit - 1)).toBeLessThan(0.005);
    const acceleration = G * (Math.sin(radians(limit + 1)) - friction * Math.cos(radians(limit + 1)));
    expect((await slideAt(limit + 1)) / ((acceleration * 25) / 2)).toBeCloseTo(1, 1);
  },
);

async function inertiaOf(object, polyhedra) {
  const [body] = (await worldOf({ polyhedra, objects: [rigid({ density: 500, ...object })] })).objects;
  const columns = [0, 1, 2].map((axis) => {
    body.spin.set(0, 0, 0).setComponent(axis, 180 / Math.PI);
    return body.angularMomentum.toArray().map((value) => value / body.mass);
  });
  return { mass: body.mass, perKilogram: columns.flat() };
}

function expectInertia({ mass, perKilogram }, volume, matrix) {
  expect(mass).toBeCloseTo(500 * volume, 6);
  expect(perKilogram).toEqual(matrix.map((value) => expect.closeTo(value, 10)));
}

test('inertia matches the closed forms for a box, a tetrahedron and an octahedron', async () => {
  const diagonal = (x, y = x, z = x) => [x, 0, 0, 0, y, 0, 0, 0, z];
  expectInertia(
    await inertiaOf({ scale: [1, 1.5, 2.5] }),
    30,
    diagonal((9 + 25) / 12, (4 + 25) / 12, (4 + 9) / 12),
  );
  // With faces 1 from the centre, their edges are √24 and √6.
  expectInertia(
    await inertiaOf({ polyhedron: 'tetrahedron' }),
    24 ** 1.5 / (6 * Math.SQRT2),
    diagonal(24 / 20),
  );
  expectInertia(await inertiaOf({ polyhedron: 'octahedron' }), (6 ** 1.5 * Math.SQRT2) / 3, diagonal(6 / 10));
});

const FAR_CORNER = {
  'corner.off': 'OFF 4 4 0\n10 0 0\n11 0 0\n10 1 0\n10 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n',
};

test("a solid far from its file's origin has its full inertia, and turns about its centre of mass", async () => {
  // For the corner of a unit cube, the variance of x is 3/80 and the covariance of x and y is -1/80.
  const [a, b, c] = [1, 2, 3];
  const matrix = [
    3 * (b * b + c * c),
    a * b,
    a * c,
    a * b,
    3 * (a * a + c * c),
    b * c,
    a * c,
    b * c,
    3 * (a * a + b * b),
  ];
  expectInertia(
    await inertiaOf({ polyhedron: 'corner.off', scale: [a, b, c] }, FAR_CORNER),
    1,
    matrix.map((value) => value / 80),
  );

  const centre = new Vector3(10.25, 0.25, 0.25);
  const velocity = centre
    .clone()
    .cross(new Vector3(0, 1, 0))
    .toArray();
  const world = await worldOf({
    world: WEIGHTLESS,
    polyhedra: FAR_CORNER,
    objects: [rigid({ polyhedron: 'corner.off', spin: [0, 180 / Math.PI, 0], velocity })],
  });
  world.step(200);
  const [{ position, quaternion }] = world.objects;
  expect(centre.clone().applyQuaternion(quaternion).add(position).distanceTo(centre)).toBeLessThan(1e-9);
});

test('a brick tumbling at 200° a second keeps its angular momentum vector and its energy for 10 s', async () => {
  const direction = fc.tuple(...Array(3).fill(fc.integer({ min: 1, max: 100 })));
  await fc.assert(
    fc.asyncProperty(direction, async (axis) => {
      const spin = new Vector3(...axis).setLength(200).toArray();
      const world = await worldOf({ world: WEIGHTLESS, objects: [rigid({ scale: [0.1, 0.5, 1], spin })] });
      const [brick] = world.objects;
      const momentum = () =>
        brick.spin
          .clone()
          .applyQuaternion(brick.quaternion.clone().invert())
          .multiply(new Vector3(1.25, 1.01, 0.26))
          .applyQuaternion(brick.quaternion);
      const [before, energy] = [momentum(), momentum().dot(brick.spin)];
      for (let second = 0; second < 10; second++) {
        world.step(60);
        expect(momentum().distanceTo(before) / before.length()).toBeLessThan(1e-9);
        expect(Math.abs(momentum().dot(brick.spin) / energy - 1)).toBeLessThan(0.002);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a body in flight follows the parabola, with no damping', async () => {
  const world = await worldOf({ objects: [rigid({ position: [0, 100, 0], velocity: [3, 5, 0] })] });
  world.step(120);
  expect(world.objects[0].position.toArray()).toEqual(
    [6, 110 - 2 * G, 0].map((value) => expect.closeTo(value, 9)),
  );
});

test.each([0, 0.01])(
  'two slabs with a bounciness of %f part at that share of the speed that they met at',
  async (bounciness) => {
    const slab = (x, more) =>
      rigid({ scale: [0.5, 0.25, 0.4], position: [x, 0.25, 0], velocity: [-x, 0, 0], friction: 0, ...more });
    const world = await worldOf({
      objects: [slab(-1, { bounciness }), slab(1, { bounciness: 1, density: 300 })],
    });
    world.step(60);
    expect((world.objects[1].velocity.x - world.objects[0].velocity.x) / 2).toBeCloseTo(bounciness, 3);
  },
);

test('a large block a fifth of a degree past its slipping angle does not fall asleep', async () => {
  const angle = radians(20.2);
  const [rotation, friction] = [[0, 0, -20.2], Math.tan(radians(20))];
  const world = await worldOf({
    world: { ground: false },
    objects: [
      rigid({
        position: [2 * Math.sin(angle), 2 * Math.cos(angle), 0],
        scale: [2, 1, 2],
        rotation,
        friction,
      }),
      { class: 'StaticBox', scale: [20, 1, 5], rotation },
    ],
  });
  world.step(300);
  expect(world.objects[0].velocity.length()).toBeCloseTo(
    5 * G * (Math.sin(angle) - friction * Math.cos(angle)),
    1,
  );
});
