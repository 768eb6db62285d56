import { edgeTableOf } from '../edges.ts';
import type { Polyhedron } from '../polyhedron.ts';

export interface WrongIndex {
  readonly face: number;
  readonly used: number;
  readonly meant: number;
  /** The corners before and after it. */
  readonly neighbours: readonly number[];
}

/** A few slips of the hand open four edges each. More is another fault. */
const MAX_OPEN_EDGES = 40;

/**
 * Corners where another vertex would close the solid. A face that runs a, w, b in place of a, m, b leaves a
 * loop of four unmatched edges: its own two, and its neighbours' from b to m and from m to a.
 */
export function wrongIndicesOf(polyhedron: Polyhedron): WrongIndex[] {
  const { count, from, to, forward, backward } = edgeTableOf(polyhedron);
  const unmatched: [number, number][] = [];
  for (let edge = 0; edge < count; edge++) {
    if (forward[edge] === backward[edge]) continue;
    unmatched.push(forward[edge] > backward[edge] ? [from[edge], to[edge]] : [to[edge], from[edge]]);
    if (unmatched.length > MAX_OPEN_EDGES) return [];
  }
  if (unmatched.length === 0) return [];
  const isOpen = (a: number, b: number): boolean =>
    unmatched.some(([start, end]) => start === a && end === b);
  const { faces } = polyhedron;
  // Where only one face has a vertex, it is a corner of a real hole.
  const isShared = (vertex: number): boolean =>
    faces.filter(({ corners }) => corners.includes(vertex)).length > 1;
  return faces.flatMap(({ corners }, face) =>
    corners.flatMap((used, place) => {
      const [before, after] = [corners.at(place - 1) ?? used, corners[(place + 1) % corners.length]];
      if (!isOpen(before, used) || !isOpen(used, after)) return [];
      const meant = unmatched.find(([start, end]) => start === after && isOpen(end, before))?.[1];
      if (meant === undefined || corners.includes(meant) || !isShared(used)) return [];
      return { face, used, meant, neighbours: [before, after] };
    }),
  );
}
