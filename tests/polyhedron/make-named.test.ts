import { expect, test } from 'vitest';
import { edgesOf } from '../../src/polyhedron/edges.ts';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { writePolyhedron } from '../../src/polyhedron/formats/write.ts';
import { NAMED_SOLIDS } from '../../src/polyhedron/make/catalogue.ts';
import { describeMade } from '../../src/polyhedron/make/describe.ts';
import { make } from '../../src/polyhedron/make/make.ts';
import { faceNormal, measure } from '../../src/polyhedron/measures.ts';
import { distance, dot, length, polygonCross } from '../../src/polyhedron/vectors.ts';
import { expectValidSolid } from './expect-valid-solid.ts';
import { shipped } from './solids.ts';

const { sqrt, cbrt, SQRT2 } = Math;
const ROOT_5 = sqrt(5);
const PHI = (1 + ROOT_5) / 2;
const TRIBONACCI = (1 + cbrt(19 + 3 * sqrt(33)) + cbrt(19 - 3 * sqrt(33))) / 3;
// The real root of x³ + 2x² = φ².
const XI = PHI / (cbrt(PHI / 2 + sqrt(PHI - 5 / 27) / 2) + cbrt(PHI / 2 - sqrt(PHI - 5 / 27) / 2));

// Each solid's V, E and F, its volume at edge 1, and its dual.
const UNIFORM = [
  ['tetrahedron', 4, 6, 4, SQRT2 / 12],
  ['cube', 8, 12, 6, 1],
  ['octahedron', 6, 12, 8, SQRT2 / 3],
  ['dodecahedron', 20, 30, 12, (15 + 7 * ROOT_5) / 4],
  ['icosahedron', 12, 30, 20, (5 * (3 + ROOT_5)) / 12],
  ['truncated-tetrahedron', 12, 18, 8, (23 * SQRT2) / 12, 'triakis-tetrahedron'],
  ['cuboctahedron', 12, 24, 14, (5 * SQRT2) / 3, 'rhombic-dodecahedron'],
  ['truncated-cube', 24, 36, 14, (21 + 14 * SQRT2) / 3, 'triakis-octahedron'],
  ['truncated-octahedron', 24, 36, 14, 8 * SQRT2, 'tetrakis-hexahedron'],
  ['rhombicuboctahedron', 24, 48, 26, (12 + 10 * SQRT2) / 3, 'deltoidal-icositetrahedron'],
  ['truncated-cuboctahedron', 48, 72, 26, 22 + 14 * SQRT2, 'disdyakis-dodecahedron'],
  [
    'snub-cube',
    24,
    60,
    38,
    (3 * sqrt(TRIBONACCI - 1) + 4 * sqrt(TRIBONACCI + 1)) / (3 * sqrt(2 - TRIBONACCI)),
    'pentagonal-icositetrahedron',
  ],
  ['icosidodecahedron', 30, 60, 32, (45 + 17 * ROOT_5) / 6, 'rhombic-triacontahedron'],
  ['truncated-dodecahedron', 60, 90, 32, (5 * (99 + 47 * ROOT_5)) / 12, 'triakis-icosahedron'],
  ['truncated-icosahedron', 60, 90, 32, (125 + 43 * ROOT_5) / 4, 'pentakis-dodecahedron'],
  ['rhombicosidodecahedron', 60, 120, 62, (60 + 29 * ROOT_5) / 3, 'deltoidal-hexecontahedron'],
  ['truncated-icosidodecahedron', 120, 180, 62, 95 + 50 * ROOT_5, 'disdyakis-triacontahedron'],
  [
    'snub-dodecahedron',
    60,
    150,
    92,
    ((3 * PHI + 1) * XI * (XI + 1) - PHI / 6 - 2) / sqrt(3 * XI * XI - PHI * PHI),
    'pentagonal-hexecontahedron',
  ],
];
const HAND_WRITTEN = ['tetrahedron', 'cube', 'octahedron', 'dodecahedron', 'icosahedron', 'wedge', 'gem'];

const solid = (name) => make(name).polyhedron;
const namesOf = (...families) =>
  NAMED_SOLIDS.filter(({ family }) => families.includes(family)).map(({ name }) => name);
const edgeLengths = (made) => edgesOf(made).map(([a, b]) => distance(made.vertices[a], made.vertices[b]));
const spread = (values) => Math.max(...values) / Math.min(...values) - 1;

test('there are 123 Platonic, Archimedean, Catalan and Johnson solids', () => {
  const counts = ['Platonic', 'Archimedean', 'Catalan', 'Johnson'].map((family) => namesOf(family).length);
  expect(counts).toEqual([5, 13, 13, 92]);
});

test.each(NAMED_SOLIDS.filter(({ family }) => family !== 'Hollow'))(
  '$name is sound, centred, 1 from its nearest face, and reads back with no warning',
  ({ name, title }) => {
    const { polyhedron, warnings } = make(name);
    expect(warnings).toEqual([]);
    expectValidSolid(polyhedron, 1e-11);
    expect(length(measure(polyhedron).centreOfMass)).toBeLessThan(1e-12);
    const levels = polyhedron.faces.map((face) =>
      dot(faceNormal(polyhedron, face), polyhedron.vertices[face.corners[0]]),
    );
    expect(Math.min(...levels)).toBeCloseTo(1, 11);
    expect(readPolyhedron('a.f3d', writePolyhedron('a.f3d', polyhedron))).toEqual({
      polyhedron,
      warnings: [],
    });
    expect(solid(title)).toEqual(polyhedron);
  },
);

test.each(UNIFORM)(
  'the %s has the published counts, equal edges and its closed-form volume',
  (name, vertices, edges, faces, volume) => {
    const made = solid(name);
    const lengths = edgeLengths(made);
    expect(measure(made)).toMatchObject({ vertices, edges, faces });
    expect(spread(lengths)).toBeLessThan(1e-11);
    expect(measure(made).volume / lengths[0] ** 3).toBeCloseTo(volume, 9);
  },
);

test.each(UNIFORM.slice(5))(
  'the dual of the %s has equal faces, and neighbours differ in colour',
  (_, faces, edges, vertices, __, name) => {
    const made = solid(name);
    expect(measure(made)).toMatchObject({ vertices, edges, faces });
    expect(
      spread(made.faces.map(({ corners }) => length(polygonCross(made.vertices, corners)))),
    ).toBeLessThan(1e-11);
    for (const ends of edgesOf(made)) {
      const [left, right] = made.faces.filter(({ corners }) => ends.every((end) => corners.includes(end)));
      expect(left.color).not.toBe(right.color);
    }
  },
);

test('each kind of face of an Archimedean solid has a colour of its own', () => {
  for (const name of namesOf('Archimedean')) {
    const countOf = (key) => new Set(solid(name).faces.map(key)).size;
    const kinds = countOf(({ corners }) => corners.length);
    expect([
      countOf(({ color }) => color),
      countOf(({ corners, color }) => `${corners.length} ${color}`),
    ]).toEqual([kinds, kinds]);
  }
});

test('Johnson solids keep their equal edges', () => {
  for (const name of namesOf('Johnson')) expect(spread(edgeLengths(solid(name))), name).toBeLessThan(1e-9);
});

test.each([6, 8, 10, 12, 20])('the indices of opposite faces of a d%i have one sum', (count) => {
  const die = solid(`d${count}`);
  const normals = die.faces.map((face) => faceNormal(die, face));
  expect(normals).toHaveLength(count);
  normals.forEach((normal, face) => expect(dot(normal, normals[count - 1 - face])).toBeCloseTo(-1, 11));
  expect(spread(die.vertices.map(length))).toBeLessThan(1e-11);
});

test.each(HAND_WRITTEN)('the shipped %s is what make gives, to the last digit', (name) => {
  expect(solid(name)).toEqual(shipped(name).polyhedron);
});

test.each(namesOf('Hollow'))('the %s is closed, fits the cube, and has no flaw but being hollow', (name) => {
  const { polyhedron, warnings } = shipped(name);
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/not convex.*"collider": "exact"/) }]);
  expect(measure(polyhedron)).toMatchObject({ closed: true, convex: false });
  expect(Math.max(...polyhedron.vertices.flat().map(Math.abs))).toBe(1);
});

// `npm run polyhedra` writes these files.
test.each(namesOf('Archimedean', 'Catalan', 'Dice', 'Hollow'))(
  'the shipped %s is what make writes',
  async (name) => {
    const [file, made] = [`../../polyhedra/${name}.f3d`, solid(name)];
    await expect(writePolyhedron(file, made, describeMade(name, made))).toMatchFileSnapshot(file);
  },
);
