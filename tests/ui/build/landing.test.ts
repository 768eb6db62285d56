import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { cylinderConvex, hullConvex, sphereConvex } from '../../../src/ui/build/convex.ts';
import { landingOf } from '../../../src/ui/build/landing.ts';

const SEEDED = { seed: 1, numRuns: 60 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

function box(half, at, turn = [0, 0, 0]) {
  const euler = new Euler(...turn);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    new Vector3(...half.map((size, axis) => (bits & (1 << axis) ? size : -size)))
      .applyEuler(euler)
      .add(new Vector3(...at)),
  );
  const normals = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) => new Vector3().setComponent(axis, sign).applyEuler(euler)),
  );
  return hullConvex(corners, normals);
}

const liftOf = (piece, ...obstacles) => landingOf([piece], obstacles, false)?.lift;

test('a ball lands on a ball where their centres are the sum of their radii apart, at any size', () => {
  fc.assert(
    fc.property(
      between(0.1, 2),
      between(0, 0.95),
      between(0, 7),
      fc.constantFrom(0.001, 1, 1000),
      (radius, share, angle, unit) => {
        const off = share * (1 + radius);
        const ball = sphereConvex(
          new Vector3(off * Math.cos(angle), 9, off * Math.sin(angle)).multiplyScalar(unit),
          radius * unit,
        );
        const lift = liftOf(ball, sphereConvex(new Vector3(), unit));
        expect(9 + lift / unit).toBeCloseTo(Math.sqrt((1 + radius) ** 2 - off ** 2), 3);
      },
    ),
    SEEDED,
  );
});

test('a box turned any way lands on a table by its lowest corner', () => {
  const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
  fc.assert(
    fc.property(triple(0.01, 2), triple(-3, 3), (half, turn) => {
      const falling = box(half, [1, 8, -2], turn);
      expect(liftOf(falling, box([50, 1, 50], [0, 0, 0]))).toBeCloseTo(1 - falling.box.min.y, 4);
    }),
    SEEDED,
  );
});

test('crossed beams meet by their edges, though no corner of one is over the other', () => {
  const ridge = box([5, 1, 1], [0, 0, 0], [Math.PI / 4, 0, 0]);
  expect(liftOf(box([1, 1, 5], [0, 9, 0], [0, 0, Math.PI / 4]), ridge)).toBeCloseTo(2 * Math.SQRT2 - 9, 4);
  const log = (y, axis) => cylinderConvex(new Vector3(0, y, 0), new Vector3(...axis), 0.5, 4);
  expect(liftOf(log(5, [1, 0, 0]), log(0, [0, 0, 1]))).toBeCloseTo(-4, 4);
});

test('a roof, a rider and a wall that it leans on are not under it, but what it is sunk in is', () => {
  const cube = box([1, 1, 1], [0, 5, 0]);
  const floor = box([9, 1, 9], [0, 0, 0]);
  const others = [box([9, 1, 9], [0, 9, 0]), box([1, 1, 1], [0, 6.99, 0]), box([1, 9, 9], [1.9999, 0, 0])];
  expect(liftOf(cube, floor, ...others)).toBeCloseTo(-3, 4);
  expect(liftOf(cube, box([9, 1, 9], [0, 4, 0]))).toBeCloseTo(1, 4);
  expect(liftOf(cube, ...others)).toBeUndefined();
});
