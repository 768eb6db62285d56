import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { registerClass, RigidBox } from '../../src/index.ts';
import { reportOf } from '../../src/scene/report.ts';
import { eventsOf, worldOf } from '../worlds.ts';

const rigid = (y, more) => ({ class: 'RigidBox', position: [0, y, 0], ...more });
const heights = ({ objects }) => objects.map(({ position }) => Math.round(position.y * 10) / 10);
const WEIGHTLESS = { gravity: 0, ground: false };

test('sleepers fall when their support dies, slides away or is edited away', async () => {
  const supports = [
    { objects: [{ class: 'StaticBox', position: [0, 1, 0], lifetime: 3 }] },
    { objects: [rigid(1, { lifetime: 3 })] },
    {
      objects: [{ class: 'StaticBox', position: [0, 1, 0] }],
      edits: [{ step: 180, change: 2, to: { class: 'StaticBox', position: [9, 1, 0] } }],
    },
  ];
  for (const { objects, edits } of supports) {
    const world = await worldOf({ objects: [rigid(3), rigid(5), ...objects], edits });
    world.step(170);
    const before = world.objects[1].position.clone();
    world.step(5);
    expect(world.objects[1].position).toEqual(before);
    world.step(240);
    expect(heights(world).slice(0, 2)).toEqual([1, 3]);
  }
});

test('a sleeper wakes when it is hit, and when code gives it a speed', async () => {
  const world = await worldOf({ objects: [rigid(1), rigid(1, { position: [0, 1, 9] })] });
  world.step(120);
  world.create('RigidBox', { position: [-4, 1.2, 0], velocity: [12, 0, 0] });
  world.objects[1].velocity.x = 4;
  world.step(120);
  expect(Math.min(world.objects[0].position.x, world.objects[1].position.x)).toBeGreaterThan(1);
});

test('where only one of a pair is interested, only that one is pushed and hears of it', async () => {
  const classes = { Bully: { extends: 'RigidBox', collisions: { RigidBox: 'ignore' } } };
  const world = await worldOf({
    world: WEIGHTLESS,
    classes,
    objects: [{ class: 'Bully', position: [-3, 0, 0], velocity: [2, 0, 0] }, rigid(0)],
  });
  const events = eventsOf(world);
  world.step(120);
  expect(world.objects.map(({ velocity }) => velocity.x)).toEqual([2, expect.closeTo(2 * 1.04, 2)]);
  expect(new Set(events.map(({ id }) => id))).toEqual(new Set([1]));
});

test('a resting body hears of its support in every step, asleep or not', async () => {
  const world = await worldOf({ objects: [rigid(3), { class: 'StaticBox', position: [0, 1, 0] }] });
  const events = eventsOf(world);
  world.step(120);
  expect(events.map(({ step, id, other }) => [step, id, other])).toEqual(
    Array.from({ length: 120 }, (_, step) => [step + 1, 0, 1]),
  );
});

test('the other responses work for it, and for what it lands on', async () => {
  const classes = {
    Glass: { extends: 'StaticBox', collisions: { RigidBox: 'shatter' } },
    Egg: { extends: 'RigidBox', collisions: { Ground: 'die' } },
    Ball: { extends: 'RigidBox', collisions: { StaticBox: 'bounce' } },
  };
  const objects = [
    rigid(8),
    { class: 'Glass', position: [0, 4, 0] },
    { class: 'Egg', position: [9, 3, 0] },
    { class: 'Ball', position: [20, 8, 0] },
    { class: 'StaticBox', position: [20, 1, 0] },
  ];
  const world = await worldOf({ classes, objects });
  // The ball falls 5 m, which takes 1.01 s, so it is at the top again after 2.02 s.
  world.step(243);
  expect(world.objects.map(({ id }) => id)).toEqual([0, 3, 4]);
  expect(heights(world)).toEqual([1, 8, 1]);
});

test('a handler may kill a body, also one whose id is past 16 bits', async () => {
  registerClass(
    'Mine',
    class extends RigidBox {
      handleCollisionWith(other) {
        other.die();
      }
    },
  );
  const crowd = { class: 'WorldObject', repeat: { count: [70_000, 1, 1] }, lifetime: 0 };
  const world = await worldOf({ objects: [crowd, { class: 'Mine', position: [0, 1, 0] }, rigid(4)] });
  world.step(60);
  expect(world.objects.map(({ id }) => id)).toEqual([70_000]);
});

test('a moving panel carries a body along', async () => {
  const panel = {
    class: 'Panel',
    width: 8,
    position: [0, 3, 0],
    rotation: [-90, 0, 0],
    velocity: [0.5, 0.5, 0],
  };
  const world = await worldOf({ objects: [rigid(4.2), panel] });
  world.step(240);
  expect(world.objects[0].velocity.toArray()).toEqual([0.5, 0.5, 0].map((speed) => expect.closeTo(speed, 3)));
  expect(world.objects[0].position.y).toBeCloseTo(6.2, 1);
});

test('a held body follows the hand, and flies on when it is let go', async () => {
  const hold = Array.from({ length: 60 }, (_, index) => ({
    step: 60 + index,
    hold: 0,
    at: [0, 1, 0],
    to: [index / 10, 2 + index / 10, 0],
  }));
  const world = await worldOf({ objects: [rigid(1)], edits: [...hold, { step: 120, hold: 0 }] });
  world.step(120);
  const [body] = world.objects;
  expect(body.position.distanceTo(new Vector3(6, 7, 0))).toBeLessThan(1.5);
  const { x, y } = body.velocity;
  world.step(30);
  expect([x, body.velocity.x, body.velocity.y]).toEqual([
    expect.closeTo(6, -0.5),
    expect.closeTo(x, 9),
    expect.closeTo(y - 9.81 / 2, 9),
  ]);
});

test('the report gives the face that a resting body lies on', async () => {
  const world = await worldOf({
    objects: [rigid(4, { polyhedron: 'dodecahedron', rotation: [20, 50, 10] })],
  });
  world.step(10);
  expect(reportOf(world).objects[0]).not.toHaveProperty('face');
  world.step(600);
  const [{ polyhedron, quaternion, position }] = world.objects;
  for (const corner of polyhedron.faces[reportOf(world).objects[0].face].corners) {
    expect(
      new Vector3(...polyhedron.vertices[corner]).applyQuaternion(quaternion).add(position).y,
    ).toBeCloseTo(0, 2);
  }
});

test('a restored world goes on to the same hash, through sleep, deaths and edits', async () => {
  const scene = {
    objects: [
      { class: 'StaticBox', position: [0, 1, 0], scale: [3, 0.2, 3], lifetime: 3 },
      rigid(2, {
        polyhedron: 'gem',
        scale: 0.3,
        repeat: { count: [2, 3, 1], spacing: [0.9, 1.1, 0] },
        jitter: { rotation: [90, 90, 90] },
      }),
      rigid(0.5, { position: [9, 0.5, 0], scale: 0.5, repeat: { count: [1, 2, 1], spacing: [0, 1, 0] } }),
      { class: 'Emitter', position: [5, 2, 0], emits: 'Shot', rate: 0.6, launch: [6, 0, 0] },
    ],
    classes: { Shot: { extends: 'RigidBox', scale: 0.3, lifetime: 1.5 } },
    edits: [
      { step: 140, set: ['classes', 'RigidBox', 'friction'], value: 0.2 },
      { step: 260, remove: 7 },
    ],
  };
  const [world, other] = [await worldOf(scene), await worldOf(scene)];
  const snapshots = Array.from({ length: 400 }, () => (world.step(), world.snapshot()));
  for (const step of [1, 50, 90, 92, 139, 140, 180, 181, 191, 192, 260, 333]) {
    other.restore(snapshots[step - 1]);
    other.step(400 - step);
    expect(other.hash(), `from step ${step}`).toBe(world.hash());
  }
});
