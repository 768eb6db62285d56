import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';
import { fixed, G, isStill, rigid, trace, WEIGHTLESS } from './measures.ts';

/** Each one's moment of inertia about its axle, over m r². */
const MOMENTS = { sphere: 2 / 5, cylinder: 1 / 2 };
const SIZES = Object.keys(MOMENTS).flatMap((shape) => [0.008, 0.5].map((radius) => [shape, radius]));

const roller = (shape, radius, more) =>
  rigid({ shape, scale: radius, rotation: [90, 0, 0], position: [0, radius, 0], bounciness: 0, ...more });
const rolling = (radius, speed) => ({
  velocity: [speed, 0, 0],
  spin: [0, 0, -MathUtils.radToDeg(speed / radius)],
});
const ball = (more) => rigid({ shape: 'sphere', ...more });
const drum = (more) => rigid({ shape: 'cylinder', bounciness: 0, ...more });
const axisOf = ({ quaternion }) => new Vector3(0, 1, 0).applyQuaternion(quaternion);

async function onSlope(shape, radius, degrees, more) {
  const [sine, cosine] = [Math.sin, Math.cos].map((each) => each(MathUtils.degToRad(degrees)));
  const slope = fixed({ scale: [50, 1, 5], rotation: [0, 0, -degrees], position: [-sine, -cosine, 0] });
  const objects = [roller(shape, radius, { position: [radius * sine, radius * cosine, 0], ...more }), slope];
  return { world: await worldOf({ world: { ground: false }, objects }), sine, cosine };
}

test.each(SIZES)(
  'a %s of radius %f rolls down a slope at g sin θ / (1 + I / m r²)',
  async (shape, radius) => {
    const { world, sine } = await onSlope(shape, radius, 15);
    const [body] = world.objects;
    const start = body.position.clone();
    world.step(120);
    const speed = (2 * G * sine) / (1 + MOMENTS[shape]);
    expect(body.velocity.length() / speed).toBeCloseTo(1, 2);
    expect(body.position.distanceTo(start) / speed).toBeCloseTo(1, 2);
    expect((MathUtils.degToRad(body.spin.length()) * radius) / speed).toBeCloseTo(1, 2);
  },
);

test.each(SIZES)('a %s of radius %f keeps its speed and its height on the level', async (shape, radius) => {
  const world = await worldOf({
    objects: [roller(shape, radius, { ...rolling(radius, 2), bounciness: 0.8 })],
  });
  const [body] = world.objects;
  const heights = trace(world, 5, () => Math.abs(body.position.y / radius - 1));
  expect(Math.max(...heights)).toBeLessThan(0.004);
  expect(body.velocity.x).toBeCloseTo(2, 3);
  expect(body.position.z).toBeCloseTo(0, 3);
});

test.each(Object.entries(MOMENTS))(
  'a %s that skids ends up rolling at 1 / (1 + I / m r²) of its speed',
  async (shape, moment) => {
    const world = await worldOf({ objects: [roller(shape, 0.1, { velocity: [3, 0, 0], friction: 0.3 })] });
    world.step(90);
    expect(world.objects[0].velocity.x).toBeCloseTo(3 / (1 + moment), 3);
  },
);

test.each(Object.keys(MOMENTS))('a %s rolls over the seams of tiles without a hop', async (shape) => {
  const tiles = fixed({ position: [0, -1, 0], repeat: { count: [12, 1, 1], spacing: [2, 0, 0] } });
  for (const speed of [0.3, 4]) {
    const body = roller(shape, 0.5, { ...rolling(0.5, speed), bounciness: 0.8 });
    const world = await worldOf({ world: { ground: false }, objects: [body, tiles] });
    const heights = trace(world, 5, () => world.objects[0].position.y);
    expect(Math.max(...heights)).toBeLessThan(0.5 + 1e-4);
    expect(world.objects[0].velocity.x / speed).toBeCloseTo(1, 2.5);
  }
});

test.each(SIZES)(
  'rolling friction slows a %s of radius %f at μ g / (1 + I / m r²), to a stop',
  async (shape, radius) => {
    const world = await worldOf({
      objects: [roller(shape, radius, { ...rolling(radius, 1), rollingFriction: 0.05 })],
    });
    const [body] = world.objects;
    const slowing = (0.05 * G) / (1 + MOMENTS[shape]);
    world.step(60);
    expect((1 - body.velocity.x) / slowing).toBeCloseTo(1, 2);
    world.step(240);
    expect(isStill(body)).toBe(true);
    expect(body.position.x * 2 * slowing).toBeCloseTo(1, 1.7);
  },
);

test('rolling friction holds a ball on a slope of less than its own tangent, and stops a spin on the spot', async () => {
  for (const [degrees, holds] of [
    [5, true],
    [6.5, false],
  ]) {
    const { world } = await onSlope('sphere', 0.1, degrees, { rollingFriction: 0.1 });
    world.step(120);
    expect(isStill(world.objects[0])).toBe(holds);
  }
  const world = await worldOf({
    objects: [roller('sphere', 0.1, { spin: [0, 360, 0], rollingFriction: 0.1 })],
  });
  world.step(60);
  expect(isStill(world.objects[0])).toBe(true);
});

test('a carpet can supply the rolling friction', async () => {
  const carpet = fixed({ scale: [50, 1, 5], position: [0, -1, 0], rollingFriction: 0.05 });
  const world = await worldOf({
    world: { ground: false },
    objects: [roller('sphere', 0.1, rolling(0.1, 1)), carpet],
  });
  world.step(60);
  expect(1 - world.objects[0].velocity.x).toBeCloseTo((5 / 7) * 0.05 * G, 2);
});

test.each([1, 30, 300])(
  'a ball at %i m/s sends another off along the line of their centres, and passes one that it misses',
  async (speed) => {
    const smooth = { scale: 0.5, friction: 0, bounciness: 1 };
    for (const [aside, cosine] of [
      [0.6, 0.8],
      [1.002, 0],
    ]) {
      const objects = [
        ball({ ...smooth, position: [-2.3, 0, aside], velocity: [speed, 0, 0] }),
        ball({ ...smooth, position: [0, 0, 0] }),
      ];
      const world = await worldOf({ world: WEIGHTLESS, objects });
      world.step(Math.ceil(240 / speed) + 1);
      const { velocity, spin } = world.objects[1];
      expect(velocity.x / speed).toBeCloseTo(cosine * cosine, 2);
      expect(velocity.z / speed).toBeCloseTo(-cosine * aside, 2);
      expect(spin.length() + world.objects[0].spin.length()).toBeLessThan(0.1 * speed);
    }
  },
);

test('a ball leaves the top of a smooth globe at two thirds of its height', async () => {
  const objects = [
    ball({ scale: 0.5, position: [0.02, 3.99995, 0], friction: 0, bounciness: 0 }),
    fixed({ shape: 'sphere', scale: 3.5, position: [0, 0, 0] }),
  ];
  const world = await worldOf({ world: { ground: false, sleep: false }, objects });
  world.step(300);
  // There its speed is √(2 g R / 3), and it keeps the level part of that.
  expect(world.objects[0].velocity.x / ((2 / 3) * Math.sqrt((2 * G * 4) / 3))).toBeCloseTo(1, 1.6);
});

test('cylinders stack on their caps, and sleep', async () => {
  const stack = drum({
    scale: 0.5,
    position: [0, 0.5, 0],
    repeat: { count: [1, 6, 1], spacing: [0, 1, 0] },
    jitter: [0.05, 0, 0.05],
  });
  const world = await worldOf({ objects: [stack] });
  const top = world.objects.at(-1).position.clone();
  world.step(180);
  expect(world.objects.at(-1).position.distanceTo(top)).toBeLessThan(0.02);
  expect(world.objects.every(({ velocity }) => velocity.length() === 0)).toBe(true);
});

test('a cylinder on its cap tips only when its centre is past its rim, whichever way it faces', async () => {
  for (const facing of [0, 30, 45])
    for (const [tangent, stands] of [
      [0.48, true],
      [0.51, false],
    ]) {
      const force = new Vector3(1, 0, 0).applyAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(facing));
      const pushed = { mass: 1, friction: 1, force: force.multiplyScalar(G * tangent).toArray() };
      const world = await worldOf({
        objects: [drum({ scale: [0.5, 1, 0.5], position: [0, 1, 0], ...pushed })],
      });
      const uprightness = trace(world, 3, () => axisOf(world.objects[0]).y);
      expect(Math.min(...uprightness) > 0.999).toBe(stands);
    }
});

test.each([20, 60, 85])('a coin dropped at %i° settles flat', async (degrees) => {
  const coin = drum({
    scale: [0.012, 0.001, 0.012],
    position: [0, 0.05, 0],
    rotation: [degrees, 0, 10],
    bounciness: 0.3,
  });
  const world = await worldOf({ objects: [coin] });
  world.step(300);
  const [body] = world.objects;
  expect(isStill(body)).toBe(true);
  expect(Math.abs(axisOf(body).y)).toBeCloseTo(1, 4);
  expect(body.position.y).toBeCloseTo(0.001, 4);
});

test('a can that wobbles on its rim settles, and so do at least 26 of 32 heaps of three coins', async () => {
  const can = drum({
    scale: [0.033, 0.06, 0.033],
    position: [1, 0.0643, 0],
    rotation: [8.6, 0, 0],
    spin: [0, 0, 180],
  });
  const heaps = Array.from({ length: 32 }, (_, z) =>
    drum({
      scale: [0.07, 0.004, 0.07],
      position: [0, 0.06, z],
      repeat: { count: [1, 3, 1], spacing: [0, 0.08, 0] },
      jitter: { position: [0.06, 0, 0.06], rotation: [10, 180, 10] },
    }),
  );
  const world = await worldOf({ objects: [can, ...heaps] });
  world.step(300);
  expect(isStill(world.objects[0])).toBe(true);
  const restless = world.objects.filter((body) => !isStill(body));
  expect(new Set(restless.map(({ position }) => Math.round(position.z))).size).toBeLessThanOrEqual(6);
});

test('logs rest across each other, and along each other in a pile between kerbs', async () => {
  const log = (position, rotation) => drum({ scale: [0.25, 2, 0.25], position, rotation });
  const along = (x, y) => log([x, y, 0], [90, 0, 0]);
  const kerb = (x) =>
    fixed({ scale: [0.1, 0.2, 1], position: [x * (0.35 + Math.sqrt(0.25 ** 2 - 0.15 ** 2)), -0.1, 0] });
  const crossed = await worldOf({
    objects: [along(-1, 0.25), along(1, 0.25), log([0, 0.76, 0], [0, 0, 90])],
  });
  crossed.step(120);
  expect(crossed.objects[2].position.distanceTo(new Vector3(0, 0.75, 0))).toBeLessThan(0.004);
  const pile = await worldOf({
    objects: [along(-0.25, 0.25), along(0.25, 0.25), along(0, 0.7), kerb(-1), kerb(1)],
  });
  pile.step(180);
  expect(pile.objects[2].position.distanceTo(new Vector3(0, 0.25 + 0.25 * Math.sqrt(3), 0))).toBeLessThan(
    0.005,
  );
  expect([...crossed.objects, ...pile.objects.slice(0, 3)].every(isStill)).toBe(true);
});

test('a plank on rollers goes twice as fast as they do', async () => {
  const rollers = [-1, 1].map((x) =>
    roller('cylinder', 0.25, { position: [x, 0.25, 0], ...rolling(0.25, 0.5) }),
  );
  const plank = rigid({ scale: [3, 0.1, 0.2], position: [0, 0.6, 0], velocity: [1, 0, 0] });
  const world = await worldOf({ objects: [...rollers, plank] });
  world.step(90);
  expect(world.objects.map(({ velocity }) => velocity.x)).toEqual(
    [0.5, 0.5, 1].map((speed) => expect.closeTo(speed, 2)),
  );
});

test('a rolling ball touches the ground straight under its centre', async () => {
  const world = await worldOf({ objects: [roller('sphere', 0.05, rolling(0.05, 3))] });
  world.step(10);
  const [{ points }] = world.engine.touches(true);
  expect(points[0].position.distanceTo(world.objects[0].position.clone().setY(0))).toBeLessThan(2e-4);
});
