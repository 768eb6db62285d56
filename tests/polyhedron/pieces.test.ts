import fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { loadPolyhedron } from '../../src/polyhedron/formats/load.ts';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { hullOf } from '../../src/polyhedron/hull.ts';
import { measure, normalsOf } from '../../src/polyhedron/measures.ts';
import { countPieces } from '../../src/polyhedron/pieces/count.ts';
import { piecesOf } from '../../src/polyhedron/pieces/pieces.ts';
import { MAX_PIECES, splitOf } from '../../src/polyhedron/pieces/split.ts';
import { trianglesOf } from '../../src/polyhedron/triangulate.ts';
import { boundsOf, heightAbove, longestSide } from '../../src/polyhedron/vectors.ts';
import { bowl, cup, L, lathe, staircase, star, torus, tube, U, voxels } from './concave.ts';
import { expectValidSolid } from './expect-valid-solid.ts';
import { box, insideOut, joined, load, moved, offText, prism, shipped, tilt } from './solids.ts';

const solidOf = (mesh) => load(mesh).polyhedron;
const shifted = (mesh, ...by) => moved(mesh, (point) => point.map((value, axis) => value + by[axis]));
const volumeOf = (pieces) => pieces.reduce((sum, piece) => sum + measure(piece).volume, 0);

function trianglesIn(solid) {
  const corners = trianglesOf(solid)
    .flat()
    .map((corner) => new Vector3(...solid.vertices[corner]));
  return Array.from(
    { length: corners.length / 3 },
    (_, i) => new Triangle(...corners.slice(3 * i, 3 * i + 3)),
  );
}

/** By brute force, negative inside. The winding number is the sum of solid angles (Van Oosterom and Strackee). */
function signedDistance(triangles, point) {
  const [p, nearest, a, b, c] = Array.from({ length: 5 }, () => new Vector3(...point));
  let [least, angle] = [Infinity, 0];
  for (const triangle of triangles) {
    least = Math.min(least, triangle.closestPointToPoint(p, nearest).distanceTo(p));
    a.subVectors(triangle.a, p).normalize();
    b.subVectors(triangle.b, p).normalize();
    c.subVectors(triangle.c, p).normalize();
    angle += 2 * Math.atan2(a.dot(nearest.crossVectors(b, c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
  }
  return angle > 2 * Math.PI ? -least : least;
}

const holds = (piece, point) =>
  normalsOf(piece).every(
    (normal, face) => heightAbove(point, piece.vertices[piece.faces[face].corners[0]], normal) <= 0,
  );

/** Points in the solid are in a piece, and points outside are in none, but for the stray that is owned up to. */
function expectSamePlace(solid, count = 150) {
  const { pieces, stray } = splitOf(solid);
  const [triangles, { low, high }, random] = [trianglesIn(solid), boundsOf(solid.vertices), new Random(3)];
  const margin = (1.1 * stray + 1e-9) * longestSide(solid.vertices);
  const wrong = Array.from({ length: count }, () =>
    low.map((from, axis) => random.between(from, high[axis])),
  ).filter((point) => {
    const distance = signedDistance(triangles, point);
    return Math.abs(distance) > margin && distance < 0 !== pieces.some((piece) => holds(piece, point));
  });
  expect(wrong).toEqual([]);
}

function expectExact(solid) {
  const { pieces, stray, problem } = splitOf(solid);
  expect(problem).toBeNull();
  expect(stray).toBeLessThan(1e-6);
  expect(volumeOf(pieces) / measure(solid).volume).toBeCloseTo(1, 5);
  for (const piece of pieces) expectValidSolid(piece, 1e-5);
  expectSamePlace(solid, 60);
  return pieces;
}

test.each([
  ['an L', L, 2],
  ['a U', U, 3],
  ['a staircase of 6 steps', staircase(6), 6],
  ['a cup of 12 sides', cup(12), 13],
  ['a cup of 7 sides', cup(7), 8],
  [
    'a cup as thin as foil',
    lathe(
      [
        [1, 0],
        [1, 2],
        [0.998, 2],
        [0.998, 0.002],
      ],
      6,
      true,
    ),
    7,
  ],
  ['a square ring', tube(4), 4],
  ['a star of 5 points', star(5), 4],
  ['a box with a closed cavity', joined(box(3, 3, 3), insideOut(shifted(box(1, 1, 1), 1, 1, 1))), 6],
])('%s is split exactly into few pieces, at any size and slant', (_, mesh, most) => {
  expect(expectExact(solidOf(mesh)).length).toBeLessThanOrEqual(most);
  for (const factor of [1e-6, 1e5]) {
    const slanted = moved(mesh, (point) => tilt(point).map((value) => factor * (value + 40)));
    expect(expectExact(solidOf(slanted)).length).toBeLessThanOrEqual(most + 1);
  }
});

test('any heap of cubes is split exactly, though they touch at edges and corners', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 27, maxLength: 27 }), fc.boolean(), (cells, isTilted) => {
      fc.pre(cells.includes(true));
      const mesh = voxels(cells, 3);
      const solid = solidOf(isTilted ? moved(mesh, tilt) : mesh);
      fc.pre(!measure(solid).convex);
      expect(volumeOf(expectExact(solid))).toBeCloseTo(cells.filter(Boolean).length, 6);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('any jagged outline, drawn out or turned, is split exactly', () => {
  const radii = fc.array(fc.integer({ min: 2, max: 10 }), { minLength: 5, maxLength: 10 });
  fc.assert(
    fc.property(radii, fc.integer({ min: 2, max: 6 }), (lengths, sides) => {
      const outline = lengths.map((radius, i) => {
        const angle = (2 * Math.PI * i) / lengths.length;
        return [12 + radius * Math.cos(angle), radius * Math.sin(angle)];
      });
      const solid = solidOf(sides < 3 ? prism(outline, 3) : lathe(outline, sides, false));
      fc.pre(!measure(solid).convex);
      expectExact(solid);
    }),
    { seed: 2, numRuns: 8 },
  );
});

test("a file's convex shells stay as they are, apart, overlapping or face to face", () => {
  const shells = [
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 1],
    [1.5, 0.5, 0.5],
    [5, 0, 0],
  ].map((at) => shifted(box(1, 1, 1), ...at));
  const { pieces, stray } = splitOf(solidOf(shells.reduce(joined)));
  expect(stray).toBe(0);
  expect(pieces.map(({ vertices }) => vertices.toSorted())).toEqual(
    shells.map(({ vertices }) => vertices.toSorted()),
  );
});

test('coordinates rounded to four decimals make no slivers', () => {
  const rounded = moved(cup(12), (point) => tilt(point).map((value) => Number(value.toFixed(4))));
  const { pieces, stray } = splitOf(solidOf(rounded));
  expect(pieces).toHaveLength(13);
  expect(stray).toBeLessThan(2e-4);
});

test('a fin that is thinner than rounding is kept', () => {
  const finned = solidOf(
    prism(
      [
        [0, 0],
        [3, 0],
        [3, 1e-5],
        [1, 1e-5],
        [1, 1],
        [0, 1],
      ],
      1,
    ),
  );
  expect(splitOf(finned).pieces.some((piece) => holds(piece, [2.9, 5e-6, 0.5]))).toBe(true);
  expect(splitOf(finned).stray).toBeLessThan(0.005);
});

test.each([
  ['cup', 25],
  ['ring', 24],
  ['chute', 15],
  ['funnel', 64],
])("the library's %s is exactly %i pieces", (name, count) => {
  expect(expectExact(shipped(name).polyhedron)).toHaveLength(count);
});

test.each([
  ['torus', torus(64, 24), 40, [0.7, 0, 0]],
  ['bowl', bowl(48, 14), 320, [0, -0.88, 0]],
])('a fine %s keeps its hollow, and strays by no more than it says', (_, mesh, most, inHollow) => {
  const solid = solidOf(mesh);
  const { pieces, stray, problem } = splitOf(solid);
  expect([problem, stray < 0.005, pieces.length <= most]).toEqual([null, true, true]);
  expect(pieces.filter((piece) => holds(piece, inHollow))).toEqual([]);
  expectSamePlace(solid, 100);
  const triangles = trianglesIn(solid);
  const gaps = trianglesIn(pieces[0]).map(({ a, b }) =>
    signedDistance(triangles, a.clone().lerp(b, 0.5).toArray()),
  );
  const found = Math.max(...gaps) / longestSide(solid.vertices);
  expect(found).toBeLessThan(1.05 * stray);
  expect(found).toBeGreaterThan(0.5 * stray);
});

test('a narrow hole through a wide plate stays open', () => {
  const { pieces } = splitOf(
    solidOf(
      lathe(
        [
          [1, 0],
          [1, 0.1],
          [0.03, 0.1],
          [0.03, 0],
        ],
        700,
        false,
      ),
    ),
  );
  expect(pieces.filter((piece) => holds(piece, [0.001, 0.05, 0.002]))).toEqual([]);
});

test('too many shells are an error, and a solid that is not closed moves as its hull', () => {
  const tetrahedron = {
    vertices: [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ],
    faces: [
      [0, 2, 1],
      [0, 1, 3],
      [0, 3, 2],
      [1, 2, 3],
    ],
  };
  const row = (count) =>
    solidOf(Array.from({ length: count }, (_, i) => shifted(tetrahedron, 2 * i, 0, 0)).reduce(joined));
  expect(splitOf(row(MAX_PIECES)).pieces).toHaveLength(MAX_PIECES);
  expect(splitOf(row(MAX_PIECES + 1)).problem).toEqual({
    severity: 'error',
    message: expect.stringMatching(/513 separate shells.*at most 512/),
  });
  const open = solidOf({ ...U, faces: U.faces.slice(1) });
  expect(splitOf(open)).toMatchObject({
    pieces: [hullOf(open)],
    problem: { severity: 'warning', message: expect.stringMatching(/not closed/) },
  });
});

test('where the pieces run out, a stray over 0.5% is a warning and one over 5% an error', () => {
  const crumb = (i) => shifted(box(1e-3, 1e-3, 1e-3), i / 500, 1, 0);
  const withRoomFor = (pieces) =>
    solidOf(Array.from({ length: MAX_PIECES - pieces }, (_, i) => crumb(i)).reduce(joined, torus(32, 8)));
  // A chord across an eighth of the hole, whose radius is 0.75, in a solid 2.5 across.
  const sag = (0.75 * (1 - Math.cos(Math.PI / 8))) / 2.5;
  const { pieces, stray, trouble } = countPieces(withRoomFor(8));
  expect(pieces).toBe(MAX_PIECES);
  expect(stray).toBeGreaterThan(0.85 * sag);
  expect(stray).toBeLessThan(2 * sag);
  expect(trouble).toMatch(/512 convex pieces, which stray from it by up to \d\.\d%/);
  expect(splitOf(withRoomFor(2)).problem).toMatchObject({
    severity: 'error',
    message: expect.stringMatching(/strays by .* at most 512/),
  });
});

test('loading a solid is all that its pieces need', async () => {
  const { polyhedron } = await loadPolyhedron('u.off', offText(U));
  expect(piecesOf(polyhedron).pieces).toHaveLength(3);
  const cube = shipped('cube').polyhedron;
  expect(piecesOf(cube)).toEqual({ pieces: [hullOf(cube)], stray: 0, problem: null });
});

test('a flat sheet is refused unless it is meant as one, and then it is taken as it is', () => {
  const sheet = offText(
    insideOut({
      vertices: box(2, 1, 1).vertices.slice(0, 4),
      faces: [
        [0, 1, 2],
        [0, 2, 3],
      ],
    }),
  );
  expect(() => readPolyhedron('a.off', sheet)).toThrow(/flat/);
  const { polyhedron, warnings } = readPolyhedron('a.off', sheet, { mayBeSheet: true });
  expect(warnings).toEqual([]);
  expect(measure(polyhedron)).toMatchObject({ faces: 2, closed: false, area: 2 });
  expectValidSolid(hullOf(polyhedron));
  const line = offText({ vertices: [0, 1, 2, 3].map((x) => [x, 0, 0]), faces: [[0, 1, 2, 3]] });
  expect(() => readPolyhedron('a.off', line, { mayBeSheet: true })).toThrow(/flat/);
});

test('an open dish that faces inwards keeps its winding as a sheet, and a stated collider silences only the dent', () => {
  const dish = offText(insideOut({ ...U, faces: U.faces.slice(1) }));
  const said = (use) =>
    readPolyhedron('a.off', dish, use)
      .warnings.map(({ message }) => message)
      .join('\n');
  expect(said({})).toMatch(/wound the wrong way[^]*not closed[^]*not convex.*"collider"/);
  expect(said({ mayBeConcave: true })).toMatch(/not closed/);
  expect(said({ mayBeConcave: true })).not.toMatch(/not convex/);
  expect(said({ mayBeSheet: true })).toBe('');
});
