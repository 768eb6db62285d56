// What each hard case has to do, whatever its sizes. Each runs the world for `seconds`.
import { MathUtils, Vector3 } from 'three';
import { expect } from 'vitest';
import { energyMeter, isStill, largestGain, lowestOf, trace } from './measures.ts';

export function expectWithin(actual, expected, tolerance, what = 'the value') {
  expect(Math.abs(actual - expected), `${what} is ${actual}, and should be ${expected}`).toBeLessThanOrEqual(
    tolerance,
  );
}

export function expectShare(actual, expected, share, what) {
  expectWithin(actual, expected, Math.abs(expected) * share, what);
}

const run = (world, seconds) => world.step(Math.round(seconds / world.dt));

export function expectRodLiesDown(world, seconds) {
  const [rod] = world.objects;
  expect(largestGain(trace(world, seconds, energyMeter(rod))), 'the energy gained').toBeLessThan(0.01);
  expect(isStill(rod), 'it is still').toBe(true);
  expectShare(rod.position.y, Math.min(...rod.scale), 0.1, 'its height');
}

export function expectEnergyKept(world, seconds) {
  const energies = trace(world, seconds, energyMeter(world.objects[0]));
  expectShare(Math.max(...energies), energies[0], 0.02, 'the most energy');
  expectShare(Math.min(...energies), energies[0], 0.02, 'the least energy');
}

export function expectNothingRises(world, seconds) {
  const heights = trace(world, seconds, () => Math.max(...world.objects.map(({ position }) => position.y)));
  expectWithin(Math.max(...heights), heights[0], 0.01, 'the greatest height');
}

export function expectSlide(world, seconds, distance) {
  const { position } = world.objects[0];
  const start = position.clone();
  run(world, seconds);
  expectShare(position.distanceTo(start), distance, 0.05, 'the slide');
}

export function expectSpeeds(world, seconds, speeds, tolerance) {
  run(world, seconds);
  speeds.forEach((speed, id) =>
    expectWithin(world.objects[id].velocity.x, speed, tolerance, `the speed of ${id}`),
  );
}

export function expectRadiusKept(world, seconds) {
  const { position } = world.objects[0];
  const radii = trace(world, seconds, () => Math.hypot(position.x, position.z));
  expectWithin(Math.max(...radii), radii[0], 0.02, 'the greatest radius');
  expectWithin(Math.min(...radii), radii[0], 0.02, 'the least radius');
}

export function expectPrecession(world, seconds, degreesPerSecond) {
  const axes = trace(world, seconds, () => new Vector3(0, 1, 0).applyQuaternion(world.objects[0].quaternion));
  const tilt = Math.acos(Math.min(...axes.map(({ y }) => y)));
  const turns = axes.slice(1).map(({ x, z }, index) => {
    const before = axes[index];
    return Math.atan2(before.z * x - before.x * z, before.x * x + before.z * z);
  });
  const rate = turns.reduce((sum, turn) => sum + turn) / seconds;
  expect(MathUtils.radToDeg(tilt), 'the greatest tilt').toBeLessThan(15);
  expectShare(MathUtils.radToDeg(rate), degreesPerSecond, 0.1, 'the precession');
}

export function expectNoneMoves(world, seconds, metres) {
  const starts = world.objects.map(({ position }) => position.clone());
  const furthest = () =>
    Math.max(...world.objects.map(({ position }, id) => position.distanceTo(starts[id])));
  expect(Math.max(...trace(world, seconds, furthest)), 'the furthest move').toBeLessThan(metres);
}

/** The second cube ends on the first. */
export function expectStacked(world, seconds) {
  const [lower, upper] = world.objects;
  run(world, seconds);
  expectWithin(lower.position.y, lower.scale[1], 0.02, 'the lower height');
  expectWithin(upper.position.y, 2 * lower.scale[1] + upper.scale[1], 0.02, 'the upper height');
}

/** No cube ends over a twentieth of its side deep in the ground. */
export function expectNoneBuried(world, seconds) {
  run(world, seconds);
  for (const cube of world.objects)
    expect(lowestOf(cube), `the foot of ${cube.id}`).toBeGreaterThan(-cube.scale[1] / 10);
}
