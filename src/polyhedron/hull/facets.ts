import type { Triple } from '../../maths/triple.ts';
import type { Extent } from '../extent.ts';
import {
  distance,
  heightAbove,
  length,
  polygonCross,
  triangleCross,
  turnsLeftThroughout,
  unit,
} from '../vectors.ts';
import type { TriangleHull } from './quickhull.ts';
import { nextHalfEdge, triangleOf } from './triangle-pool.ts';

/** In radians. Wide enough for coordinates with six decimals, or in single precision. */
const COPLANAR_ANGLE = 5e-6;

/** A hull's triangles, grouped by the plane that they lie in. */
export class Facets {
  private readonly facetOf: Int32Array;
  private readonly members: number[][] = [];
  /** Distances below this are arithmetic's noise. */
  private readonly noise: number;

  constructor(
    private readonly points: readonly Triple[],
    private readonly hull: TriangleHull,
    private readonly extent: Extent,
  ) {
    this.noise = 1e-10 * extent.size + 8 * extent.resolution;
    this.facetOf = new Int32Array(hull.corners.length / 3).fill(-1);
    const areas = Float64Array.from(this.facetOf, (_, triangle) =>
      length(triangleCross(...this.cornersOf(triangle))),
    );
    // Large triangles know their plane best, so they go first and take in the slivers.
    const bySize = Array.from(areas.keys()).sort((a, b) => areas[b] - areas[a] || a - b);
    for (const seed of bySize) if (this.facetOf[seed] < 0) this.spreadFrom(seed);
  }

  /** Marks the hull's vertices that lie inside a facet or an edge, or on top of another vertex. */
  needlessVertices(): Set<number> {
    const { corners, twins } = this.hull;
    const creases = new Int32Array(this.points.length);
    for (let halfEdge = 0; halfEdge < corners.length; halfEdge++)
      if (this.isCrease(halfEdge)) creases[corners[halfEdge]]++;
    const needless = new Set(corners.filter((vertex) => creases[vertex] < 3));
    for (let halfEdge = 0; halfEdge < corners.length; halfEdge++) {
      const from = corners[halfEdge];
      const to = corners[twins[halfEdge]];
      if (from > to || distance(this.points[from], this.points[to]) > this.noise) continue;
      if (!needless.has(from)) needless.add(to);
    }
    return needless;
  }

  /** Each facet as one convex polygon or, if it is not one or touches a vertex in `avoid`, as its triangles. */
  polygons(avoid: ReadonlySet<number>): number[][] {
    const { corners } = this.hull;
    return this.members.flatMap((triangles) => {
      const outline = triangles.length > 1 ? this.convexOutline(triangles) : null;
      if (outline && !outline.some((vertex) => avoid.has(vertex))) return [outline];
      return triangles.map((triangle) => [
        corners[3 * triangle],
        corners[3 * triangle + 1],
        corners[3 * triangle + 2],
      ]);
    });
  }

  /** All are held to the seed's plane, not to each other's, so a gentle curve cannot creep in. */
  private spreadFrom(seed: number): void {
    const { corners, twins } = this.hull;
    const [a, b, c] = this.cornersOf(seed);
    const cross = triangleCross(a, b, c);
    const normal = unit(cross);
    const width = length(cross) / Math.max(distance(a, b), distance(b, c), distance(c, a));
    const tolerance = COPLANAR_ANGLE * Math.min(width, 4 * this.extent.thickness) + this.noise;
    const triangles = [seed];
    this.facetOf[seed] = this.members.length;
    for (const triangle of triangles) {
      for (let halfEdge = 3 * triangle; halfEdge < 3 * triangle + 3; halfEdge++) {
        const neighbour = triangleOf(twins[halfEdge]);
        if (this.facetOf[neighbour] >= 0) continue;
        const farCorner = this.points[corners[nextHalfEdge(nextHalfEdge(twins[halfEdge]))]];
        if (Math.abs(heightAbove(farCorner, a, normal)) > tolerance) continue;
        this.facetOf[neighbour] = this.members.length;
        triangles.push(neighbour);
      }
    }
    this.members.push(triangles);
  }

  private convexOutline(triangles: readonly number[]): number[] | null {
    const { corners, twins } = this.hull;
    const following = new Map<number, number>();
    for (const triangle of triangles) {
      for (let halfEdge = 3 * triangle; halfEdge < 3 * triangle + 3; halfEdge++) {
        if (this.isCrease(halfEdge)) following.set(corners[halfEdge], corners[twins[halfEdge]]);
      }
    }
    // Only a disc with no vertex inside it has two more corners than triangles.
    if (following.size !== triangles.length + 2) return null;
    const outline = [corners[3 * triangles[0]]];
    while (outline.length < following.size)
      outline.push(following.get(outline[outline.length - 1]) as number);
    return turnsLeftThroughout(this.points, outline, polygonCross(this.points, outline)) ? outline : null;
  }

  private isCrease(halfEdge: number): boolean {
    return this.facetOf[triangleOf(halfEdge)] !== this.facetOf[triangleOf(this.hull.twins[halfEdge])];
  }

  private cornersOf(triangle: number): [Triple, Triple, Triple] {
    const { points, hull } = this;
    return [
      points[hull.corners[3 * triangle]],
      points[hull.corners[3 * triangle + 1]],
      points[hull.corners[3 * triangle + 2]],
    ];
  }
}
