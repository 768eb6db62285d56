import type { Triple } from '../../src/maths/triple.ts';
import { box, type Mesh, prism } from './solids.ts';

type Outline = [number, number][];

const outline = (text: string) => text.split(', ').map((pair) => pair.split(' ').map(Number)) as Outline;
const round = (count: number, make: (angle: number, index: number) => [number, number], turn = 2 * Math.PI) =>
  Array.from({ length: count }, (_, index) => make((turn * index) / count, index));

export const L = prism(outline('0 0, 2 0, 2 1, 1 1, 1 3, 0 3'), 1);
export const U = prism(outline('0 0, 3 0, 3 3, 2 3, 2 1, 1 1, 1 3, 0 3'), 1);

export function staircase(steps: number): Mesh {
  const treads = Array.from({ length: steps }, (_, i) => outline(`${steps - i} ${i}, ${steps - i} ${i + 1}`));
  return prism([[0, 0], ...treads.flat(), [0, steps]], 2);
}

export function star(points: number): Mesh {
  const radii = [1, 0.4];
  return prism(
    round(2 * points, (angle, i) => [radii[i % 2] * Math.cos(angle), radii[i % 2] * Math.sin(angle)]),
    0.3,
  );
}

/** A section of radii and heights, counter-clockwise, turned round y. With `hasEnds`, flat faces close its ends. */
export function lathe(section: Outline, sides: number, hasEnds: boolean): Mesh {
  const around = round(sides, (angle) => [Math.cos(angle), -Math.sin(angle)]);
  const at = (corner: number, side: number) => (corner % section.length) * sides + (side % sides);
  const bands = section
    .slice(hasEnds ? 1 : 0)
    .flatMap((_, c) => around.map((__, s) => [at(c, s), at(c, s + 1), at(c + 1, s + 1), at(c + 1, s)]));
  const ends = [around.map((_, s) => at(0, s)).toReversed(), around.map((_, s) => at(section.length - 1, s))];
  return {
    vertices: section.flatMap(([radius, y]) => around.map(([x, z]): Triple => [radius * x, y, radius * z])),
    faces: hasEnds ? [...bands, ...ends] : bands,
  };
}

export const cup = (sides: number) => lathe(outline('1 0, 1 2, 0.85 2, 0.85 0.2'), sides, true);
export const tube = (sides: number) => lathe(outline('1 0, 1 0.3, 0.7 0.3, 0.7 0'), sides, false);

/** A tube of radius 0.25 about a circle of radius 1. */
export function torus(sides: number, tubeSides: number): Mesh {
  return lathe(
    round(tubeSides, (angle) => [1 + Math.cos(angle) / 4, Math.sin(angle) / 4]),
    sides,
    false,
  );
}

/** Half a hollow ball, of radii 0.9 and 1, below y = 0. */
export function bowl(sides: number, bands: number): Mesh {
  const arc = (radius: number) =>
    round(bands, (angle) => [radius * Math.cos(angle), -radius * Math.sin(angle)], Math.PI / 2);
  return lathe([...arc(1).toReversed(), ...arc(0.9)], sides, true);
}

/** The outer faces of the unit cubes that are filled, in a grid of `side` each way. */
export function voxels(cells: boolean[], side: number): Mesh {
  const cube = box(1, 1, 1);
  const isFilled = (at: number[]) =>
    at.every((value) => value >= 0 && value < side) && cells[at[0] + side * (at[1] + side * at[2])];
  const quads = cells.flatMap((_, cell) => {
    const at = [cell % side, Math.floor(cell / side) % side, Math.floor(cell / side ** 2)];
    return cube.faces
      .map((face) => face.map((corner) => cube.vertices[corner]))
      .filter(([a, , c]) => isFilled(at) && !isFilled(at.map((value, i) => value + a[i] + c[i] - 1)))
      .map((face) => face.map(([x, y, z]): Triple => [x + at[0], y + at[1], z + at[2]]));
  });
  return { vertices: quads.flat(), faces: quads.map((quad, i) => quad.map((_, corner) => 4 * i + corner)) };
}
