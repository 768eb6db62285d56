import { expect, test } from 'vitest';
import { MOST_READINGS, MotionLog } from '../../../src/ui/insight/motion-log.ts';
import { worldOf } from '../../worlds.ts';

async function logOfBounce(steps, bounciness = 1) {
  const world = await worldOf({
    world: { gravity: 10 },
    objects: [
      { class: 'BouncingBox', position: [0, 8, 0] },
      { class: 'StaticBox', position: [0, 1, 0], bounciness },
    ],
  });
  const [box] = world.objects;
  const log = new MotionLog();
  for (let step = 0; step < steps; step++) {
    world.step();
    log.record(box);
  }
  return { log, box };
}

test('a perfect bounce keeps the energy of its starting height at every step', async () => {
  const { log } = await logOfBounce(600);
  const energies = log.readings.map(({ energy }) => energy);
  expect(energies[0]).toBeCloseTo(10 * 8, 1);
  expect(Math.max(...energies) - Math.min(...energies)).toBeLessThan(1e-9);
});

test('a box at rest has only potential energy', async () => {
  const { log } = await logOfBounce(600, 0.3);
  expect(log.readings.at(-1).kinetic).toBe(0);
  expect(log.readings.at(-1).energy).toBeCloseTo(10 * 3);
});

test('a spinning cube has the energy of its moment of inertia', async () => {
  const world = await worldOf({
    world: { gravity: 0 },
    objects: [{ class: 'RigidBox', position: [0, 9, 0], spin: [0, 180, 0] }],
  });
  const log = new MotionLog();
  log.record(world.objects[0]);
  // A cube of edge a has I / m = a² / 6.
  expect(log.readings[0].kinetic).toBeCloseTo(((4 / 6) * Math.PI ** 2) / 2);
});

test('a body that lies far from its file’s origin keeps its energy in flight', async () => {
  const polyhedra = { 'far.xyz': '10 0 0\n12 0 0\n10 1 0\n10 0 3' };
  const body = { class: 'RigidBox', polyhedron: 'far.xyz', position: [0, 500, 0], spin: [40, 0, 200] };
  const world = await worldOf({ polyhedra, objects: [body] });
  const log = new MotionLog();
  for (let step = 0; step < 120; step++, world.step()) log.record(world.objects[0]);
  expect(log.readings[0].height).toBeCloseTo(500.25);
  for (const { energy } of log.readings) expect(energy).toBeCloseTo(log.readings[0].energy, 2);
});

test('the energies of two bodies on a spring add up to the spring’s, by their stated masses', async () => {
  const body = (name, x, mass) => ({ class: 'RigidBox', name, position: [x, 5, 0], mass });
  const world = await worldOf({
    world: { gravity: 0 },
    objects: [body('left', 0, 2), body('right', 7, 5), body('hung', 20, 4)],
    joints: [
      { type: 'spring', a: 'left', b: 'right', length: 4, stiffness: 10 },
      { type: 'spring', a: 'hung', to: [20, 8, 0], length: 1, stiffness: 6 },
    ],
  });
  const [left, right, hung] = world.objects.map((object) => {
    const log = new MotionLog();
    log.record(object);
    return log.readings[0].energy * object.mass;
  });
  expect(left + right).toBeCloseTo((10 * 3 ** 2) / 2);
  expect(hung).toBeCloseTo((6 * 2 ** 2) / 2);
});

test('only the latest readings are kept', async () => {
  const { log } = await logOfBounce(MOST_READINGS + 50);
  expect(log.readings).toHaveLength(MOST_READINGS);
  expect(log.readings[0].step).toBe(51);
});

test('a second reading in one step replaces the first', async () => {
  const { log, box } = await logOfBounce(1);
  box.position.y = 20;
  log.record(box);
  expect(log.readings.map(({ height }) => height)).toEqual([20]);
});
