import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../src/index.ts';
import { fixed, G, rigid, trace, WEIGHTLESS } from '../physics/measures.ts';
import { expectShare, expectWithin } from '../physics/outcomes.ts';
import { DT } from '../worlds.ts';
import { bothWorlds, cannonWorld, ENGINE, warningsOf } from './scenes.ts';

const bob = (more) =>
  rigid({ name: 'bob', shape: 'sphere', scale: 0.1, mass: 2, position: [0, 3, 0], ...more });
const hung = (joint, more) => ({ objects: [bob(more)], joints: [{ a: 'bob', ...joint }] });
const Z = [0, 0, 1];

/** From the times at which the values rise through 0. */
function periodOf(values) {
  const times = values.flatMap((value, step) => {
    const last = values[step - 1];
    return last < 0 && value >= 0 ? (step - value / (value - last)) * DT : [];
  });
  return (times.at(-1) - times[0]) / (times.length - 1);
}

test.each([
  [{ type: 'rod', to: [0, 5, 0] }, 0],
  [{ type: 'ball', at: [0, 5, 0] }, 0.4 * 0.01],
  [{ type: 'hinge', at: [0, 5, 0], axis: Z }, 0.4 * 0.01],
])('a pendulum on %o has the period of theory', async (joint, gyration) => {
  const world = await cannonWorld(hung(joint, { velocity: [0.3, 0, 0] }));
  const period = periodOf(trace(world, 7, () => world.objects[0].position.x));
  expectShare(period, 2 * Math.PI * Math.sqrt((4 + gyration) / (2 * G)), 0.01);
  expect(warningsOf(world)).toEqual([]);
});

test('a spring has the period of theory, and reports its pull', async () => {
  const world = await cannonWorld(hung({ type: 'spring', to: [0, 5, 0], stiffness: 50, damping: 0 }));
  const pulls = trace(world, 6, () => world.joints.all[0].reaction.y - 2 * G);
  expectShare(periodOf(pulls), 2 * Math.PI * Math.sqrt(2 / 50), 0.005);
  expectShare(Math.max(...pulls.slice(-90)), 2 * G, 0.01);
});

test('a motor spins a wheel up under its torque, counts whole turns, and bears its weight', async () => {
  const world = await cannonWorld(
    hung(
      { type: 'hinge', axis: Z, speed: 360, torque: 3 },
      { shape: 'polyhedron', scale: 1, rotation: [0, 0, 20] },
    ),
  );
  const [[wheel], [axle]] = [world.objects, world.joints.all];
  // A cube of side 2 and mass 2 has a moment of 4/3.
  const gain = (3 / (4 / 3)) * (180 / Math.PI);
  world.step(120);
  expectShare(wheel.spin.z, 2 * gain, 0.001);
  expectShare(axle.angle, 2 * gain, 0.02);
  world.step(120);
  expectShare(wheel.spin.z, 360, 0.001);
  expectShare(axle.angle, 360 * 4 - (360 * 360) / (2 * gain), 0.01);
  expectShare(axle.reaction.y, 2 * G, 0.001);
});

test('a weld holds a slanted beam out from a wall, and the two do not collide', async () => {
  const world = await cannonWorld({
    objects: [
      fixed({ name: 'wall', position: [0, 3, 0] }),
      rigid({ name: 'beam', position: [1.2, 3, 0], scale: [1, 0.3, 0.2], rotation: [10, 20, 30], mass: 5 }),
    ],
    joints: [{ type: 'weld', a: 'beam', b: 'wall' }],
  });
  const pose = world.objects[1].quaternion.clone();
  world.step(60);
  expectWithin(world.objects[1].position.distanceTo(new Vector3(1.2, 3, 0)), 0, 1e-3);
  expectWithin(world.objects[1].quaternion.angleTo(pose), 0, 1e-3);
  expectShare(world.joints.all[0].force, 5 * G, 0.01);
});

test('a rod holds the point that it is tied to, and a rope only pulls', async () => {
  const tied = { at: [0.1, 3, 0], to: [0.1, 5, 0], length: 2.5 };
  const [rod, rope] = await Promise.all(['rod', 'rope'].map((type) => cannonWorld(hung({ type, ...tied }))));
  rope.step(10);
  expectShare(rope.objects[0].velocity.y, -10 * G * DT, 1e-9);
  rod.step(120);
  expectShare(rod.joints.all[0].length, 2.5, 0.01);
  expectShare(Math.max(...trace(rope, 2, () => rope.joints.all[0].length)), 2.5, 0.02);
});

test('a body on a slider runs down it at g sin θ', async () => {
  const world = await cannonWorld(hung({ type: 'slider', axis: [4, -3, 0] }));
  world.step(30);
  const { velocity, spin } = world.objects[0];
  expectWithin(velocity.distanceTo(new Vector3(0.8, -0.6, 0).multiplyScalar(0.6 * G * 0.5)), 0, 0.01);
  expectWithin(spin.length(), 0, 0.01);
  expectShare(world.joints.all[0].force, 0.8 * 2 * G, 0.01);
});

test('a joint breaks above its limit, and not below', async () => {
  const worlds = await Promise.all(
    [19, 21].map((breaksAt) => cannonWorld(hung({ type: 'rod', to: [0, 5, 0], breaksAt }))),
  );
  for (const world of worlds) world.step(20);
  expect(worlds.map(({ joints, objects }) => [joints.all.length, objects[0].position.y < 2.9])).toEqual([
    [0, true],
    [1, false],
  ]);
});

const CHAIN = {
  world: { engine: ENGINE },
  objects: [
    fixed({ name: 'hook', position: [0, 5, 0], scale: 0.1, lifetime: 1.5 }),
    bob({ position: [0, 4, 0] }),
    bob({ name: 'low' }),
  ],
  joints: [
    { type: 'rod', a: 'bob', b: 'hook' },
    { type: 'hinge', a: 'low', b: 'bob', at: [0, 3.5, 0], axis: Z },
  ],
};

test('joined bodies sleep with their load reported, and wake when their hook dies', async () => {
  const world = await cannonWorld(CHAIN);
  world.step(70);
  expect(trace(world, 0.2, () => world.objects[2].velocity.length())).toEqual(Array(13).fill(0));
  expectShare(world.joints.all[0].force, 4 * G, 0.01);
  world.step(20);
  for (const { velocity } of world.objects) expect(velocity.y).toBeLessThan(-1);
});

test('joints rewind exactly, through sleep, a death and a break', async () => {
  const swinging = bob({ name: 'swing', position: [4, 5, 0] });
  const snapping = { type: 'hinge', a: 'swing', at: [3, 5, 0], axis: Z, breaksAt: 40 };
  const scene = await loadScene(
    JSON.stringify({ ...CHAIN, objects: [...CHAIN.objects, swinging], joints: [...CHAIN.joints, snapping] }),
  );
  const [plain, watched, fresh] = [1, 2, 3].map(() => createWorld(scene));
  const snapshots = trace(watched, 2, () => watched.snapshot());
  plain.step(120);
  expect(plain.joints.all).toHaveLength(1);
  for (let step = 0; step < 120; step += 7) {
    const world = step % 2 ? fresh : watched;
    world.restore(snapshots[step]);
    world.step(120 - step);
    expect(world.hash(), `from step ${step}`).toBe(plain.hash());
  }
});

test('a mover that nothing collides with carries what is joined to it', async () => {
  const world = await cannonWorld({
    world: WEIGHTLESS,
    objects: [{ class: 'BouncingBox', name: 'tug', velocity: [1, 0, 0] }, bob()],
    joints: [{ type: 'weld', a: 'bob', b: 'tug' }],
  });
  world.step(60);
  expectWithin(world.objects[1].position.x, 1, 0.01);
});

test.each([
  [/a slider .* no motor or limits/, { type: 'slider', axis: Z }],
  [/the hinge "door" turns past its limits/, { type: 'hinge', name: 'door', axis: Z, limits: [0, 90] }],
  [/no rope/, { type: 'rope', to: [0, 5, 0] }],
  [/too stiff/, { type: 'spring', to: [0, 5, 0], stiffness: 1e4 }],
])('what it cannot do with a joint gets a warning: %s', async (pattern, joint) => {
  const world = await cannonWorld(hung(joint));
  world.step(2);
  expect(warningsOf(world)).toEqual([expect.stringMatching(pattern)]);
});

test('both engines swing a lopsided double pendulum alike', async () => {
  const arm = (name, x, more) => rigid({ name, position: [x, 5, 0], scale: [0.5, 0.1, 0.2], ...more });
  const worlds = await bothWorlds({
    world: { step: 1 / 1000 },
    objects: [arm('upper', 0.5, { centreOfMass: [0.2, 0, 0] }), arm('lower', 1.5, { mass: 20 })],
    joints: [
      { type: 'hinge', a: 'upper', at: [0, 5, 0], axis: [0, 0.3, 1] },
      { type: 'hinge', a: 'lower', b: 'upper', at: [1, 5, 0], axis: Z },
    ],
  });
  for (const world of worlds) world.step(500);
  const [theirs, ours] = worlds.map(({ joints }) => joints.all);
  expect(Math.abs(ours[0].angle)).toBeGreaterThan(45);
  for (const index of [0, 1]) {
    expectWithin(ours[index].angle, theirs[index].angle, 1);
    expectShare(ours[index].force, theirs[index].force, 0.05);
  }
});
