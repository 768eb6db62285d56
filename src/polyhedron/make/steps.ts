// The steps that Conway's operators are made of. They decide which faces meet. The points that they give are
// only a sketch on the unit sphere, from which the canonical form takes its pose.
import type { Triple } from '../../maths/triple.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { mean, unit } from '../vectors.ts';
import { halfEdgesOf } from './half-edges.ts';

type Outline = readonly number[];

export function sketch(points: readonly Triple[], outlines: readonly Outline[]): Polyhedron {
  return { vertices: points.map(unit), faces: outlines.map((corners) => ({ corners, color: null })) };
}

export function dual(solid: Polyhedron): Polyhedron {
  const { face, ofVertex } = halfEdgesOf(solid);
  return sketch(
    faceCentres(solid),
    ofVertex.map((ring) => ring.map((half) => face[half])),
  );
}

export function ambo(solid: Polyhedron): Polyhedron {
  const { from, twin, edge, ofFace, ofVertex, ofEdge } = halfEdgesOf(solid);
  return sketch(
    ofEdge.map((half) => mean([solid.vertices[from[half]], solid.vertices[from[twin[half]]]])),
    [...ofFace, ...ofVertex].map((ring) => ring.map((half) => edge[half])),
  );
}

/** Raises a pyramid on each face, or on each that has `sides` sides. */
export function kis(solid: Polyhedron, sides?: number): Polyhedron {
  const centres = faceCentres(solid);
  const points = [...solid.vertices];
  const outlines = solid.faces.flatMap(({ corners }, face) => {
    if (sides !== undefined && corners.length !== sides) return [corners];
    const apex = points.push(centres[face]) - 1;
    return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length], apex]);
  });
  return sketch(points, outlines);
}

export function chamfer(solid: Polyhedron): Polyhedron {
  const { from, next, twin, ofFace, ofEdge } = halfEdgesOf(solid);
  const inner = (half: number): number => solid.vertices.length + half;
  const flank = (half: number): Outline => [from[twin[half]], inner(next[half]), inner(half)];
  return sketch(
    [...solid.vertices, ...drawnInwards(solid, (half) => solid.vertices[from[half]])],
    [
      ...ofFace.map((ring) => ring.map(inner)),
      ...ofEdge.map((half) => [...flank(half), ...flank(twin[half])]),
    ],
  );
}

export function gyro(solid: Polyhedron): Polyhedron {
  const { face } = halfEdgesOf(solid);
  const { points, blades } = trisect(solid);
  return sketch(
    [...points, ...faceCentres(solid)],
    blades.map((blade, half) => [...blade, points.length + face[half]]),
  );
}

export function propeller(solid: Polyhedron): Polyhedron {
  const { points, blades } = trisect(solid);
  return sketch(points, [...halfEdgesOf(solid).ofFace, ...blades]);
}

export function whirl(solid: Polyhedron): Polyhedron {
  const { next, ofFace } = halfEdgesOf(solid);
  const { points, blades } = trisect(solid);
  const inner = (half: number): number => points.length + half;
  return sketch(
    [...points, ...drawnInwards(solid, (half) => points[half])],
    [
      ...ofFace.map((ring) => ring.map(inner)),
      ...blades.map((blade, half) => [...blade, inner(next[half]), inner(half)]),
    ],
  );
}

export function reflect({ vertices, faces }: Polyhedron): Polyhedron {
  return sketch(
    vertices.map(([x, y, z]) => [-x, y, z]),
    faces.map(({ corners }) => [...corners].reverse()),
  );
}

/**
 * Cuts each edge in three. Point h lies a third of the way along half-edge h, and the old vertices follow.
 * A blade runs from that point, round the corner, to the same point of the next half-edge.
 */
function trisect(solid: Polyhedron): { points: Triple[]; blades: Outline[] } {
  const { from, next, twin } = halfEdgesOf(solid);
  const start = (half: number): Triple => solid.vertices[from[half]];
  const thirds = Array.from(twin, (back, half) => mean([start(half), start(half), start(back)]));
  return {
    points: [...thirds, ...solid.vertices],
    blades: Array.from(twin, (back, half) => [half, back, thirds.length + from[back], next[half]]),
  };
}

/** A point of each half-edge, moved half way to the centre of its face. */
function drawnInwards(solid: Polyhedron, pointOf: (half: number) => Triple): Triple[] {
  const centres = faceCentres(solid);
  return Array.from(halfEdgesOf(solid).face, (face, half) => mean([pointOf(half), centres[face]]));
}

function faceCentres({ vertices, faces }: Polyhedron): Triple[] {
  return faces.map(({ corners }) => mean(corners.map((corner) => vertices[corner])));
}
