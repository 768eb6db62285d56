import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measure } from '../../src/polyhedron/measures.ts';
import { unit } from '../../src/polyhedron/vectors.ts';
import { slice } from '../../src/workshop/tools/slice.ts';
import { expectValidSolid } from '../polyhedron/expect-valid-solid.ts';
import { box, insideOut, joined, load, moved, prism } from '../polyhedron/solids.ts';
import { make } from '../../src/polyhedron/make/make.ts';

const cube = make('C').polyhedron;

test('the two sides of any cut through a convex solid are valid, and add up to it', () => {
  const solid = make('tI').polyhedron;
  const direction = fc
    .tuple(...Array(3).fill(fc.integer({ min: -5, max: 5 })))
    .filter((xyz) => xyz.some(Boolean));
  const property = fc.property(direction, fc.integer({ min: -9, max: 9 }), (towards, tenths) => {
    const normal = unit(towards);
    const point = normal.map((value) => (value * tenths) / 10);
    const sides = [normal, normal.map((value) => -value)].map((way) =>
      slice(solid, { point, normal: way }, null),
    );
    for (const side of sides) expectValidSolid(side, 1e-4);
    expect(measure(sides[0]).volume + measure(sides[1]).volume).toBeCloseTo(measure(solid).volume, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a cut through edges makes no new vertex', () => {
  const half = slice(cube, { point: [0, 0, 0], normal: unit([1, 1, 0]) }, null);
  expect(measure(half)).toMatchObject({ vertices: 6, edges: 9, faces: 5, volume: expect.closeTo(4) });
});

test('cutting off the foot of a U leaves two closed arms', () => {
  const outline = [
    [0, 0],
    [3, 0],
    [3, 3],
    [2, 3],
    [2, 1],
    [1, 1],
    [1, 3],
    [0, 3],
  ];
  const solid = load(prism(outline, 1)).polyhedron;
  const arms = slice(solid, { point: [0, 2, 0], normal: [0, -1, 0] }, null);
  expect(measure(arms)).toMatchObject({ closed: true, volume: expect.closeTo(2), area: expect.closeTo(12) });
});

test('a plane that misses, or a cut with a hole in it, is refused', () => {
  expect(slice(cube, { point: [0, 2, 0], normal: [0, 1, 0] }, null)).toContain('misses');
  const hollow = joined(
    box(3, 3, 3),
    insideOut(moved(box(1, 1, 1), (point) => point.map((value) => value + 1))),
  );
  const solid = {
    vertices: hollow.vertices,
    faces: hollow.faces.map((corners) => ({ corners, color: null })),
  };
  expect(slice(solid, { point: [0, 1.5, 0], normal: [0, 1, 0] }, null)).toContain('ring');
});
