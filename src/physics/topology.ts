import type { Polyhedron } from '../polyhedron/polyhedron.ts';

/** How a hull's parts join, in flat arrays. Scaling leaves it alone, so all sizes share one. */
export class Topology {
  /** Vertex v's neighbours are `neighbours[firstNeighbour[v]]` up to the next vertex's first. */
  readonly firstNeighbour: Int32Array;
  readonly neighbours: Int32Array;
  /** For each of those links, the face that has it as a side. So these are also the faces around a vertex. */
  readonly faceOfLink: Int32Array;
  /** Four numbers an edge: its two vertices, then the two faces that meet there. */
  readonly edges: Int32Array;
  /** Likewise, each face's corners. */
  readonly firstCorner: Int32Array;
  readonly corners: Int32Array;

  constructor({ vertices, faces }: Polyhedron) {
    const around = vertices.map((): number[] => []);
    const facesAround = vertices.map((): number[] => []);
    const faceOfSide = new Map<number, number>();
    const edges: number[] = [];
    faces.forEach(({ corners }, face) => {
      corners.forEach((from, corner) => {
        const to = corners[(corner + 1) % corners.length];
        around[from].push(to);
        facesAround[from].push(face);
        const otherFace = faceOfSide.get(to * vertices.length + from);
        if (otherFace === undefined) faceOfSide.set(from * vertices.length + to, face);
        else edges.push(from, to, face, otherFace);
      });
    });
    this.corners = Int32Array.from(faces.flatMap(({ corners }) => corners));
    this.firstCorner = startsOf(faces.map(({ corners }) => corners));
    this.edges = Int32Array.from(edges);
    this.neighbours = Int32Array.from(around.flat());
    this.faceOfLink = Int32Array.from(facesAround.flat());
    this.firstNeighbour = startsOf(around);
  }
}

/** Where each list starts when they are laid end to end, and where the last ends. */
function startsOf(lists: readonly (readonly number[])[]): Int32Array {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  return starts;
}
