import type { Triple } from '../../../maths/triple.ts';
import { convexHull } from '../../hull.ts';
import { faceNormal } from '../../measures.ts';
import type { Face, Polyhedron } from '../../polyhedron.ts';
import { dot, mean, scale, subtract } from '../../vectors.ts';
import { pointsOf, siteOf } from './rings.ts';
import { cupola, pyramid } from './stacks.ts';

// Places on a solid are given as the directions in which they face.

/** All the items that tie for the greatest score. */
export function greatest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const best = Math.max(...items.map(score));
  return items.filter((item) => score(item) > best - 1e-9);
}

export function faceTowards(solid: Polyhedron, direction: Triple): Face {
  return greatest(solid.faces, (face) => dot(faceNormal(solid, face), direction))[0];
}

/** Raises a pyramid on each face, or a cupola where it has too many sides for one. */
export function augment(solid: Polyhedron, ...places: Triple[]): Polyhedron {
  const added = places.flatMap((place) => {
    const face = faceTowards(solid, place);
    const sides = face.corners.length;
    if (sides < 6) return pointsOf(pyramid(sides), siteOf(solid, face));
    // Only with its squares against the solid's triangles does a cupola leave it convex.
    const [a, b] = face.corners;
    const startsAtTriangle = solid.faces.some(
      ({ corners }) => corners.length === 3 && corners.includes(a) && corners.includes(b),
    );
    return pointsOf(cupola(sides), siteOf(solid, face, startsAtTriangle ? 1 : 0));
  });
  return convexHull([...solid.vertices, ...added]);
}

/** Cuts off the pyramid or the cupola at each place. */
export function diminish(solid: Polyhedron, ...places: Triple[]): Polyhedron {
  return replaceTops(solid, places, () => []);
}

/** Turns pentagonal cupolae by 36°, which for a pentagon is the same as half a turn. */
export function gyrate(solid: Polyhedron, ...places: Triple[]): Polyhedron {
  return replaceTops(solid, places, (top) => top.map((vertex) => subtract(scale(mean(top), 2), vertex)));
}

function replaceTops(
  { vertices }: Polyhedron,
  places: readonly Triple[],
  replace: (top: Triple[]) => Triple[],
): Polyhedron {
  const tops = places.map((place) => greatest(vertices, (vertex) => dot(vertex, place)));
  const kept = vertices.filter((vertex) => !tops.some((top) => top.includes(vertex)));
  return convexHull([...kept, ...tops.flatMap(replace)]);
}
