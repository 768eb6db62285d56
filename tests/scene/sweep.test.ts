import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepValues } from '../../src/scene/sweep.ts';

test('a sweep has both its ends, up or down, also where the step does not fit', () => {
  expect(sweepValues(0, 0.4, 0.1)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  expect(sweepValues(0.3, -0.1, 0.1)).toEqual([0.3, 0.2, 0.1, 0, -0.1]);
  expect(sweepValues(0, 10, 4)).toEqual([0, 4, 8, 10]);
  expect(sweepValues(0, 1, 1e12)).toEqual([0, 1]);
  expect(sweepValues(2, 2, 1)).toEqual([2]);
  expect(() => sweepValues(0, 100_000, 1)).toThrow('at most 100,000');
});

test('its values are the decimals that whole numbers give', () => {
  const whole = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(-1e9, 1e9), whole(1, 999), whole(1, 50), whole(-12, 3), (from, step, count, power) => {
      const decimal = (digits) => Number(`${digits}e${power}`);
      expect(sweepValues(decimal(from), decimal(from + count * step), decimal(step))).toEqual(
        Array.from({ length: count + 1 }, (_, index) => decimal(from + index * step)),
      );
    }),
    { seed: 15, numRuns: 300 },
  );
});
