// Machines in which joints and contacts work together.
import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';
import { gapOf, HANGING, offBy, radians } from './machines.ts';
import { G, isStill, rigid, trace } from './measures.ts';

test.each([
  [1, 0.3, 0],
  [2, 0.3, 0],
  [1, 0.011, 0],
  [2, 0.011, 1e-5],
])(
  'a cradle sends out %i for as many, for ten swings, with balls of %f m that hang %f m apart',
  async (lifted, radius, gap) => {
    const [length, angle] = [10 * radius, radians(30)];
    const pivots = [0, 1, 2, 3, 4].map((index) => index * (2 * radius + gap));
    const world = await worldOf({
      world: { ground: false },
      classes: { RigidBox: { shape: 'sphere', scale: radius, bounciness: 1 } },
      objects: pivots.map((x, index) => {
        const lift = index < lifted ? angle : 0;
        return rigid({
          name: `ball${index}`,
          position: [x - length * Math.sin(lift), -length * Math.cos(lift), 0],
        });
      }),
      joints: pivots.map((x, index) => ({ type: 'rod', a: `ball${index}`, to: [x, 0, 0] })),
    });
    const period = 2 * Math.PI * Math.sqrt(length / G) * 1.0174;
    const reach = length * Math.sin(angle);
    const places = trace(world, 10.25 * period, () =>
      world.objects.map(({ position }, index) => (position.x - pivots[index]) / reach),
    );
    for (let half = 1; half <= 20; half++) {
      const at = (share) => Math.round(((half / 2 + share) * period) / world.dt);
      const around = places.slice(at(-0.15), at(0.15));
      const swings = pivots.map((_, index) => Math.max(...around.map((row) => Math.abs(row[index]))));
      const expected = pivots.map((_, index) => Number(half % 2 ? index >= 5 - lifted : index < lifted));
      swings.forEach((swing, index) =>
        expect(Math.abs(swing - expected[index]), `swing ${half}: ${swings}`).toBeLessThan(0.03),
      );
    }
  },
);

const carOf = (motor, more = {}) => ({
  objects: [
    rigid({ name: 'car', position: [0, 0.5, 0], scale: [1, 0.1, 0.4], mass: 200, ...more }),
    rigid({
      name: 'wheel',
      shape: 'cylinder',
      scale: [0.3, 0.05, 0.3],
      mass: 5,
      friction: 1,
      position: [-0.8, 0.3, -0.5],
      rotation: [90, 0, 0],
      repeat: { count: [2, 1, 2], spacing: [1.6, 0, 1] },
    }),
  ],
  joints: [{ type: 'hinge', a: 'wheel', b: 'car', ...motor }],
});

test('a car gains speed as its torque, its mass and its wheels say, and then rolls at its motors’ speed', async () => {
  const world = await worldOf(carOf({ speed: -1800, torque: 30 }));
  const speeds = trace(world, 8, () => world.named('car').velocity.x);
  // A rolling cylinder counts as one and a half times its mass.
  expect(offBy((speeds[180] - speeds[60]) / 2, (4 * 30) / 0.3 / (200 + 4 * 7.5))).toBeLessThan(0.01);
  expect(offBy(speeds.at(-1), radians(1800) * 0.3)).toBeLessThan(0.002);
});

test('a braked car that is thrown at the ground keeps its wheels on, and falls asleep', async () => {
  const world = await worldOf(carOf({ speed: 0 }, { velocity: [3, -20, 2], spin: [90, 0, 40] }));
  const gaps = trace(world, 8, () => Math.max(...world.joints.all.map(gapOf)));
  expect(Math.max(...gaps)).toBeLessThan(0.003);
  expect(world.objects.map(({ velocity }) => velocity.length())).toEqual([0, 0, 0, 0, 0]);
});

test('a straight bridge of hinges between two banks sags a little, and pulls as its sag says', async () => {
  const world = await worldOf({
    world: HANGING,
    objects: [
      rigid({
        name: 'plank',
        scale: [0.24, 0.03, 1],
        mass: 10,
        drag: 300,
        position: [0.25, 0, 0],
        repeat: { count: [20, 1, 1], spacing: [0.5, 0, 0] },
      }),
    ],
    joints: [
      { type: 'hinge', a: 'plank', chain: true },
      { type: 'hinge', a: 'plank[0]', at: [0, 0, 0] },
      { type: 'hinge', a: 'plank[-1]', at: [10, 0, 0] },
    ],
  });
  const gaps = trace(world, 10, () => Math.max(...world.joints.all.map(gapOf)));
  const middle = world.joints.all[9];
  const sag = -middle.pointOnA().y;
  expect(Math.max(...gaps)).toBeLessThan(0.005);
  expect(sag).toBeLessThan(0.1);
  expect(offBy(middle.force, (200 * G * 10) / (8 * sag))).toBeLessThan(0.02);
});

test('a slow motor keeps its body awake, and a new speed wakes one that slept', async () => {
  const world = await worldOf({
    objects: [rigid({ name: 'hand', position: [0, 3, 0] })],
    joints: [{ type: 'hinge', name: 'clock', a: 'hand', speed: 0 }],
    edits: [{ step: 120, changeJoint: 'clock', to: { speed: 0.01 } }],
  });
  world.step(119);
  expect(isStill(world.named('hand'))).toBe(true);
  world.step(601);
  expect(world.joints.all[0].angle).toBeCloseTo(0.1, 6);
});

test('what hangs asleep falls when the body that it hangs from dies', async () => {
  const world = await worldOf({
    objects: [
      { class: 'StaticBox', name: 'beam', position: [0, 9, 0], lifetime: 2 },
      rigid({ name: 'lamp', position: [0, 5, 0] }),
    ],
    joints: [{ type: 'rope', a: 'lamp', b: 'beam' }],
  });
  world.step(150);
  expect(world.joints.all).toEqual([]);
  expect(world.named('lamp').position.y).toBeCloseTo(5 - G / 8, 1);
});

test('a hand that pulls past a rod’s reach does not stretch it', async () => {
  const world = await worldOf({
    objects: [rigid({ name: 'bob', scale: 0.2, position: [0, 2, 0] })],
    joints: [{ type: 'rod', a: 'bob', to: [0, 4, 0] }],
    edits: [{ step: 60, hold: 0, at: [0, 0, 0], to: [9, 4, 0] }],
  });
  const lengths = trace(world, 4, () => Math.abs(world.joints.all[0].length - 2));
  expect(Math.max(...lengths)).toBeLessThan(0.002);
  expect(world.named('bob').position.x).toBeCloseTo(2, 1);
});
