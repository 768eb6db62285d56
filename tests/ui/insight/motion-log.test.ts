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

test('spin energy is shared over the mass of the hull', async () => {
  const { log, box } = await logOfBounce(1);
  const [before] = log.readings;
  // The default cube is 8 m³, at 1,000 kg each.
  log.record(Object.assign(box, { spinEnergy: 16_000 }));
  expect(log.readings).toHaveLength(1);
  expect(log.readings[0].energy - before.energy).toBeCloseTo(2);
});

test('only the latest readings are kept', async () => {
  const { log } = await logOfBounce(MOST_READINGS + 50);
  expect(log.readings).toHaveLength(MOST_READINGS);
  expect(log.readings[0].step).toBe(51);
});
