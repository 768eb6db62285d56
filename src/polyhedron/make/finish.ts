import type { Triple } from '../../maths/triple.ts';
import { faceNormal, measure } from '../measures.ts';
import type { Face, Polyhedron } from '../polyhedron.ts';
import { dot, heightAbove, length, subtract } from '../vectors.ts';

/** Digits past this are noise, and would hide the zeros and the symmetry in a file. */
const PRECISION = 1e13;
/** No two faces of a die lean towards this direction by the same amount. */
const NEARLY_UP: Triple = [0.1, 1, 0.23];

/** With its centre of mass at the origin, and its nearest face 1 from there. */
export function standardised(solid: Polyhedron): Polyhedron {
  const { centreOfMass } = measure(solid);
  const nearest = solid.faces.reduce(
    (least, face) =>
      Math.min(least, heightAbove(solid.vertices[face.corners[0]], centreOfMass, faceNormal(solid, face))),
    Infinity,
  );
  const tidy = (value: number): number => Math.round((value / nearest) * PRECISION) / PRECISION + 0;
  const vertices = solid.vertices.map((vertex): Triple => {
    const [x, y, z] = subtract(vertex, centreOfMass);
    return [tidy(x), tidy(y), tidy(z)];
  });
  return { vertices, faces: solid.faces };
}

/** Orders the faces from the top down. On a die with opposite faces, their indices then have the same sum. */
export function numberedAsDie(solid: Polyhedron): Polyhedron {
  const height = (face: Face): number => dot(faceNormal(solid, face), NEARLY_UP);
  return { ...solid, faces: [...solid.faces].sort((a, b) => height(b) - height(a)) };
}

/** Squashes a spindle about the y axis until its tips are as far out as its rim, as on a real ten-sided die. */
export function squashed({ vertices, faces }: Polyhedron): Polyhedron {
  const tip = Math.max(...vertices.map(length));
  const [x, y, z] = vertices.reduce((best, vertex) => (length(vertex) < length(best) ? vertex : best));
  const factor = Math.sqrt((x * x + z * z) / (tip * tip - y * y));
  return { vertices: vertices.map((vertex) => [vertex[0], vertex[1] * factor, vertex[2]]), faces };
}
