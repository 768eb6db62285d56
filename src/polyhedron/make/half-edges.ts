import { edgeTableOf } from '../edges.ts';
import { memoise } from '../memoise.ts';

/** Each side of each face of a closed surface, running counter-clockwise, with its face on its left. */
export interface HalfEdges {
  readonly from: Int32Array;
  readonly face: Int32Array;
  readonly edge: Int32Array;
  /** The one that follows it round its face. */
  readonly next: Int32Array;
  /** The one that runs back along its edge. */
  readonly twin: Int32Array;
  /** Those of each face, and those that leave each vertex, both counter-clockwise. */
  readonly ofFace: readonly (readonly number[])[];
  readonly ofVertex: readonly (readonly number[])[];
  /** One for each edge. */
  readonly ofEdge: readonly number[];
}

export const halfEdgesOf = memoise((solid): HalfEdges => {
  const { firstCorner, edgeAfter: edge } = edgeTableOf(solid);
  const [from, face, next, twin] = Array.from({ length: 4 }, () => new Int32Array(edge.length));
  const ofEdge: number[] = [];
  const leaving = new Int32Array(solid.vertices.length);
  const ofFace = solid.faces.map(({ corners }, index) =>
    corners.map((vertex, corner) => {
      const half = firstCorner[index] + corner;
      from[half] = vertex;
      face[half] = index;
      next[half] = firstCorner[index] + ((corner + 1) % corners.length);
      leaving[vertex] = half;
      if (edge[half] === ofEdge.length) ofEdge.push(half);
      twin[half] = ofEdge[edge[half]];
      twin[twin[half]] = half;
      return half;
    }),
  );
  const ofVertex = Array.from(leaving, (first) => {
    const clockwise = [first];
    for (let half = next[twin[first]]; half !== first; half = next[twin[half]]) clockwise.push(half);
    return clockwise.reverse();
  });
  return { from, face, edge, next, twin, ofFace, ofVertex, ofEdge };
});
