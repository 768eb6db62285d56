import { MathUtils } from 'three';
import { test } from 'vitest';
import { worldOf } from '../worlds.ts';
import { fixed, G, rigid, ringsFile, WEIGHTLESS } from './measures.ts';
import {
  expectEnergyKept,
  expectNoneBuried,
  expectNoneMoves,
  expectNothingRises,
  expectPrecession,
  expectRadiusKept,
  expectRodLiesDown,
  expectSlide,
  expectSpeeds,
  expectStacked,
} from './outcomes.ts';

const AWAKE = { sleep: false };
const ICE = { world: { ground: { bounciness: 0 } }, classes: { RigidBox: { bounciness: 1, friction: 0 } } };

const stack = (count, scale, more) =>
  rigid({
    scale,
    position: [0, scale[1], 0],
    repeat: { count: [1, count, 1], spacing: [0, 2 * scale[1], 0] },
    ...more,
  });

test.each([
  ['a rod along y', [0.008, 0.7, 0.008], 1.5, [15, 40, 30]],
  ['a rod along x', [0.6, 0.01, 0.01], 1.2, [20, 10, 65]],
  ['a rod along z', [0.015, 0.015, 1.2], 2, [55, 25, 5]],
  ['a pencil', [0.004, 0.085, 0.004], 0.9, [70, 131, 148]],
])('%s falls over and lies still, and never gains energy', async (_, scale, y, rotation) => {
  expectRodLiesDown(await worldOf({ objects: [rigid({ scale, position: [0, y, 0], rotation })] }), 6);
});

test.each([
  [0.8, 0.009, 0.009],
  [0.009, 0.8, 0.009],
  [0.009, 0.012, 0.8],
])('a rod of scale %f, %f, %f keeps its energy in free flight', async (...scale) => {
  expectEnergyKept(
    await worldOf({ world: WEIGHTLESS, objects: [rigid({ scale, spin: [170, -220, 130] })] }),
    5,
  );
});

test('a bouncing box and a rigid one that heed each other make no energy', async () => {
  const classes = {
    BouncingBox: { collisions: { RigidBox: 'bounce' } },
    RigidBox: { bounciness: 1, collisions: { BouncingBox: 'solid' } },
  };
  const objects = [
    rigid({ position: [0, 0.7, 0], scale: [2.5, 0.7, 2] }),
    { class: 'BouncingBox', scale: 0.2, position: [0, 6, 0] },
  ];
  expectNothingRises(await worldOf({ classes, objects }), 7);
});

test.each([0, 12])('a cube sent at %i° across a tiled floor stops after v² / (2 μ g)', async (heading) => {
  const angle = MathUtils.degToRad(heading);
  const objects = [
    rigid({
      scale: 0.2,
      position: [0, 0.2, 0.3],
      velocity: [5 * Math.cos(angle), 0, 5 * Math.sin(angle)],
      friction: 0.12,
    }),
    fixed({ scale: 0.4, position: [0, -0.4, 0], repeat: { count: [16, 1, 5], spacing: [0.8, 0, 0.8] } }),
  ];
  expectSlide(await worldOf({ world: { ground: false }, objects }), 5, 25 / (2 * 0.12 * G));
});

test('a slow elastic hit hands over all its speed', async () => {
  const objects = [
    rigid({ scale: 0.04, position: [-0.19, 0.04, 0], velocity: [0.3, 0, 0] }),
    rigid({ scale: 0.04, position: [0, 0.04, 0] }),
  ];
  expectSpeeds(await worldOf({ ...ICE, objects }), 1, [0, 0.3], 0.01);
});

test('a blow passes along a row of cubes, and only the last leaves', async () => {
  const objects = [
    rigid({ scale: 0.15, position: [-0.84, 0.15, 0], velocity: [2.5, 0, 0] }),
    rigid({ scale: 0.15, position: [0, 0.15, 0], repeat: { count: [5, 1, 1], spacing: [0.302, 0, 0] } }),
  ];
  expectSpeeds(await worldOf({ ...ICE, objects }), 1, [0, 0, 0, 0, 0, 2.5], 0.1);
});

test('a turntable carries a box round at one radius for a minute', async () => {
  const classes = { Table: { extends: 'MovingObject' }, RigidBox: { collisions: { Table: 'solid' } } };
  // It needs 2.4 m/s² towards the middle, and friction can give 4.9.
  const spin = [0, -75, 0];
  const objects = [
    rigid({ scale: 0.12, position: [1.4, 0.82, 0], velocity: [0, 0, 1.4 * MathUtils.degToRad(75)], spin }),
    { class: 'Table', scale: [2.5, 0.2, 2.5], position: [0, 0.5, 0], spin },
  ];
  expectRadiusKept(await worldOf({ classes, objects }), 60);
});

test('a small top stays up, and precesses at the rate of a heavy symmetric top', async () => {
  const [sides, radius, height, tilt, spin] = [16, 0.035, 0.032, MathUtils.degToRad(8), 9600];
  // For each kilogram, about the tip.
  const axial = (radius ** 2 * (2 + Math.cos((2 * Math.PI) / sides))) / 10;
  const across = axial / 2 + 0.6 * height ** 2;
  // The slow root of I₁ cos θ Ω² - I₃ ω Ω + g l = 0.
  const [a, b, c] = [across * Math.cos(tilt), axial * MathUtils.degToRad(spin), G * 0.75 * height];
  const precession = (b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
  const top = rigid({
    polyhedron: 'top.csv',
    bounciness: 0,
    rotation: [8, 0, 0],
    spin: [0, spin * Math.cos(tilt), spin * Math.sin(tilt)],
  });
  const polyhedra = {
    'top.csv': ringsFile(sides, [
      [0, 0],
      [radius, height],
    ]),
  };
  expectPrecession(await worldOf({ polyhedra, objects: [top] }), 3, MathUtils.radToDeg(precession));
});

test('a stack of coins stands', async () => {
  const polyhedra = {
    'coin.csv': ringsFile(20, [
      [1, -1],
      [1, 1],
    ]),
  };
  const coins = stack(24, [0.011, 0.0009, 0.011], { polyhedron: 'coin.csv', density: 8000 });
  expectNoneMoves(await worldOf({ polyhedra, objects: [coins] }), 5, 0.001);
});

test('a tower of small wooden blocks, laid crosswise, stands', async () => {
  const objects = Array.from({ length: 48 }, (_, index) => {
    const layer = Math.floor(index / 3);
    const [aside, y] = [0.0215 * ((index % 3) - 1), 0.006 + 0.012 * layer];
    const pose = layer % 2 ? { position: [aside, y, 0], rotation: [0, 90, 0] } : { position: [0, y, aside] };
    return rigid({ scale: [0.032, 0.006, 0.0105], density: 600, ...pose });
  });
  expectNoneMoves(await worldOf({ world: AWAKE, objects }), 5, 0.003);
});

test('a pyramid of bricks stands', async () => {
  const objects = Array.from({ length: 11 }, (_, row) =>
    rigid({
      scale: [0.095, 0.025, 0.045],
      position: [0.098 * row, 0.025 + 0.05 * row, 0],
      repeat: { count: [11 - row, 1, 1], spacing: [0.196, 0, 0] },
    }),
  );
  expectNoneMoves(await worldOf({ world: AWAKE, objects }), 5, 0.005);
});

test.each([
  ['dropped on', 100, [0.03, 1.7, -0.02]],
  ['laid on', 1000, [0, 1.2, 0]],
])('a cube %s one that is %i times lighter stays on it', async (_, ratio, position) => {
  const objects = [
    rigid({ scale: 0.4, position: [0, 0.4, 0], density: 15 }),
    rigid({ scale: 0.4, position, density: 15 * ratio }),
  ];
  expectStacked(await worldOf({ objects }), 8);
});

test('a deck of cards keeps its height', async () => {
  expectNoneMoves(await worldOf({ objects: [stack(40, [0.045, 0.00016, 0.029])] }), 3, 0.001);
});

test('a big cube does not press a small one into the ground', async () => {
  const objects = [
    rigid({ scale: 0.06, position: [0, 0.06, 0] }),
    rigid({ scale: 1.1, position: [0, 1.235, 0] }),
  ];
  expectNoneBuried(await worldOf({ objects }), 5);
});
