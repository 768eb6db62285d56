import { Random } from '../maths/random.ts';
import type { Triple } from '../maths/triple.ts';
import { extentOf, isFlat, roundingTolerance } from './extent.ts';
import { type TriangleHull, triangleHull } from './hull/quickhull.ts';
import { memoise } from './memoise.ts';
import type { Polyhedron } from './polyhedron.ts';
import { trianglesOf } from './triangulate.ts';
import { heightAbove, length, mean, polygonCross, triangleCross, unit } from './vectors.ts';

export interface Dent {
  readonly face: number;
  readonly depth: number;
}

/**
 * The face that lies deepest inside the convex hull, or null if the solid is convex. Looking at each edge
 * alone would not do: a finely divided hollow bends by less than rounding at any one of them.
 */
export const deepestDentOf = memoise((polyhedron): Dent | null => {
  const { vertices } = polyhedron;
  const extent = extentOf(polyhedron);
  if (isFlat(extent)) return null;
  const tolerance = roundingTolerance(extent);
  // A hull that is only as fine as the tolerance stays small however many vertices there are.
  const hull = triangleHull(vertices, extent, tolerance / 2);
  const centre = mean(extent.tetrahedron.map((vertex) => vertices[vertex]));
  const depthOf = depthGauge(vertices, hull, centre);
  const sounded = new Uint8Array(vertices.length);
  let deepest: Dent | null = null;

  trianglesOf(polyhedron).forEach((triangles, face) => {
    let depth = 0;
    for (const vertex of triangles) {
      if (!sounded[vertex]) depth = Math.max(depth, depthOf(vertices[vertex]));
      sounded[vertex] = 1;
    }
    for (let i = 0; i < triangles.length; i += 3) {
      const a = vertices[triangles[i]];
      const b = vertices[triangles[i + 1]];
      const c = vertices[triangles[i + 2]];
      depth = Math.max(
        depth,
        depthOf([(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3, (a[2] + b[2] + c[2]) / 3]),
      );
    }
    if (depth > (deepest?.depth ?? tolerance)) deepest = { face, depth };
  });
  return deepest ?? liningOf(polyhedron, centre);
});

/** The inside of a very thin wall lies on the hull too, but it looks towards `centre`, across the hollow. */
function liningOf({ vertices, faces }: Polyhedron, centre: Triple): Dent | null {
  let [outward, inward, most] = [0, 0, 0];
  let lining: Dent | null = null;
  for (let face = 0; face < faces.length; face++) {
    const { corners } = faces[face];
    const cross = polygonCross(vertices, corners);
    const cone = heightAbove(centre, vertices[corners[0]], cross);
    if (cone < 0) outward -= cone;
    else inward += cone;
    if (cone > most) [most, lining] = [cone, { face, depth: cone / length(cross) }];
  }
  // Rounding can turn a few slivers over, and an open sheet may be all lining.
  return Math.min(inward, outward) > Math.max(inward, outward) / 2 ? lining : null;
}

/** Measures how far a point lies below the hull's triangle that hides it, looking out from `centre`. */
function depthGauge(
  vertices: readonly Triple[],
  { corners, twins }: TriangleHull,
  centre: Triple,
): (point: Triple) => number {
  const normals: Triple[] = [];
  /** For each half-edge, the plane through it and the centre, facing its own triangle. */
  const walls: Triple[] = [];
  for (let edge = 0; edge < corners.length; edge += 3) {
    const [a, b, c] = [vertices[corners[edge]], vertices[corners[edge + 1]], vertices[corners[edge + 2]]];
    normals.push(unit(triangleCross(a, b, c)));
    walls.push(triangleCross(centre, a, b), triangleCross(centre, b, c), triangleCross(centre, c, a));
  }
  // A walk that tried the walls in a fixed order could circle for ever.
  const random = new Random(1);
  // Files list neighbouring faces together, so each walk starts where the last one ended.
  let triangle = 0;

  const wallCrossedBy = (point: Triple): number => {
    const first = random.below(3);
    for (let i = 0; i < 3; i++) {
      const edge = 3 * triangle + ((first + i) % 3);
      if (heightAbove(point, centre, walls[edge]) < 0) return edge;
    }
    return -1;
  };

  return (point) => {
    for (let steps = 0; steps < corners.length; steps++) {
      const edge = wallCrossedBy(point);
      if (edge < 0) break;
      triangle = Math.floor(twins[edge] / 3);
    }
    return -heightAbove(point, vertices[corners[3 * triangle]], normals[triangle]);
  };
}
