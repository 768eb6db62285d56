import fc from 'fast-check';
import { Euler, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { cosDegrees, sinDegrees } from '../../src/maths/trigonometry.ts';
import { setRotation, turn } from '../../src/world/rotation.ts';

const degrees = fc.double({ min: -720, max: 720, noNaN: true });
const radians = (angle) => (angle * Math.PI) / 180;

test("sine and cosine agree with the engine's to rounding", () => {
  fc.assert(
    fc.property(degrees, (angle) => {
      expect(sinDegrees(angle)).toBeCloseTo(Math.sin(radians(angle)), 14);
      expect(cosDegrees(angle)).toBeCloseTo(Math.cos(radians(angle)), 14);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('right angles are exact', () => {
  expect([-90, 0, 90, 180, 270, 360].map(sinDegrees)).toEqual([-1, 0, 1, 0, -1, 0]);
  expect([-90, 0, 90, 180, 270, 360].map(cosDegrees)).toEqual([0, 1, 0, -1, 0, 1]);
});

test("rotations and spins agree with three's", () => {
  const triple = fc.tuple(degrees, degrees, degrees);
  fc.assert(
    fc.property(triple, triple, (angles, rates) => {
      const expected = new Quaternion().setFromEuler(new Euler(...angles.map(radians)));
      const ours = setRotation(new Quaternion(), angles);
      expect(ours.dot(expected)).toBeCloseTo(1, 13);

      const spin = new Vector3(...rates);
      turn(ours, spin, 0.25);
      expected.premultiply(
        new Quaternion().setFromAxisAngle(spin.clone().normalize(), radians(spin.length() / 4)),
      );
      expect(ours.dot(expected)).toBeCloseTo(1, 12);
    }),
    { seed: 2 },
  );
});

test('random numbers fill their range evenly, and differ by seed and stream', () => {
  const random = new Random(1);
  const counts = Array(20).fill(0);
  for (let draw = 0; draw < 100_000; draw++) counts[random.below(20)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 5000) ** 2 / 5000, 0);
  // The 99.9% point for 19 degrees of freedom.
  expect(chiSquared).toBeLessThan(43.82);
  expect(
    new Set(
      [new Random(1), new Random(2), new Random(1, 1), new Random(2 ** 32 + 1)].map((each) => each.next()),
    ).size,
  ).toBe(4);
});
