import fc from 'fast-check';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { worldOf } from '../worlds.ts';
import {
  cornersOf,
  energyMeter,
  fixed,
  G,
  isStill,
  largestGain,
  lowestOf,
  posesOf,
  rigid,
  seeded,
  trace,
  WEIGHTLESS,
} from './measures.ts';
import { expectShare, expectWithin } from './outcomes.ts';

// fast-check's own doubles crowd round zero.
const between = (low, high) =>
  fc.noBias(fc.integer({ min: 0, max: 1000 })).map((n) => low + ((high - low) * n) / 1000);
const triple = (part) => fc.tuple(part, part, part);
const CORNER = { 'corner.csv': 'x,y,z\n0,0,0\n1,0,0\n0,1,0\n0,0,1' };

test("the tests' energy meter agrees with the closed forms for a brick and for a cube's corner", async () => {
  const radian = 180 / Math.PI;
  const objects = [
    rigid({
      scale: [1, 2, 3],
      position: [0, 9, 0],
      rotation: [0, 0, 90],
      velocity: [0, 0, 2],
      spin: [0, radian, 0],
    }),
    rigid({ polyhedron: 'corner.csv', spin: [0, radian, 0] }),
  ];
  const [brick, corner] = (await worldOf({ polyhedra: CORNER, objects })).objects;
  expectShare(energyMeter(brick)(), 48_000 * (9 * G + 2 + (4 + 9) / 3 / 2), 1e-12);
  // Over the corner, y averages 1/4, and x² + z² averages 1/5.
  expectShare(energyMeter(corner)(), (1000 / 6) * (G / 4 + 1 / 10), 1e-12);
});

const SOLIDS = ['cube', 'tetrahedron', 'octahedron', 'dodecahedron', 'wedge', 'gem', 'corner.csv'];

/** From 1 cm to 10 m along its longest axis, and up to 100 times thinner along the others. */
const thrownSolid = fc.record({
  polyhedron: fc.constantFrom(...SOLIDS),
  size: between(-2, 1).map((power) => 10 ** power),
  longAxis: fc.nat(2),
  thinness: triple(
    fc.oneof(
      fc.constantFrom(1, 100),
      between(0, 2).map((power) => 10 ** power),
    ),
  ),
  rotation: triple(between(-180, 180)),
  spin: triple(between(-200, 200)),
  drop: between(0.05, 2),
});

async function worldWith({ polyhedron, size, longAxis, thinness, rotation, spin, drop }, rules) {
  const sceneOf = (more) => ({ world: rules, polyhedra: CORNER, objects: [rigid({ polyhedron, ...more })] });
  const corners = cornersOf((await worldOf(sceneOf())).objects[0]);
  const sides = thinness.map((ratio, axis) => (axis === longAxis ? size : size / ratio));
  const scale = sides.map((side, axis) => {
    const along = corners.map((corner) => corner.getComponent(axis));
    return side / (Math.max(...along) - Math.min(...along));
  });
  const world = await worldOf(sceneOf({ scale, rotation, spin }));
  const [body] = world.objects;
  body.position.y += drop - lowestOf(body);
  return { world, body, thickness: Math.min(...sides) };
}

test('a dropped solid of any size and thinness gains no energy, and comes to rest on the ground', async () => {
  const property = fc.asyncProperty(thrownSolid, async (solid) => {
    const { world, body, thickness } = await worldWith(solid, {});
    const meter = energyMeter(body);
    const energies = [];
    do energies.push(...trace(world, 1, meter));
    while (!isStill(body) && world.time < 60);
    expect(largestGain(energies), 'the energy gained').toBeLessThan(0.01);
    expect(isStill(body), 'it is still').toBe(true);
    expectWithin(lowestOf(body), 0, Math.min(thickness / 10, 0.01), 'its lowest corner');
  });
  await fc.assert(property, seeded(40));
});

test('a solid of any size and thinness keeps its energy in free flight', async () => {
  const property = fc.asyncProperty(thrownSolid, async (solid) => {
    const { world, body } = await worldWith(solid, WEIGHTLESS);
    const energies = trace(world, 3, energyMeter(body));
    expectShare(Math.max(...energies), Math.min(...energies), 0.01, 'the most energy');
  });
  await fc.assert(property, seeded(20));
});

/** Nothing here is chaotic: a slide, a flat landing, a stack, a square hit, and a slab on a slope. */
const CALM = [
  rigid({ scale: [0.5, 0.1, 0.3], position: [0, 0.1, -6], velocity: [3, 0, 1], friction: 0.3 }),
  rigid({ scale: [0.4, 0.2, 0.4], position: [-4, 1.5, 0], bounciness: 0 }),
  ...[0, 1, 2].map((level) => rigid({ scale: 0.25, position: [0.04 * level, 0.25 + 0.5 * level, 0] })),
  rigid({ scale: [0.3, 0.1, 0.3], position: [4, 0.1, 0], velocity: [3, 0, 0] }),
  rigid({ scale: [0.3, 0.1, 0.5], position: [5, 0.1, 0] }),
  rigid({ scale: [0.4, 0.1, 0.4], position: [-0.3, 5 + 0.3 * Math.sqrt(3), 6], rotation: [0, 0, 30] }),
  fixed({ scale: [5, 0.5, 2], position: [0, 5, 6], rotation: [0, 0, 30] }),
];

/** Where CALM's bodies end if it is turned about y and then moved, in its own frame. */
async function calmEnds(degrees, offset) {
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(degrees));
  const objects = CALM.map(({ position, velocity, rotation = [0, 0, 0], ...rest }) => {
    const pose = new Quaternion()
      .setFromEuler(new Euler(...rotation.map(MathUtils.degToRad)))
      .premultiply(turn);
    const { x, y, z } = new Euler().setFromQuaternion(pose);
    return {
      ...rest,
      position: new Vector3(...position).applyQuaternion(turn).add(offset).toArray(),
      rotation: [x, y, z].map(MathUtils.radToDeg),
      velocity: velocity && new Vector3(...velocity).applyQuaternion(turn).toArray(),
    };
  });
  const world = await worldOf({ objects });
  world.step(120);
  turn.invert();
  return world.objects.flatMap(cornersOf).map((corner) => corner.sub(offset).applyQuaternion(turn));
}

test.each([
  ['turned about y', 0.005, (degrees) => calmEnds(degrees, new Vector3())],
  [
    'moved 100 km',
    0.001,
    (degrees) => calmEnds(0, new Vector3().setFromCylindricalCoords(1e5, MathUtils.degToRad(degrees), 0)),
  ],
])('a scene %s ends within %f m of the same', async (_, tolerance, endsAt) => {
  const plain = await calmEnds(0, new Vector3());
  const property = fc.asyncProperty(between(1, 359), async (degrees) => {
    const gaps = (await endsAt(degrees)).map((corner, index) => corner.distanceTo(plain[index]));
    expect(Math.max(...gaps)).toBeLessThan(tolerance);
  });
  await fc.assert(property, seeded(5));
});

const SPECK = { scale: 0.004, position: [1000, 0.3, 0], rotation: [10, 20, 30], spin: [900, 0, 0] };

/** A chaotic heap, which magnifies a change in the last bit. `meddle` is called before each step. */
async function heapEnds(seed, meddle = () => {}) {
  const jitter = { position: [0.1, 0.05, 0.1], rotation: [180, 180, 180] };
  const repeat = { count: [2, 2, 2], spacing: [0.9, 1.1, 0.9] };
  const world = await worldOf({
    world: { seed },
    objects: [
      rigid({ polyhedron: 'dodecahedron', scale: 0.25, position: [0, 1.5, 0], repeat, jitter }),
      rigid({ scale: [0.6, 0.1, 0.6], position: [0.4, 4, 0.4], jitter }),
      { class: 'BouncingBox', scale: 0.2, position: [0, 2, 0], jitter },
      fixed({ scale: [0.4, 0.3, 2], position: [0, 0.3, 0], rotation: [0, 0, 20] }),
    ],
  });
  const { length } = world.objects;
  while (world.steps < 120) {
    meddle(world);
    world.step();
  }
  return posesOf(world.objects.slice(0, length));
}

test.each([
  ['an event listener', (world) => world.steps === 0 && world.onEvent(() => {})],
  ['a touch listener', (world) => world.steps === 0 && world.onTouch(() => {})],
  ['a tiny body far away', (world) => world.steps === 0 && world.create('RigidBox', SPECK)],
  ['a snapshot', (world) => world.steps % 9 === 0 && world.snapshot()],
  ['restoring a snapshot', (world) => world.steps % 17 === 0 && world.restore(world.snapshot())],
  ['a ray', (world) => world.raycast(new Vector3(0.3, 9, 0.2), new Vector3(0, -1, 0))],
  ['a search for overlaps', (world) => world.overlapping(new Vector3(0, 1, 0), 2)],
])('%s changes no bit of a run', async (_, meddle) => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    expect(await heapEnds(seed, meddle)).toEqual(await heapEnds(seed));
  });
  await fc.assert(property, seeded(2));
});

test('a tower that is awake does not feel an 8 mm cube that appears 1 km away', async () => {
  const tower = rigid({
    scale: 0.4,
    position: [0, 0.4, 0],
    repeat: { count: [1, 10, 1], spacing: [0, 0.8, 0] },
  });
  const ends = async (withSpeck) => {
    const world = await worldOf({ world: { sleep: false }, objects: [tower] });
    world.step(60);
    if (withSpeck) world.create('RigidBox', SPECK);
    world.step(30);
    return posesOf(world.objects.slice(0, 10));
  };
  expect(await ends(true)).toEqual(await ends(false));
});
