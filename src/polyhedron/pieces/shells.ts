import type { Triple } from '../../maths/triple.ts';
import { edgeTableOf } from '../edges.ts';
import { normalsOf } from '../measures.ts';
import { memoise } from '../memoise.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { cross, dot, subtract, unit } from '../vectors.ts';
import { Groups } from './groups.ts';

/** An edge, with the face that runs along it from `from` to `to` on its left, and the one that runs back. */
export interface Seam {
  readonly from: number;
  readonly to: number;
  readonly left: number;
  readonly right: number;
}

interface Side {
  readonly face: number;
  readonly isForward: boolean;
}

/** Faces that differ by less than one such step of a quarter turn lie against each other. */
const ANGLE_STEPS = 1e4;

/** Of a closed solid. Where shells touch along an edge, each face is paired with the one of its own shell. */
export const seamsOf = memoise((polyhedron): readonly Seam[] => {
  const { vertices, faces } = polyhedron;
  const { count, from, to, firstFace, lastFace, forward, firstCorner, edgeAfter } = edgeTableOf(polyhedron);
  const seams: Seam[] = [];
  const shared = new Map<number, Side[]>();
  for (let edge = 0; edge < count; edge++) {
    if (forward[edge] > 1) shared.set(edge, []);
    else seams.push({ from: from[edge], to: to[edge], left: firstFace[edge], right: lastFace[edge] });
  }
  faces.forEach(({ corners }, face) =>
    corners.forEach((corner, place) => {
      const edge = edgeAfter[firstCorner[face] + place];
      shared.get(edge)?.push({ face, isForward: corner === from[edge] });
    }),
  );
  for (const [edge, sides] of shared) {
    const along = unit(subtract(vertices[to[edge]], vertices[from[edge]]));
    for (const [left, right] of pairedRound(along, sides, normalsOf(polyhedron)))
      seams.push({ from: from[edge], to: to[edge], left, right });
  }
  return seams;
});

/** Going round an edge, a backward face leads into a shell and the next forward one leads out, like brackets. */
function pairedRound(along: Triple, sides: readonly Side[], normals: readonly Triple[]): [number, number][] {
  const up = normals[sides[0].face];
  const across = cross(up, along);
  const angleOf = ({ face, isForward }: Side): number => {
    const away = isForward ? cross(normals[face], along) : cross(along, normals[face]);
    const [x, y] = [dot(away, across), dot(away, up)];
    const rise = y / (Math.abs(x) + Math.abs(y) || 1);
    // It grows with the angle, from 0 to 4, and needs no trigonometry.
    return Math.round((x < 0 ? 2 - rise : 4 + rise) * ANGLE_STEPS) % (4 * ANGLE_STEPS);
  };
  const inOrder = sides
    .map((side) => ({ ...side, angle: angleOf(side) }))
    .sort((a, b) => a.angle - b.angle || Number(b.isForward) - Number(a.isForward));
  const [entered, leftEarly, pairs] = [[] as number[], [] as number[], [] as [number, number][]];
  for (const { face, isForward } of inOrder) {
    if (!isForward) entered.push(face);
    else if (entered.length === 0) leftEarly.push(face);
    else pairs.push([face, entered.pop() as number]);
  }
  for (const face of leftEarly) pairs.push([face, entered.pop() as number]);
  return pairs;
}

/** A closed solid's separate surfaces, in the order of their first faces. */
export function shellsOf(polyhedron: Polyhedron): Polyhedron[] {
  const { vertices, faces } = polyhedron;
  const groups = new Groups(faces.length);
  for (const { left, right } of seamsOf(polyhedron)) groups.join(left, right);
  const shells = groups.sort(faces, (_, face) => face);
  if (shells.length === 1) return [polyhedron];
  return shells.map((members) => {
    const numbers = new Map<number, number>();
    const numberOf = (vertex: number): number =>
      numbers.get(vertex) ?? numbers.set(vertex, numbers.size).size - 1;
    const renumbered = members.map(({ corners, color }) => ({ corners: corners.map(numberOf), color }));
    return { vertices: Array.from(numbers.keys(), (vertex) => vertices[vertex]), faces: renumbered };
  });
}
