import type { Triple } from '../../maths/triple.ts';
import type { Extent } from '../extent.ts';
import { isExactlyAbove, toLattice } from './lattice.ts';
import { nextHalfEdge, triangleOf, TrianglePool } from './triangle-pool.ts';

/** A closed surface of triangles: for each half-edge, the point that it leaves and its twin. */
export interface TriangleHull {
  readonly corners: Int32Array;
  readonly twins: Int32Array;
}

const NONE = -1;

/**
 * Quickhull with exact side tests, so that no input can tear or fold the surface. The points must not be
 * flat. Those that stand out by less than `slack` are passed over.
 */
export function triangleHull(points: readonly Triple[], extent: Extent, slack = 0): TriangleHull {
  const { coordinates, scale } = toLattice(points, extent.size);
  const [a, b, c, d] = extent.tetrahedron;
  const hull = new GrowingHull(coordinates, slack * scale);
  hull.grow(isExactlyAbove(coordinates, a, b, c, d) ? [a, c, b] : [a, b, c], d);
  return compact(hull.pool);
}

class GrowingHull {
  readonly pool: TrianglePool;
  /** Each point still outside is in a linked list of one triangle that it is above, the highest first. */
  private readonly highest: Int32Array;
  private readonly nextOutside: Int32Array;
  /** Scratch: the new triangle whose rim edge leaves each point. */
  private readonly leaving: Int32Array;
  private readonly queue: number[] = [];

  constructor(
    coordinates: Float64Array,
    private readonly slack: number,
  ) {
    const count = coordinates.length / 3;
    this.pool = new TrianglePool(coordinates, 2 * count);
    this.highest = new Int32Array(2 * count).fill(NONE);
    this.nextOutside = new Int32Array(count);
    this.leaving = new Int32Array(count);
  }

  grow([a, b, c]: readonly number[], apex: number): void {
    const base = this.pool.add(a, b, c);
    const sides = this.raiseCone([3 * base, 3 * base + 1, 3 * base + 2], apex);
    this.share(Array.from(this.leaving.keys()), [base, ...sides]);
    // First in, first out refines all sides evenly, which keeps the cones small.
    for (const triangle of this.queue) if (this.highest[triangle] !== NONE) this.reachPast(triangle);
  }

  /** Replaces all that the triangle's highest point can see by a cone up to that point. */
  private reachPast(start: number): void {
    const { pool, highest, nextOutside } = this;
    const apex = highest[start];
    const seen = [start];
    const rim: number[] = [];
    const orphans: number[] = [];
    pool.remove(start);
    for (const triangle of seen) {
      for (let point = highest[triangle]; point !== NONE; point = nextOutside[point]) {
        if (point !== apex) orphans.push(point);
      }
      highest[triangle] = NONE;
      for (let halfEdge = 3 * triangle; halfEdge < 3 * triangle + 3; halfEdge++) {
        const neighbour = triangleOf(pool.twins[halfEdge]);
        if (!pool.alive[neighbour]) continue;
        if (pool.height(neighbour, apex) > 0) {
          pool.remove(neighbour);
          seen.push(neighbour);
        } else {
          rim.push(pool.twins[halfEdge]);
        }
      }
    }
    this.share(orphans, this.raiseCone(rim, apex));
  }

  private raiseCone(rim: readonly number[], apex: number): number[] {
    const { pool, leaving } = this;
    const cone = rim.map((halfEdge) => {
      const from = pool.corners[nextHalfEdge(halfEdge)];
      const triangle = pool.add(from, pool.corners[halfEdge], apex);
      pool.join(3 * triangle, halfEdge);
      leaving[from] = triangle;
      return triangle;
    });
    for (const triangle of cone) pool.join(3 * triangle + 1, 3 * leaving[pool.corners[3 * triangle + 1]] + 2);
    return cone;
  }

  /** Hands each point to the first triangle that it is above. The rest are inside for good. */
  private share(points: number[], triangles: readonly number[]): void {
    const { pool, highest, nextOutside } = this;
    let remaining = points.length;
    for (const triangle of triangles) {
      const least = this.slack * pool.normalLength(triangle);
      let greatest = 0;
      let kept = 0;
      for (let i = 0; i < remaining; i++) {
        const point = points[i];
        const height = pool.height(triangle, point);
        if (height <= least) {
          points[kept++] = point;
        } else if (height > greatest) {
          greatest = height;
          nextOutside[point] = highest[triangle];
          highest[triangle] = point;
        } else {
          nextOutside[point] = nextOutside[highest[triangle]];
          nextOutside[highest[triangle]] = point;
        }
      }
      if (kept < remaining) this.queue.push(triangle);
      remaining = kept;
    }
  }
}

function compact(pool: TrianglePool): TriangleHull {
  const numbers = new Int32Array(pool.capacity);
  let count = 0;
  for (let triangle = 0; triangle < pool.capacity; triangle++)
    if (pool.alive[triangle]) numbers[triangle] = count++;
  const renumber = (halfEdge: number): number => 3 * numbers[triangleOf(halfEdge)] + (halfEdge % 3);
  const corners = new Int32Array(3 * count);
  const twins = new Int32Array(3 * count);
  for (let halfEdge = 0; halfEdge < 3 * pool.capacity; halfEdge++) {
    if (!pool.alive[triangleOf(halfEdge)]) continue;
    corners[renumber(halfEdge)] = pool.corners[halfEdge];
    twins[renumber(halfEdge)] = renumber(pool.twins[halfEdge]);
  }
  return { corners, twins };
}
