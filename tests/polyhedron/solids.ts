import { readFileSync } from 'node:fs';
import type { Triple } from '../../src/maths/triple.ts';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { InputError } from '../../src/text/problem.ts';

/** A solid to write into a file, with corners counter-clockwise. */
export interface Mesh {
  vertices: readonly Triple[];
  faces: readonly (readonly number[])[];
}

/** An outline in x and y, counter-clockwise, drawn out along z. */
export function prism(outline: [number, number][], depth: number): Mesh {
  const n = outline.length;
  const ring = outline.map((_, i) => i);
  return {
    vertices: [0, depth].flatMap((z) => outline.map(([x, y]): Triple => [x, y, z])),
    faces: [
      ring.toReversed(),
      ring.map((i) => i + n),
      ...ring.map((i) => [i, (i + 1) % n, ((i + 1) % n) + n, i + n]),
    ],
  };
}

export function box(x: number, y: number, z: number): Mesh {
  return prism(
    [
      [0, 0],
      [x, 0],
      [x, y],
      [0, y],
    ],
    z,
  );
}

export function moved({ vertices, faces }: Mesh, move: (point: Triple, index: number) => Triple): Mesh {
  return { vertices: vertices.map(move), faces };
}

export function insideOut({ vertices, faces }: Mesh): Mesh {
  return { vertices, faces: faces.map((face) => face.toReversed()) };
}

export function joined(a: Mesh, b: Mesh): Mesh {
  const shifted = b.faces.map((face) => face.map((corner) => corner + a.vertices.length));
  return { vertices: [...a.vertices, ...b.vertices], faces: [...a.faces, ...shifted] };
}

/** A rotation that leaves nothing square to an axis, and nothing exact. */
export function tilt([x, y, z]: Triple): Triple {
  return [(2 * x + 3 * y + 6 * z) / 7, (3 * x - 6 * y + 2 * z) / 7, (6 * x + 2 * y - 3 * z) / 7];
}

/** Vertex i is on line 3 + i, and the faces follow. */
export function offText({ vertices, faces }: Mesh, faceSuffix = '') {
  const rows = [
    ...vertices.map((vertex) => vertex.join(' ')),
    ...faces.map((face) => `${face.length} ${face.join(' ')}${faceSuffix}`),
  ];
  return `OFF\n${vertices.length} ${faces.length} 0\n${rows.join('\n')}\n`;
}

/** Vertex i is on line 2 + i, and the face count follows. */
export function f3dText({ vertices, faces }: Mesh, color = '16 32 255') {
  const rows = faces.map((face) => `${face.length} ${face.toReversed().join(' ')} ${color}`);
  return `${[vertices.length, ...vertices.map((vertex) => vertex.join(' ')), faces.length, ...rows].join('\n')}\n`;
}

export function load(mesh: Mesh) {
  return readPolyhedron('solid.off', offText(mesh));
}

export function shipped(name: string) {
  return readPolyhedron(`${name}.f3d`, readFileSync(new URL(`../../polyhedra/${name}.f3d`, import.meta.url)));
}

export function refusalOf(file: string, content: Uint8Array | string) {
  try {
    readPolyhedron(file, content);
  } catch (error) {
    if (error instanceof InputError) return error.problems[0];
    throw error;
  }
  throw new Error(`${file} was not refused`);
}
