import { edgeTableOf, faceAcross } from '../edges.ts';
import type { Polyhedron } from '../polyhedron.ts';

/** The solid's separate surfaces, in the order of their first faces. */
export function shellsOf(polyhedron: Polyhedron): Polyhedron[] {
  const edges = edgeTableOf(polyhedron);
  const { firstCorner, edgeAfter, forward, backward } = edges;
  const seen = new Uint8Array(polyhedron.faces.length);
  const shells: Polyhedron[] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first]) continue;
    seen[first] = 1;
    const members = [first];
    for (const face of members) {
      for (let corner = firstCorner[face]; corner < firstCorner[face + 1]; corner++) {
        const edge = edgeAfter[corner];
        const neighbour = faceAcross(edges, edge, face);
        if (forward[edge] + backward[edge] !== 2 || seen[neighbour]) continue;
        seen[neighbour] = 1;
        members.push(neighbour);
      }
    }
    shells.push(withFaces(polyhedron, members));
  }
  return shells;
}

function withFaces({ vertices, faces }: Polyhedron, members: readonly number[]): Polyhedron {
  const numbers = new Map<number, number>();
  const numberOf = (vertex: number): number => {
    if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
    return numbers.get(vertex) as number;
  };
  const kept = members.map((face) => ({ corners: faces[face].corners.map(numberOf), color: null }));
  return { vertices: Array.from(numbers.keys(), (vertex) => vertices[vertex]), faces: kept };
}
