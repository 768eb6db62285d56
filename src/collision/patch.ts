import { AXIS_SIZE, type Separation } from './separation.ts';
import type { Shape } from './shape.ts';

export const MOST_POINTS = 4;
/** Numbers per point: where it is on b's surface, in a's frame, then the gap to a's surface along the normal. */
export const POINT_SIZE = 4;

/** A face seen more nearly edge on than this has no patch worth clipping. */
const EDGE_ON = 1e-3;

const intoB = new Float64Array(3);
const kept = new Float64Array(MOST_POINTS * POINT_SIZE);

/** Where two solids meet: the faces that they turn to each other, clipped along an axis, as up to four points. */
export class Patch {
  /** From a to b, in a's frame. */
  readonly normal = new Float64Array(3);
  points = new Float64Array(64 * POINT_SIZE);
  count = 0;
  private spare = new Float64Array(64 * POINT_SIZE);

  /** Finds the points with a gap of at most `reach`, along one of the axes that `separation` has just listed. */
  find(separation: Separation, axis: number, a: Shape, b: Shape, reach: number): void {
    const { normal } = this;
    const { axes, ends, rotation } = separation;
    const at = axis * AXIS_SIZE;
    for (let k = 0; k < 3; k++) {
      normal[k] = axes[at + k];
      intoB[k] = -(rotation[k] * axes[at] + rotation[3 + k] * axes[at + 1] + rotation[6 + k] * axes[at + 2]);
    }
    const facesOfA = a.offsets.length;
    const isEdgePair = axis >= facesOfA + b.offsets.length;
    const vertexB = isEdgePair ? ends[at + 2] : b.support(intoB, 0, 0);
    let faceA = axis;
    if (isEdgePair) faceA = a.faceTowards(normal, ends[at], ends[at + 1]);
    else if (axis >= facesOfA) faceA = a.faceTowards(normal, a.support(normal, 0, 0), -1);
    const faceB =
      axis < facesOfA || isEdgePair
        ? b.faceTowards(intoB, vertexB, isEdgePair ? ends[at + 3] : -1)
        : axis - facesOfA;

    const outline = a.hull.faces[faceA].corners;
    this.load(separation, b, b.hull.faces[faceB].corners, outline.length);
    for (let side = 0; side < outline.length && this.count > 0; side++) {
      this.clip(a.vertices, outline[side] * 3, outline[side + 1 < outline.length ? side + 1 : 0] * 3);
    }
    this.measureGaps(a, faceA, reach);
    if (this.count > MOST_POINTS) this.reduce();
  }

  /** After `find` has found none: one point, at the corner that comes nearest, which has this `gap`. */
  findCorner(separation: Separation, axis: number, a: Shape, b: Shape, gap: number): void {
    const { normal } = this;
    const isOnA = axis >= a.offsets.length && axis < a.offsets.length + b.offsets.length;
    if (isOnA) {
      const corner = a.support(normal, 0, 0) * 3;
      for (let k = 0; k < 3; k++) this.points[k] = a.vertices[corner + k] + gap * normal[k];
    } else this.load(separation, b, [b.support(intoB, 0, 0)], 0);
    this.points[3] = gap;
    this.count = 1;
  }

  /** Starts from a face of b, as a sees it. Each clip can add one point. */
  private load(
    { rotation, offset }: Separation,
    { vertices }: Shape,
    corners: readonly number[],
    clips: number,
  ): void {
    const needed = (corners.length + clips) * 2 * POINT_SIZE;
    if (this.points.length < needed)
      [this.points, this.spare] = [new Float64Array(needed), new Float64Array(needed)];
    this.count = corners.length;
    for (let corner = 0; corner < corners.length; corner++) {
      const v = corners[corner] * 3;
      for (let k = 0; k < 3; k++) {
        const turned =
          rotation[k * 3] * vertices[v] +
          rotation[k * 3 + 1] * vertices[v + 1] +
          rotation[k * 3 + 2] * vertices[v + 2];
        this.points[corner * POINT_SIZE + k] = offset[k] + turned;
      }
    }
  }

  /** Cuts off what lies outside the wall that stands on one side of a's face, along the normal. */
  private clip(vertices: Float64Array, from: number, to: number): void {
    const { normal, points, spare } = this;
    const ex = vertices[to] - vertices[from];
    const ey = vertices[to + 1] - vertices[from + 1];
    const ez = vertices[to + 2] - vertices[from + 2];
    const wx = ey * normal[2] - ez * normal[1];
    const wy = ez * normal[0] - ex * normal[2];
    const wz = ex * normal[1] - ey * normal[0];
    const wall = wx * vertices[from] + wy * vertices[from + 1] + wz * vertices[from + 2];
    const end = this.count * POINT_SIZE;
    let written = 0;
    let last = end - POINT_SIZE;
    let lastOut = wx * points[last] + wy * points[last + 1] + wz * points[last + 2] - wall;
    for (let at = 0; at < end; last = at, at += POINT_SIZE) {
      const out = wx * points[at] + wy * points[at + 1] + wz * points[at + 2] - wall;
      if (out * lastOut < 0) {
        const share = lastOut / (lastOut - out);
        for (let k = 0; k < 3; k++)
          spare[written + k] = points[last + k] + share * (points[at + k] - points[last + k]);
        written += POINT_SIZE;
      }
      if (out <= 0) {
        for (let k = 0; k < 3; k++) spare[written + k] = points[at + k];
        written += POINT_SIZE;
      }
      lastOut = out;
    }
    this.points = spare;
    this.spare = points;
    this.count = written / POINT_SIZE;
  }

  private measureGaps({ normals, offsets }: Shape, face: number, reach: number): void {
    const { normal, points } = this;
    const x = normals[face * 3];
    const y = normals[face * 3 + 1];
    const z = normals[face * 3 + 2];
    const cosine = x * normal[0] + y * normal[1] + z * normal[2];
    let written = 0;
    for (let at = 0; cosine > EDGE_ON && at < this.count * POINT_SIZE; at += POINT_SIZE) {
      const gap = (x * points[at] + y * points[at + 1] + z * points[at + 2] - offsets[face]) / cosine;
      if (gap > reach) continue;
      for (let k = 0; k < 3; k++) points[written + k] = points[at + k];
      points[written + 3] = gap;
      written += POINT_SIZE;
    }
    this.count = written / POINT_SIZE;
  }

  /** Keeps the deepest point, the one farthest from it, and the one that adds most area on each side of those. */
  private reduce(): void {
    const { normal, points: p } = this;
    const end = this.count * POINT_SIZE;
    let first = 0;
    for (let at = 0; at < end; at += POINT_SIZE) if (p[at + 3] < p[first + 3]) first = at;
    let second = first;
    let longest = 0;
    for (let at = 0; at < end; at += POINT_SIZE) {
      let length = 0;
      for (let k = 0; k < 3; k++) length += (p[at + k] - p[first + k]) * (p[at + k] - p[first + k]);
      if (length <= longest) continue;
      longest = length;
      second = at;
    }
    const ex = p[second] - p[first];
    const ey = p[second + 1] - p[first + 1];
    const ez = p[second + 2] - p[first + 2];
    const wx = ey * normal[2] - ez * normal[1];
    const wy = ez * normal[0] - ex * normal[2];
    const wz = ex * normal[1] - ey * normal[0];
    this.count = 0;
    this.keep(first);
    if (second !== first) this.keep(second);
    for (let side = -1; side <= 1; side += 2) {
      let widest = -1;
      let area = longest * 1e-6;
      for (let at = 0; at < end; at += POINT_SIZE) {
        const out =
          side *
          (wx * (p[at] - p[first]) + wy * (p[at + 1] - p[first + 1]) + wz * (p[at + 2] - p[first + 2]));
        if (out <= area) continue;
        area = out;
        widest = at;
      }
      if (widest >= 0) this.keep(widest);
    }
    p.set(kept);
  }

  private keep(at: number): void {
    for (let k = 0; k < POINT_SIZE; k++) kept[this.count * POINT_SIZE + k] = this.points[at + k];
    this.count++;
  }
}
