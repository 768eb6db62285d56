import type { Triple } from '../../../maths/triple.ts';
import { faceNormal, measure } from '../../measures.ts';
import type { Face, Polyhedron } from '../../polyhedron.ts';
import { cross, distance, dot, heightAbove, subtract } from '../../vectors.ts';
import { DOWN, siteOf } from './rings.ts';
import { faceTowards, greatest } from './surgery.ts';

/** Turns the face downwards with an edge at the front, and moves the centre of mass to the origin. */
export function standOn(solid: Polyhedron, face: Face): Polyhedron {
  const { normal, front } = siteOf(solid, face);
  const right = cross(front, normal);
  const { centreOfMass } = measure(solid);
  const vertices = solid.vertices.map((vertex): Triple => {
    const offset = subtract(vertex, centreOfMass);
    return [dot(offset, right), -dot(offset, normal), dot(offset, front)];
  });
  return { vertices, faces: solid.faces };
}

/** Upright as built if that is on a face. One built on a point or an edge lies down as low as it can. */
export function settle(solid: Polyhedron): Polyhedron {
  const lowest = faceTowards(solid, DOWN);
  if (distance(faceNormal(solid, lowest), DOWN) < 1e-9) return standOn(solid, lowest);
  const { centreOfMass } = measure(solid);
  const [nearest] = greatest(solid.faces, (face) =>
    heightAbove(centreOfMass, solid.vertices[face.corners[0]], faceNormal(solid, face)),
  );
  return standOn(solid, nearest);
}
