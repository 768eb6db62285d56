import { cosDegrees, sinDegrees } from '../../maths/trigonometry.ts';
import type { Triple } from '../../maths/triple.ts';
import { refuse } from '../../text/problem.ts';
import { edgeTableOf } from '../edges.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { mean, subtract } from '../vectors.ts';
import { halfEdgesOf } from './half-edges.ts';
import { sketch } from './steps.ts';

export function prism(sides: number): Polyhedron {
  return drum(sides, 0, (top, nextTop) => [[top, top + sides, nextTop + sides, nextTop]]);
}

export function antiprism(sides: number): Polyhedron {
  return drum(sides, 0.5, (top, nextTop) => [
    [top, top + sides, nextTop],
    [nextTop, top + sides, nextTop + sides],
  ]);
}

export function pyramid(sides: number): Polyhedron {
  const base = upTo(sides);
  return sketch(
    [...ring(sides, -0.5, 0), [0, 1, 0]],
    [...base.map((corner) => [corner, (corner + 1) % sides, sides]), base.reverse()],
  );
}

/** A user's solid as a seed. Operators need a surface like a ball's. */
export function ownSeed(solid: Polyhedron, label: string): Polyhedron {
  const fault = faultOf(solid);
  if (fault) refuse(label, null, `the seed ${fault}. Mend it, or start from its convex hull.`);
  const centre = mean(solid.vertices);
  return sketch(
    solid.vertices.map((vertex) => subtract(vertex, centre)),
    solid.faces.map(({ corners }) => corners),
  );
}

function faultOf(solid: Polyhedron): string | null {
  const { count, forward, backward } = edgeTableOf(solid);
  if (!upTo(count).every((edge) => forward[edge] === 1 && backward[edge] === 1))
    return 'must be closed, with two faces at each edge';
  const { from, ofVertex } = halfEdgesOf(solid);
  const isBall =
    solid.vertices.length - count + solid.faces.length === 2 &&
    ofVertex.every(([half], vertex) => from[half] === vertex) &&
    ofVertex.flat().length === from.length;
  if (!isBall) return 'must be one piece, with no tunnel through it and no unused vertex';
  const thin = ofVertex.findIndex((halves) => halves.length < 3);
  return thin < 0 ? null : `needs three faces or more at each vertex, and vertex ${thin} has fewer`;
}

/** Two rings, the lower turned by `twist` sides, with the faces that `wall` puts under each side of the upper. */
function drum(sides: number, twist: number, wall: (top: number, nextTop: number) => number[][]): Polyhedron {
  const top = upTo(sides);
  return sketch(
    [...ring(sides, 0.5, 0), ...ring(sides, -0.5, twist)],
    [top, ...top.flatMap((corner) => wall(corner, (corner + 1) % sides)), top.map((i) => 2 * sides - 1 - i)],
  );
}

/** Counter-clockwise seen from above. */
function ring(sides: number, y: number, twist: number): Triple[] {
  return upTo(sides).map((corner) => {
    const degrees = (360 * (corner + twist + 0.5)) / sides;
    return [sinDegrees(degrees), y, cosDegrees(degrees)];
  });
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
