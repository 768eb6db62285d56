import type { Triple } from '../maths/triple.ts';
import { extentOf, extentOfPoints, isFlat } from './extent.ts';
import { Facets } from './hull/facets.ts';
import { triangleHull } from './hull/quickhull.ts';
import { memoise } from './memoise.ts';
import { type Polyhedron, withoutUnusedVertices } from './polyhedron.ts';
import { add, scale, triangleCross, unit } from './vectors.ts';

/** Nearly always one or two are enough; the cap only bounds the time. */
const MAX_ROUNDS = 12;
/** As a share of the sheet's size. */
const PLATE_THICKNESS = 1e-4;

/**
 * A closed surface of convex polygons in which three or more meet at each vertex. Vertices are the given
 * points, in their order. Throws a RangeError if they all lie in one plane.
 */
export function convexHull(points: readonly Triple[]): Polyhedron {
  let extent = points.length >= 4 ? extentOfPoints(points) : null;
  if (!extent || isFlat(extent))
    throw new RangeError('A convex hull needs four points that are not in one plane.');

  // Building again without the needless vertices stays convex, where cutting them out of the surface might not.
  for (let round = 1; ; round++) {
    const hull = triangleHull(points, extent);
    const facets = new Facets(points, hull, extent);
    const needless = facets.needlessVertices();
    if (needless.size === 0 || round === MAX_ROUNDS) return fromPolygons(points, facets.polygons(needless));
    const onHull = new Set(hull.corners);
    const fewer = points.filter((_, index) => onHull.has(index) && !needless.has(index));
    extent = fewer.length >= 4 ? extentOfPoints(fewer) : null;
    if (!extent || isFlat(extent)) return fromPolygons(points, facets.polygons(needless));
    points = fewer;
  }
}

/** The shape that a solid collides as by default. A flat sheet's is a thin plate. */
export const hullOf = memoise((polyhedron): Polyhedron => {
  const { vertices } = polyhedron;
  const extent = extentOf(polyhedron);
  if (!isFlat(extent)) return convexHull(vertices);
  const [a, b, c] = extent.tetrahedron.map((vertex) => vertices[vertex]);
  const normal = unit(triangleCross(a, b, c));
  const sides = [-1, 1].map((side) => scale(normal, (side * PLATE_THICKNESS * extent.size) / 2));
  return convexHull(sides.flatMap((offset) => vertices.map((vertex) => add(vertex, offset))));
});

function fromPolygons(points: readonly Triple[], polygons: readonly number[][]): Polyhedron {
  return withoutUnusedVertices({
    vertices: points,
    faces: polygons.map((corners) => ({ corners, color: null })),
  });
}
