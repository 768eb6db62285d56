import { Triangle, Vector3 } from 'three';
import type { Triple } from '../../maths/triple.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { trianglesOf } from '../triangulate.ts';

const LEAF_TRIANGLES = 4;
/** Rays run along x, and start this share of the size aside, so that they miss the edges that lie at round numbers. */
const [ASIDE_Y, ASIDE_Z] = [1.2360679e-9, 0.7320508e-9];

interface Node {
  /** The least x, y and z, then the greatest. */
  readonly box: readonly number[];
  readonly triangles: readonly Triangle[];
  readonly halves: readonly Node[];
}

const [sought, closest, normal] = [new Vector3(), new Vector3(), new Vector3()];

/** The triangles of closed shells in a tree of boxes, to tell how far a point lies outside them. */
export class SurfaceTree {
  private readonly root: Node;
  /** The last search's result. Searches come in runs of near points, so it is a good first guess for the next. */
  private nearest: Triangle;
  private leastSquared = 0;

  constructor(
    shells: readonly Polyhedron[],
    private readonly size: number,
  ) {
    const triangles: Triangle[] = [];
    for (const shell of shells) {
      const points = shell.vertices.map(([x, y, z]) => new Vector3(x, y, z));
      for (const corners of trianglesOf(shell)) {
        for (let at = 0; at < corners.length; at += 3)
          triangles.push(new Triangle(points[corners[at]], points[corners[at + 1]], points[corners[at + 2]]));
      }
    }
    this.root = nodeOf(triangles);
    this.nearest = triangles[0];
  }

  /** Negative inside. Where it is no more than `enough`, the result is only some number from it up to `enough`. */
  distanceTo(point: Triple, enough: number): number {
    sought.fromArray(point);
    this.leastSquared = Infinity;
    this.visit(this.nearest);
    this.search(this.root, enough > 0 ? enough * enough : -1);
    const distance = Math.sqrt(this.leastSquared);
    if (distance <= enough) return distance;
    if (this.isSquarelyBehindNearest(distance)) return -distance;
    const winding = windingOf(
      this.root,
      point[0],
      point[1] + ASIDE_Y * this.size,
      point[2] + ASIDE_Z * this.size,
    );
    return winding > 0 ? -distance : distance;
  }

  /** Whether they are all within `reach` of the triangle last found. Then so is every point between them. */
  areByNearest(points: readonly Triple[], reach: number): boolean {
    return points.every(
      (point) =>
        this.nearest.closestPointToPoint(sought.fromArray(point), closest).distanceToSquared(sought) <=
        reach * reach,
    );
  }

  /** That spares most points inside a ray. One in front may still be inside another shell. */
  private isSquarelyBehindNearest(distance: number): boolean {
    const { nearest } = this;
    return closest.subVectors(nearest.a, sought).dot(nearest.getNormal(normal)) > (1 - 1e-9) * distance;
  }

  private search({ triangles, halves }: Node, enoughSquared: number): void {
    if (this.leastSquared <= enoughSquared) return;
    if (halves.length === 0) return triangles.forEach((triangle) => this.visit(triangle));
    const first = gapSquared(halves[0].box);
    const second = gapSquared(halves[1].box);
    const nearer = first <= second ? 0 : 1;
    if (Math.min(first, second) < this.leastSquared) this.search(halves[nearer], enoughSquared);
    if (Math.max(first, second) < this.leastSquared) this.search(halves[1 - nearer], enoughSquared);
  }

  private visit(triangle: Triangle): void {
    const squared = triangle.closestPointToPoint(sought, closest).distanceToSquared(sought);
    if (!(squared < this.leastSquared)) return;
    this.leastSquared = squared;
    this.nearest = triangle;
  }
}

function nodeOf(triangles: Triangle[]): Node {
  if (triangles.length <= LEAF_TRIANGLES) return { box: boxOf(triangles), triangles, halves: [] };
  // A sample is enough to choose by, and spares each level a pass over them all.
  const stride = Math.ceil(triangles.length / 16);
  const sample = triangles.filter((_, index) => index % stride === 0);
  const places = [0, 1, 2].map((axis) =>
    sample.map((triangle) => placeOf(triangle, axis)).sort((a, b) => a - b),
  );
  const spans = places.map((sorted) => sorted[sorted.length - 1] - sorted[0]);
  const axis = spans.indexOf(Math.max(...spans));
  const median = places[axis][sample.length >> 1];
  const sides: Triangle[][] = [[], []];
  let ties = 0;
  for (const triangle of triangles) {
    const place = placeOf(triangle, axis);
    sides[place === median ? ++ties & 1 : Number(place > median)].push(triangle);
  }
  if (sides[0].length === 0) sides[0] = sides[1].splice(0, triangles.length >> 1);
  const halves = sides.map(nodeOf);
  const box = halves[0].box.map((bound, at) => (at < 3 ? Math.min : Math.max)(bound, halves[1].box[at]));
  return { box, triangles: [], halves };
}

function placeOf({ a, b, c }: Triangle, axis: number): number {
  return a.getComponent(axis) + b.getComponent(axis) + c.getComponent(axis);
}

function boxOf(triangles: readonly Triangle[]): number[] {
  const [low, high] = [triangles[0].a.clone(), triangles[0].a.clone()];
  for (const { a, b, c } of triangles) {
    low.min(a).min(b).min(c);
    high.max(a).max(b).max(c);
  }
  return [low.x, low.y, low.z, high.x, high.y, high.z];
}

function gapSquared(box: readonly number[]): number {
  const x = Math.max(box[0] - sought.x, 0, sought.x - box[3]);
  const y = Math.max(box[1] - sought.y, 0, sought.y - box[4]);
  const z = Math.max(box[2] - sought.z, 0, sought.z - box[5]);
  return x * x + y * y + z * z;
}

/** How many more times a ray along x leaves the solid than it enters. */
function windingOf({ box, triangles, halves }: Node, x: number, y: number, z: number): number {
  if (x > box[3] || y < box[1] || y > box[4] || z < box[2] || z > box[5]) return 0;
  let winding = 0;
  for (const half of halves) winding += windingOf(half, x, y, z);
  for (const { a, b, c } of triangles) {
    // Twice the areas into which the ray divides the triangle. Neighbours work out a shared edge's to the same bits.
    const u = (b.y - y) * (c.z - z) - (b.z - z) * (c.y - y);
    const v = (c.y - y) * (a.z - z) - (c.z - z) * (a.y - y);
    const w = (a.y - y) * (b.z - z) - (a.z - z) * (b.y - y);
    const facing = Math.sign(u);
    if (facing * v > 0 && facing * w > 0 && facing * (u * (a.x - x) + v * (b.x - x) + w * (c.x - x)) > 0)
      winding += facing;
  }
  return winding;
}
