import { Earcut } from 'three/src/extras/Earcut.js';
import type { Triple } from '../maths/triple.ts';
import { memoise } from './memoise.ts';
import type { Face, Polyhedron } from './polyhedron.ts';
import { dot, polygonCross, triangleCross, turnsLeftThroughout } from './vectors.ts';

/** The face as it is drawn: three vertex indices a triangle, counter-clockwise seen from outside. */
export function triangulate({ vertices }: Polyhedron, { corners }: Face): number[] {
  if (corners.length === 3) return [...corners];
  const normal = polygonCross(vertices, corners);
  if (!turnsLeftThroughout(vertices, corners, normal)) return clipEars(vertices, corners, normal);
  const fan: number[] = [];
  for (let i = 2; i < corners.length; i++) fan.push(corners[0], corners[i - 1], corners[i]);
  return fan;
}

/** Each face's triangles, shared by the measures and the checks. */
export const trianglesOf = memoise((polyhedron): readonly (readonly number[])[] =>
  polyhedron.faces.map((face) => (face.corners.length === 3 ? face.corners : triangulate(polyhedron, face))),
);

function clipEars(vertices: readonly Triple[], corners: readonly number[], normal: Triple): number[] {
  const sizes = normal.map(Math.abs);
  const facing = sizes.indexOf(Math.max(...sizes));
  const [u, v] = [(facing + 1) % 3, (facing + 2) % 3];
  const origin = vertices[corners[0]];
  const outline = corners.flatMap((corner) => [
    vertices[corner][u] - origin[u],
    vertices[corner][v] - origin[v],
  ]);
  const triangles = Earcut.triangulate(outline, [], 2).map((index) => corners[index]);

  // Earcut winds its triangles one way, whichever way the outline ran.
  let agreement = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    agreement += dot(
      normal,
      triangleCross(vertices[triangles[i]], vertices[triangles[i + 1]], vertices[triangles[i + 2]]),
    );
  }
  return agreement < 0 ? triangles.reverse() : triangles;
}
