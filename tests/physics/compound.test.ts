// Bodies of several colliders.
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { eventsOf, peaksOf, worldOf } from '../worlds.ts';
import { fixed, isStill, rigid, trace } from './measures.ts';

const ownPlaceOf = (body, point) =>
  point.clone().sub(body.position).applyQuaternion(body.quaternion.clone().invert());
const DUMBBELL = [
  { shape: 'sphere', scale: 0.3, position: [-1, 0, 0] },
  { shape: 'sphere', scale: 0.3, position: [1, 0, 0] },
  { shape: 'cylinder', scale: [0.05, 1, 0.05], rotation: [0, 0, 90] },
];
const VEE = [-1, 1].map((side) => ({
  scale: [1, 0.1, 1],
  position: [0.6 * side, 0, 0],
  rotation: [0, 0, 45 * side],
}));

test('a cup carries its dice while a hand drags it', async () => {
  const dice = rigid({
    scale: 0.008,
    position: [-0.01, 0.02, -0.01],
    repeat: { count: [2, 1, 2], spacing: [0.02, 0, 0.02] },
  });
  const world = await worldOf({
    objects: [rigid({ polyhedron: 'cup', collider: 'exact', scale: 0.05, position: [0, 0.05, 0] }), dice],
  });
  const [cup, ...inside] = world.objects;
  world.step(30);
  for (let step = 0; step < 180; step++) {
    const share = Math.min(step / 120, 1);
    cup.grip = {
      at: [0, 0.05, 0],
      to: [0.6 * share * share * (3 - 2 * share), 0.1 + 0.3 * share, 0.1 * Math.sin(6 * share)],
    };
    world.step();
  }
  expect(cup.position.distanceTo(new Vector3(0.6, 0.35, -0.028))).toBeLessThan(0.04);
  for (const { x, y, z } of inside.map(({ position }) => ownPlaceOf(cup, position))) {
    // Its floor lies 0.85 of its size below its middle.
    expect(y).toBeCloseTo(-0.0425 + 0.008, 3);
    expect(Math.hypot(x, z)).toBeLessThan(0.036);
  }
  expect(world.warnings.size).toBe(0);
});

test('a ring hangs in a ring that hangs in another', async () => {
  const ring = (y, turn) => ({
    polyhedron: 'ring',
    collider: 'exact',
    position: [0, y, 0],
    rotation: turn ? [0, 0, 90] : [90, 0, 0],
    bounciness: 0,
  });
  const world = await worldOf({
    objects: [
      fixed(ring(8, false)),
      rigid(ring(6.9, true)),
      rigid({ ...ring(5.8, false), velocity: [0.3, 0, 0.3] }),
    ],
  });
  world.step(180);
  // Each hangs by two radii of 0.8, less two tubes of 0.2.
  expect(world.objects.map(({ position }) => position.y)).toEqual(
    [8, 6.8, 5.6].map((y) => expect.closeTo(y, 1)),
  );
  expect(world.warnings.size).toBe(0);
});

test('a dumbbell rolls on its balls as its inertia says, and a table stands on its legs', async () => {
  const legs = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => ({ shape: 'cylinder', scale: [0.05, 0.4, 0.05], position: [0.8 * x, -0.4, 0.4 * z] })),
  );
  const table = rigid({ parts: [{ scale: [1, 0.03, 0.5] }, ...legs], position: [5, 0.85, 0], bounciness: 0 });
  const world = await worldOf({
    objects: [rigid({ parts: DUMBBELL, position: [0, 0.3, 0], velocity: [0, 0, 2] }), table],
  });
  world.step(120);
  const [balls, bar] = [2 * (4 / 3) * Math.PI * 0.3 ** 3, 2 * Math.PI * 0.05 ** 2];
  const moment = (0.4 * balls + (0.5 * bar * 0.05 ** 2) / 0.3 ** 2) / (balls + bar);
  expect(world.objects[0].velocity.z).toBeCloseTo(2 / (1 + moment), 2);
  expect(world.objects[1].position.y).toBeCloseTo(0.8, 3);
  expect(isStill(world.objects[1])).toBe(true);
});

test('a fast ring drops over a post that its centre of mass passes into', async () => {
  const ring = rigid({
    polyhedron: 'ring',
    collider: 'exact',
    position: [0, 5, 0],
    velocity: [0, -30, 0],
    bounciness: 0,
  });
  const world = await worldOf({
    objects: [ring, fixed({ shape: 'cylinder', scale: [0.5, 0.3, 0.5], position: [0, 0.3, 0] })],
  });
  world.step(60);
  expect(world.objects[0].position.y).toBeCloseTo(0.2, 2);
});

test('a ball that lies on two parts of a body begins one touch, and is heard of once a step', async () => {
  const classes = { Sensor: { extends: 'StaticBox', collisions: { RigidBox: 'notice' } } };
  const objects = [
    rigid({ shape: 'sphere', scale: 0.5, position: [0, 5.3, 0], bounciness: 0 }),
    { class: 'Sensor', parts: VEE, position: [0, 5, 0] },
  ];
  const world = await worldOf({ classes, objects });
  const touches = [];
  world.onTouch(({ type }) => touches.push(type));
  world.step(20);
  const events = eventsOf(world);
  world.step();
  expect(world.engine.touches(true)).toHaveLength(2);
  expect(touches).toEqual(['begin']);
  expect(events.filter(({ id }) => id === 1)).toHaveLength(1);
  expect(world.bodies.pairs).toMatchObject({ tested: 1, touched: 1 });
});

test('a bouncing ball meets both sides of a trough of parts, and never falls through', async () => {
  const ball = { class: 'BouncingBox', shape: 'sphere', scale: 0.2, position: [0, 7, 0], bounciness: 0.5 };
  const world = await worldOf({ objects: [ball, fixed({ parts: VEE, position: [0, 5, 0], lifetime: 100 })] });
  expect(Math.min(...trace(world, 6, () => world.objects[0].position.y))).toBeGreaterThan(4.6);
});

test('a bouncing body of parts lands on whichever of them is over a shelf', async () => {
  for (const side of [-1, 1]) {
    const falling = { class: 'BouncingBox', parts: DUMBBELL, position: [0, 9, 0], spin: [0, 0, 0] };
    const world = await worldOf({ objects: [falling, fixed({ scale: 0.2, position: [side, 5, 0] })] });
    expect(peaksOf(world, world.objects[0], 110)).toEqual([expect.closeTo(9, 9)]);
  }
});

test('queries see each part, and the gaps between them', async () => {
  const world = await worldOf({
    world: { ground: false },
    objects: [fixed({ parts: DUMBBELL, position: [0, 0, 0] })],
  });
  expect([-1, 0, 1].map((x) => world.raycast([x, 2, 0], [0, -1, 0]).distance)).toEqual(
    [1.7, 1.95, 1.7].map((distance) => expect.closeTo(distance, 9)),
  );
  expect(world.raycast([0, 2, 0.1], [0, -1, 0])).toBe(null);
  expect([0.24, 2].map((radius) => world.overlapping([0, 0.3, 0], radius).length)).toEqual([0, 1]);
});
