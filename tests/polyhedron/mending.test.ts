import { describe, expect, test } from 'vitest';
import type { Triple } from '../../src/maths/triple.ts';
import { measure } from '../../src/polyhedron/measures.ts';
import { expectValidSolid } from './expect-valid-solid.ts';
import {
  box,
  insideOut,
  joined,
  load,
  type Mesh,
  moved,
  offText,
  prism,
  refusalOf,
  shipped,
  tilt,
} from './solids.ts';

/** In a file, its faces are on lines 11 to 16. */
const BOX = box(1, 2, 4);

function withFace(index: number, corners: readonly number[]): Mesh {
  return { ...BOX, faces: BOX.faces.with(index, corners) };
}

function warning(line: number, message: RegExp) {
  return { severity: 'warning', file: 'solid.off', line, message: expect.stringMatching(message) };
}

function rounded(mesh: Mesh, decimals: number) {
  const round = (value: number) => Number(value.toFixed(decimals));
  return moved(mesh, ([x, y, z]) => [round(x), round(y), round(z)]);
}

test('vertices at one position become one, even if they differ in the last digit', () => {
  const vertices = BOX.faces.flat().map((corner, i): Triple => {
    const [x, y, z] = BOX.vertices[corner];
    return [x + i * 1e-17, y, z];
  });
  const { polyhedron, warnings } = load({
    vertices,
    faces: BOX.faces.map((face, f) => face.map((_, i) => 4 * f + i)),
  });
  expectValidSolid(polyhedron);
  expect(polyhedron.vertices).toHaveLength(8);
  expect(warnings).toEqual([]);
});

test.each([['4 5 5 6 7'], ['4 5 6 7 4'], ['4 5 6 5 6 7'], ['0 4 5 6 7 4'], ['4 5 6 7 4 0']])(
  'the repeat in the corners %s is left out',
  (corners) => {
    const { polyhedron, warnings } = load(withFace(1, corners.split(' ').map(Number)));
    expectValidSolid(polyhedron);
    expect(warnings).toEqual([warning(12, /face 1 has the same corner/)]);
  },
);

test('an unused vertex and a collapsed face are left out', () => {
  const { polyhedron, warnings } = load({
    vertices: [...BOX.vertices, [1e12, 0, 0]],
    faces: [...BOX.faces, [0, 1, 1]],
  });
  expect(polyhedron).toEqual(load(BOX).polyhedron);
  expect(warnings).toEqual([warning(18, /face 6 has fewer than 3/), warning(11, /vertex 8 is in no face/)]);
});

test.each([0, 3])('face %d, flipped alone, is turned back', (face) => {
  const { polyhedron, warnings } = load(withFace(face, BOX.faces[face].toReversed()));
  expectValidSolid(polyhedron);
  expect(warnings).toEqual([warning(11 + face, /wound the wrong way/)]);
});

test('each part of a solid is turned right side out on its own', () => {
  const beside = moved(box(1, 1, 1), ([x, y, z]) => [x + 3, y, z]);
  expect(measure(load(joined(BOX, insideOut(beside))).polyhedron).volume).toBe(9);
});

test('a cavity stays a cavity', () => {
  const hollow = joined(box(3, 3, 3), insideOut(moved(box(1, 1, 1), ([x, y, z]) => [x + 1, y + 1, z + 1])));
  expect(measure(load(hollow).polyhedron).volume).toBe(26);
  expect(measure(load(insideOut(hollow)).polyhedron).volume).toBe(26);
});

test('a face listed twice is named', () => {
  expect(load({ ...BOX, faces: [...BOX.faces, BOX.faces[2]] }).warnings).toContainEqual(
    warning(17, /has 3 faces/),
  );
});

test('a face whose outline crosses itself is named', () => {
  expect(load(withFace(1, [4, 5, 7, 6])).warnings).toContainEqual(warning(12, /face 1 has no area/));
});

test('a fault that repeats is listed five times, then counted', () => {
  const tube = prism(
    Array.from({ length: 40 }, (_, i) => [Math.cos(i / 6.4), Math.sin(i / 6.4)]),
    1,
  );
  const { warnings } = load({ ...tube, faces: tube.faces.slice(2) });
  expect(warnings).toHaveLength(6);
  expect(warnings[5].message).toMatch(/open edges.*75 more/);
});

describe.each([
  [1, 0],
  [1e-6, 0],
  [1e6, 0],
  [1, 1e7],
])('at scale %d, %d from the origin', (scale, offset) => {
  const place = (mesh: Mesh) =>
    moved(moved(mesh, tilt), ([x, y, z]) => [x * scale + offset, y * scale, z * scale - offset]);

  test('a sound solid keeps its coordinates and gets no warning', () => {
    const { polyhedron, warnings } = load(place(BOX));
    expect(polyhedron.vertices).toEqual(place(BOX).vertices);
    expect(warnings).toEqual([]);
  });

  test('a solid that is inside out is mended with one warning', () => {
    const { polyhedron, warnings } = load(place(insideOut(BOX)));
    expectValidSolid(polyhedron, 1e-8);
    expect(warnings).toEqual([warning(11, /right side out.*counter-clockwise/)]);
  });

  test('a hole is named, and does not stop the winding from being mended', () => {
    const { warnings } = load(place(insideOut({ ...BOX, faces: BOX.faces.slice(1) })));
    expect(warnings.slice(0, 2)).toEqual([
      warning(11, /right side out/),
      warning(12, /not closed.*vertices 0 and 1/),
    ]);
  });

  test('a warped face is named', () => {
    const warped = moved(BOX, (point, i) => (i === 6 ? [1, 2, 4.1] : point));
    expect(load(place(warped)).warnings).toContainEqual(warning(12, /face 1 is warped/));
  });

  test('a dent is named', () => {
    const { warnings } = load(
      place(
        prism(
          [
            [0, 0],
            [2, 0],
            [2, 1],
            [1, 0.98],
            [0, 1],
          ],
          1,
        ),
      ),
    );
    expect(warnings).toEqual([
      expect.objectContaining({ message: expect.stringMatching(/not convex.*convex hull/) }),
    ]);
  });

  test('points in one plane are refused', () => {
    expect(refusalOf('a.off', offText(place(box(1, 2, 0))))).toMatchObject({
      line: 3,
      message: expect.stringMatching(/one plane/),
    });
  });
});

test.each([3, 4, 5, 6])('rounding to %d decimals is no fault', (decimals) => {
  for (const name of ['dodecahedron', 'gem', 'wedge']) {
    const { vertices, faces } = shipped(name).polyhedron;
    const small = moved({ vertices, faces: faces.map(({ corners }) => corners) }, ([x, y, z]) =>
      tilt([x / 2, y / 2, z / 2]),
    );
    expect(load(rounded(small, decimals)).warnings).toEqual([]);
  }
});

test('rounding does not pass a flat shape off as a solid', () => {
  const sheet = rounded(
    moved(
      {
        vertices: [
          [0, 0, 0],
          [1, 0, 0],
          [1.3, 1.1, 0],
          [0, 1, 0],
        ],
        faces: [[0, 1, 2, 3]],
      },
      tilt,
    ),
    3,
  );
  expect(refusalOf('a.off', offText(sheet)).message).toMatch(/one plane/);
});
