// Scenes rely on the pose, face order and colours of these seven, so they are spelled out to the last digit.
import type { Triple } from '../../maths/triple.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { PALETTE } from './colours.ts';

const R = Math.sqrt(3);

export const TETRAHEDRON = solidOf(
  [
    [R, R, R],
    [R, -R, -R],
    [-R, R, -R],
    [-R, -R, R],
  ],
  `1 2 0 coral, 2 3 0 amber, 3 2 1 teal, 3 1 0 sky`,
);

export const CUBE = solidOf(
  cubeCorners(1),
  `3 7 6 2 amber, 2 6 4 0 sky, 6 7 5 4 coral, 5 7 3 1 teal, 1 3 2 0 rose, 4 5 1 0 violet`,
);

export const OCTAHEDRON = solidOf(
  [
    [R, 0, 0],
    [-R, 0, 0],
    [0, R, 0],
    [0, -R, 0],
    [0, 0, R],
    [0, 0, -R],
  ],
  `2 5 1 teal, 5 2 0 amber, 2 4 0 sky, 4 2 1 coral, 5 3 1 amber, 3 5 0 sky, 4 3 0 coral, 3 4 1 teal`,
);

export const DODECAHEDRON = solidOf(
  [...cubeCorners(0.7265425280053608), ...threeRectangles(0.4490279765795853, 1.175570504584946)],
  `13 15 6 10 2 coral, 11 7 15 13 3 amber, 15 7 19 17 6 teal, 16 18 3 13 2 sky, 16 2 10 8 0 violet,
  8 10 6 17 4 rose, 19 7 11 9 5 coral, 9 11 3 18 1 teal, 17 19 5 14 4 sky, 12 1 18 16 0 rose,
  8 4 14 12 0 amber, 12 14 5 9 1 violet`,
);

export const ICOSAHEDRON = solidOf(
  threeRectangles(0.6615845382496075, 1.07046626931927),
  `5 7 2 sky, 7 5 3 teal, 8 5 2 violet, 7 9 2 amber, 11 7 3 coral, 5 10 3 sky, 11 9 7 teal,
  8 10 5 amber, 8 2 0 amber, 2 9 0 coral, 11 3 1 sky, 3 10 1 teal, 9 11 6 violet, 10 8 4 coral,
  4 8 0 sky, 9 6 0 teal, 6 11 1 amber, 10 4 1 violet, 6 4 0 violet, 4 6 1 coral`,
);

export const WEDGE = solidOf(
  [-1.5, 1.5].flatMap((z): Triple[] => [
    [-5 / 3, -1.25, z],
    [10 / 3, -1.25, z],
    [-5 / 3, 2.5, z],
  ]),
  `2 5 4 1 amber, 2 1 0 sky, 4 5 3 teal, 3 5 2 0 coral, 1 4 3 0 violet`,
);

export const GEM = solidOf(
  [
    ...octagon(1.25, 1, 0.5177669529663689),
    ...[0.375, 0.125].flatMap((y) => octagon(2, y, 0.8284271247461903)),
    [0, -2.134681158635614, 0],
  ],
  `7 6 5 4 3 2 1 0 ice, 5 13 12 4 aqua, 6 14 13 5 sky, 7 15 14 6 aqua, 8 15 7 0 sky, 1 9 8 0 aqua,
  2 10 9 1 sky, 3 11 10 2 aqua, 4 12 11 3 sky, 13 21 20 12 teal, 14 22 21 13 indigo,
  15 23 22 14 teal, 16 23 15 8 indigo, 9 17 16 8 teal, 10 18 17 9 indigo, 11 19 18 10 teal,
  12 20 19 11 indigo, 21 24 20 indigo, 22 24 21 violet, 23 24 22 indigo, 24 23 16 violet,
  17 24 16 indigo, 18 24 17 violet, 19 24 18 indigo, 20 24 19 violet`,
);

/** Commas part the faces. Each is its corners, then its colour. */
function solidOf(vertices: readonly Triple[], faces: string): Polyhedron {
  return {
    vertices,
    faces: faces.split(/,\s+/).map((face) => {
      const words = face.split(' ');
      const color = PALETTE[words.pop() as keyof typeof PALETTE];
      return { corners: words.map(Number), color };
    }),
  };
}

function cubeCorners(half: number): Triple[] {
  return [-half, half].flatMap((x) => rectangle(half, half).map(([y, z]): Triple => [x, y, z]));
}

function threeRectangles(short: number, long: number): Triple[] {
  const corners = rectangle(short, long);
  return [
    ...corners.map(([a, b]): Triple => [0, a, b]),
    ...corners.map(([a, b]): Triple => [a, b, 0]),
    ...corners.map(([a, b]): Triple => [b, 0, a]),
  ];
}

function rectangle(a: number, b: number): number[][] {
  return [-a, a].flatMap((first) => [-b, b].map((second) => [first, second]));
}

function octagon(far: number, y: number, near: number): Triple[] {
  const xs = [far, near, -near, -far, -far, -near, near, far];
  return xs.map((x, corner) => [x, y, xs[(corner + 6) % 8]]);
}
