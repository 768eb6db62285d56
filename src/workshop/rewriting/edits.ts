import type { Triple } from '../../maths/triple.ts';
import { distance } from '../../polyhedron/vectors.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';

/** STL and coloured OBJ list a vertex several times, so all its copies move, and the surface does not tear. */
export function withVertexAt({ vertices, faces }: Polyhedron, index: number, point: Triple): Polyhedron {
  return {
    vertices: vertices.map((vertex) => (distance(vertex, vertices[index]) === 0 ? point : vertex)),
    faces,
  };
}

export function withFacesPainted(
  { vertices, faces }: Polyhedron,
  indices: Iterable<number>,
  color: number,
): Polyhedron {
  const chosen = new Set(indices);
  return { vertices, faces: faces.map((face, index) => (chosen.has(index) ? { ...face, color } : face)) };
}
