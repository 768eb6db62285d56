import { MathUtils } from 'three';
import { describe, expect, test } from 'vitest';
import { DT, peaksOf, worldOf } from '../worlds.ts';
import { G, posesOf, rigid, trace, WEIGHTLESS } from './measures.ts';
import { expectShare, expectWithin } from './outcomes.ts';

describe.each(['RigidBox', 'BouncingBox'])('a %s', (className) => {
  const boxIn = async (world, more, edits = []) =>
    (await worldOf({ world, objects: [{ class: className, ...more }], edits })).objects[0];

  test.each([
    ['a sky diver', 80, 0.25, 40],
    ['a shuttlecock', 0.005, 0.001, 5],
    ['a feather', 0.0001, 0.001, 1],
  ])('falls as %s does, at v tanh(g t / v)', async (_, mass, drag, seconds) => {
    const box = await boxIn({ ground: false }, { mass, drag });
    const terminal = Math.sqrt((mass * G) / drag);
    const speeds = trace(box.world, seconds, () => -box.velocity.y);
    speeds.forEach((speed, step) =>
      expectShare(speed, terminal * Math.tanh((G * step * DT) / terminal), 0.01, `speed ${step}`),
    );
    expectShare(speeds.at(-1), terminal, 1e-4, 'its terminal speed');
  });

  test('under a drag that settles within a step, reaches its terminal speed and never passes it by much', async () => {
    const box = await boxIn({ ground: false }, { mass: 1e-6, drag: 1, velocity: [50, 0, 0] });
    const speeds = trace(box.world, 1, () => box.velocity.clone());
    expect(speeds.every(({ x, y }) => x >= 0 && y <= 0)).toBe(true);
    for (const { y } of speeds.slice(20)) expectShare(-y, Math.sqrt(1e-6 * G), 0.005, 'its speed');
  });

  test('coasts to v / (1 + k v t / m), along its line', async () => {
    const box = await boxIn(WEIGHTLESS, { mass: 2, drag: 0.1, velocity: [12, 0, 16] });
    box.world.step(180);
    expectShare(box.velocity.x, 12 / 4, 0.001, 'its speed along x');
    expectShare(box.velocity.z, 16 / 4, 0.001, 'its speed along z');
  });

  test("gains F t / m along the world's axes from a force, and along its own from thrust", async () => {
    const box = await boxIn(WEIGHTLESS, {
      density: 0.5,
      rotation: [0, 90, 0],
      force: [6, 2, 0],
      thrust: [10, 0, 0],
    });
    box.world.step(120);
    [3, 1, -5].forEach((speed, axis) => expectWithin(box.velocity.getComponent(axis), speed, 1e-5));
    expect(box.spin.length()).toBe(0);
  });

  test('is driven round by a thrust that turns with it', async () => {
    const box = await boxIn(WEIGHTLESS, { mass: 2, spin: [0, 0, 90], thrust: [6, 0, 0] });
    box.world.step(120);
    // Half a turn: the integral of 3 (cos wt, sin wt). A BouncingBox is pushed as it stands at the end of each step.
    expectShare(box.velocity.y, 6 / (Math.PI / 2), 0.001, 'its speed across');
    expectWithin(box.velocity.x, 0, className === 'RigidBox' ? 1e-3 : 3 * DT + 1e-9, 'its speed along');
  });

  test('at rest takes off when an edit gives its class a force, also after a rewind', async () => {
    const edit = { step: 120, set: ['classes', className, 'force'], value: [0, 2 * (G + 4), 0] };
    const box = await boxIn({}, { mass: 2, position: [0, 1, 0] }, [edit]);
    const { world } = box;
    world.step(110);
    const snapshot = world.snapshot();
    world.step(70);
    expectShare(box.velocity.y, 4, 0.02, 'its speed');
    const [hash, poses] = [world.hash(), posesOf(world.objects)];
    world.restore(snapshot);
    world.step(70);
    expect([world.hash(), posesOf(world.objects)]).toEqual([hash, poses]);
  });
});

test('a torque spins a body up at T / I', async () => {
  const world = await worldOf({
    world: WEIGHTLESS,
    objects: [rigid({ mass: 3, scale: [1, 2, 3], torque: [0, 0, 10] })],
  });
  world.step(120);
  expectShare(world.objects[0].spin.z * MathUtils.DEG2RAD, (10 * 2) / 5, 1e-4, 'its spin');
});

test.each([
  [0.9, 0],
  [1.5, 0.25 * G],
])('a force of %d times the friction drags a crate at %d m/s²', async (share, acceleration) => {
  const crate = rigid({
    mass: 10,
    scale: [1, 0.2, 1],
    position: [0, 0.2, 0],
    force: [share * 0.5 * 10 * G, 0, 0],
  });
  const world = await worldOf({ objects: [crate] });
  world.step(120);
  expectWithin(world.objects[0].velocity.x, 2 * acceleration, 0.02, 'its speed');
});

test('a weak steady force is not put to sleep in empty space', async () => {
  const world = await worldOf({
    world: WEIGHTLESS,
    objects: [rigid({ force: [1, 0, 0] }), rigid({ position: [0, 9, 0], torque: [1, 0, 0] })],
  });
  world.step(600);
  expectShare(world.objects[0].velocity.x, 10 / 8000, 1e-3, 'its speed');
  expectShare(world.objects[1].spin.x * MathUtils.DEG2RAD, 10 / (16_000 / 3), 1e-3, 'its spin');
});

test.each([[-6], [5]])(
  'under a force of %d N along y, a BouncingBox still returns to its height',
  async (force) => {
    const world = await worldOf({
      objects: [{ class: 'BouncingBox', position: [0, 6, 0], bounciness: 1, mass: 1, force: [0, force, 0] }],
    });
    const peaks = peaksOf(world, world.objects[0], 1200);
    expect(peaks.length).toBeGreaterThan(5);
    for (const peak of peaks) expectWithin(peak, 6, 1e-9, 'its height');
  },
);

test.each([
  ['a sledge', { mass: 50, drag: 20, force: 600, friction: 0.3 }, 30],
  ['a scrap of paper', { mass: 0.01, drag: 5, force: 1, friction: 0 }, 1],
])(
  'pushed along the ground, %s reaches the speed at which drag and friction meet the force',
  async (_, values, seconds) => {
    const { mass, drag, force, friction } = values;
    const world = await worldOf({
      objects: [rigid({ ...values, force: [force, 0, 0], scale: [1, 0.2, 1], position: [0, 0.2, 0] })],
    });
    world.step(60 * seconds);
    expectShare(
      world.objects[0].velocity.x,
      Math.sqrt((force - friction * mass * G) / drag),
      0.005,
      'its speed',
    );
  },
);

test.each([
  [{ rollingFriction: 0.05 }, {}],
  [{ rollingFriction: 0.01 }, { rollingFriction: 0.05 }],
])('a ball with %j on a floor with %j slows by 5/7 of the greater, times gravity', async (ball, floor) => {
  const rolling = { velocity: [3, 0, 0], spin: [0, 0, -6 * MathUtils.RAD2DEG] };
  const world = await worldOf({
    objects: [
      rigid({ shape: 'sphere', scale: 0.5, position: [0, 2.5, 0], ...rolling, ...ball }),
      { class: 'StaticBox', scale: [20, 1, 2], position: [0, 1, 0], ...floor },
    ],
  });
  world.step(120);
  expectShare((3 - world.objects[0].velocity.x) / 2, (5 / 7) * 0.05 * G, 0.02, 'its slowing');
});
