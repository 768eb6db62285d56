import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import type { Triple } from '../../src/maths/triple.ts';
import { convexHull, hullOf } from '../../src/polyhedron/hull.ts';
import { faceNormal, measure } from '../../src/polyhedron/measures.ts';
import { dot, heightAbove, triangleCross } from '../../src/polyhedron/vectors.ts';
import { expectValidSolid } from './expect-valid-solid.ts';
import { box, shipped, tilt } from './solids.ts';

const RUNS = { seed: 1, numRuns: 200 };

function grid(n: number) {
  return Array.from({ length: n ** 3 }, (_, i): Triple => [
    i % n,
    Math.floor(i / n) % n,
    Math.floor(i / n / n),
  ]);
}

/** Every plane through three whole-number points that has none above it, as the points that lie in it. */
function supportingPlanes(points: Triple[]) {
  const planes = new Map<string, Triple[]>();
  for (const a of points) {
    for (const b of points) {
      for (const c of points) {
        const normal = triangleCross(a, b, c);
        if (dot(normal, normal) === 0 || points.some((point) => heightAbove(point, a, normal) > 0)) continue;
        const inPlane = points.filter((point) => heightAbove(point, a, normal) === 0);
        planes.set(inPlane.join(';'), inPlane);
      }
    }
  }
  return [...planes.values()];
}

test('the hull of lattice points has the faces and corners that brute force finds, at any tilt', () => {
  const coordinate = fc.integer({ min: -2, max: 2 });
  const cloud = fc.array(fc.tuple(coordinate, coordinate, coordinate), {
    minLength: 5,
    maxLength: 18,
    size: 'max',
  });
  fc.assert(
    fc.property(cloud, fc.boolean(), (points, tilted) => {
      const planes = supportingPlanes(points);
      fc.pre(planes.length > 1);
      const place = (point: Triple) => (tilted ? tilt(point) : point);
      const corners = points.filter((point) => planes.filter((plane) => plane.includes(point)).length >= 3);
      const hull = convexHull(points.map(place));
      expectValidSolid(hull);
      expect(hull.faces).toHaveLength(planes.length);
      expect(hull.vertices.map(String).sort()).toEqual([...new Set(corners.map(place).map(String))].sort());
    }),
    RUNS,
  );
});

test('a shaken grid with repeats gives a valid hull round all its points, however slight the shake', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 4, max: 34 }), (seed, halfDigits) => {
      const random = new Random(seed);
      const shake = () => random.between(-1, 1) * 10 ** (-halfDigits / 2);
      const points = [...grid(4), ...grid(4)].map(([x, y, z]) =>
        tilt([x + shake(), y + shake(), z + shake()]),
      );
      const hull = convexHull(points);
      expectValidSolid(hull, 2e-5);
      const heights = hull.faces.flatMap((face) => {
        const normal = faceNormal(hull, face);
        return points.map((point) => heightAbove(point, hull.vertices[face.corners[0]], normal));
      });
      expect(Math.max(...heights)).toBeLessThan(1e-4);
    }),
    RUNS,
  );
});

test.each([
  [1, 0],
  [1e-9, 0],
  [1e9, 0],
  [1, 1e8],
])('a tilted grid of step %d, %d from the origin, has the hull of a cube', (step, offset) => {
  const hull = convexHull(
    grid(6)
      .map(tilt)
      .map(([x, y, z]) => [x * step + offset, y * step - offset, z * step]),
  );
  expectValidSolid(hull, 1e-7);
  expect(measure(hull)).toMatchObject({ vertices: 8, edges: 12, faces: 6 });
});

test.each([
  ['plate', box(1000, 1000, 0.001)],
  ['needle', box(1000, 0.01, 0.01)],
])('a thin %s keeps its six faces', (_, { vertices }) => {
  const hull = convexHull(vertices.map(tilt));
  expectValidSolid(hull);
  expect(hull.faces).toHaveLength(6);
});

test('a finely divided cylinder keeps every side, and has two flat ends', () => {
  const ring = Array.from({ length: 500 }, (_, i) => (2 * Math.PI * i) / 500);
  const hull = convexHull(
    [0, 1].flatMap((y) => ring.map((angle) => tilt([Math.cos(angle), y, Math.sin(angle)]))),
  );
  expectValidSolid(hull);
  expect(measure(hull)).toMatchObject({ vertices: 1000, faces: 502 });
});

test('a dodecahedron written with six decimals still has twelve faces', () => {
  const round = (value: number) => Number(value.toFixed(6));
  const points = shipped('dodecahedron').polyhedron.vertices.map(tilt);
  expect(convexHull(points.map(([x, y, z]) => [round(x), round(y), round(z)])).faces).toHaveLength(12);
});

test('points in one plane have no hull', () => {
  expect(() => convexHull(grid(3).map(([x, y]) => tilt([x, y, 0])))).toThrow(/one plane/);
  expect(() => convexHull([])).toThrow(/one plane/);
});

test("a solid's hull is built once", () => {
  const { polyhedron } = shipped('gem');
  expect(hullOf(polyhedron)).toBe(hullOf(polyhedron));
});
