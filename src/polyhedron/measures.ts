import type { Triple } from '../maths/triple.ts';
import { deepestDentOf } from './convexity.ts';
import { edgeTableOf, isClosed } from './edges.ts';
import { extentOf } from './extent.ts';
import { hullOf } from './hull.ts';
import { memoise } from './memoise.ts';
import type { Face, Polyhedron } from './polyhedron.ts';
import { trianglesOf } from './triangulate.ts';
import { dot, heightAbove, length, polygonCross, triangleCross, unit } from './vectors.ts';

export interface Measures {
  readonly vertices: number;
  readonly edges: number;
  readonly faces: number;
  /** Whether every face lies on the convex hull, give or take rounding. */
  readonly convex: boolean;
  readonly closed: boolean;
  /** Of the solid as drawn. Null if it is not closed. */
  readonly volume: number | null;
  readonly area: number;
  /** At even density. Where the faces enclose nothing, that of the convex hull. */
  readonly centreOfMass: Triple;
}

export const measure = memoise((polyhedron): Measures => {
  const closed = isClosed(polyhedron);
  const { area, volume, centreOfMass } = integrate(polyhedron);
  const hasMass = closed && volume > 1e-9 * area * extentOf(polyhedron).thickness;
  return {
    vertices: polyhedron.vertices.length,
    edges: edgeTableOf(polyhedron).count,
    faces: polyhedron.faces.length,
    convex: deepestDentOf(polyhedron) === null,
    closed,
    volume: closed ? volume : null,
    area,
    centreOfMass: hasMass ? centreOfMass : integrate(hullOf(polyhedron)).centreOfMass,
  };
});

/** The outward unit normal: the mean one of a warped face, and zero for a face with no area. */
export function faceNormal({ vertices }: Polyhedron, { corners }: Face): Triple {
  return unit(polygonCross(vertices, corners));
}

export const normalsOf = memoise((polyhedron): readonly Triple[] =>
  polyhedron.faces.map((face) => faceNormal(polyhedron, face)),
);

/**
 * The face of a scaled solid that looks most nearly along a unit direction. Of parallel ones, such as a die's side
 * and the floor of its pips, it is the outermost, and then the first.
 */
export function faceLooking(polyhedron: Polyhedron, [x, y, z]: Triple, direction: Triple): number {
  const { vertices, faces } = polyhedron;
  const normals = normalsOf(polyhedron);
  const cosines = normals.map((normal) =>
    dot(unit([normal[0] / x, normal[1] / y, normal[2] / z]), direction),
  );
  const best = cosines.reduce((most, cosine, face) => (cosine > cosines[most] ? face : most), 0);
  const parallel = [...faces.keys()].filter((face) => dot(normals[face], normals[best]) > 1 - 1e-7);
  const heightOf = (face: number): number => dot(vertices[faces[face].corners[0]], normals[best]);
  const slack = 1e-5 * extentOf(polyhedron).size;
  return parallel.reduce(
    (outer, face) => (heightOf(face) > heightOf(outer) + slack ? face : outer),
    parallel[0] ?? best,
  );
}

/** Sums the tetrahedra from each triangle to one vertex. With the origin as apex, far-off solids would cancel out. */
export function integrate(polyhedron: Polyhedron): { area: number; volume: number; centreOfMass: Triple } {
  const { vertices } = polyhedron;
  const apex = vertices[0];
  const moment = [0, 0, 0];
  let twiceArea = 0;
  let sixVolumes = 0;
  for (const triangles of trianglesOf(polyhedron)) {
    for (let i = 0; i < triangles.length; i += 3) {
      const a = vertices[triangles[i]];
      const b = vertices[triangles[i + 1]];
      const c = vertices[triangles[i + 2]];
      const cross = triangleCross(a, b, c);
      const weight = heightAbove(a, apex, cross);
      twiceArea += length(cross);
      sixVolumes += weight;
      for (let axis = 0; axis < 3; axis++) {
        moment[axis] += weight * (a[axis] - apex[axis] + (b[axis] - apex[axis]) + (c[axis] - apex[axis]));
      }
    }
  }
  const [x, y, z] = moment.map((sum, axis) => apex[axis] + sum / (4 * sixVolumes));
  return { area: twiceArea / 2, volume: sixVolumes / 6, centreOfMass: [x, y, z] };
}
