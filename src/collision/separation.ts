import { writeMatrix, type Point, type Pose } from './pose.ts';
import type { Shape } from './shape.ts';

/** Numbers per axis: its unit normal in a's frame, pointing from a to b, then the gap along it. */
export const AXIS_SIZE = 4;

const matrixB = new Float64Array(9);
const direction = new Float64Array(3);

/**
 * The one convex test. Two convex solids are apart exactly when there is a gap along a face normal of
 * their Minkowski difference. Those are a's faces, b's faces, and the edge pairs whose arcs cross on the
 * Gauss map. Walking each arc of a across b's map finds them without trying every pair of edges.
 */
export class Separation {
  /** a's faces come first, then b's, then the edge pairs. A negative gap is an overlap. */
  axes = new Float64Array(256 * AXIS_SIZE);
  /** For an edge pair's axis, in the same places: the two ends of a's edge, then those of b's. */
  ends = new Int32Array(256 * AXIS_SIZE);
  count = 0;
  /** a's rotation; then b's rotation, position and travel as a sees them. */
  readonly frame = new Float64Array(9);
  readonly rotation = new Float64Array(9);
  readonly offset = new Float64Array(3);
  readonly travel = new Float64Array(3);

  /** For each face of a: its inward normal in b's frame, and b's farthest vertex that way. */
  private inward = new Float64Array(0);
  private nearest = new Int32Array(0);
  private margin = 0;
  /** Axes with a gap below this are of no interest. */
  private floor = 0;

  /**
   * Lists the axes for b, which has just moved by `travel` relative to a. Gives up, returning false,
   * at the first one with a gap over `margin` both before and after that move. With `slack`, it does not
   * trouble over axes that overlap by that much more than the best face: they may be left out, or inexact.
   */
  find(
    a: Shape,
    poseA: Pose,
    b: Shape,
    poseB: Pose,
    travel: Point,
    margin: number,
    slack = Infinity,
  ): boolean {
    this.margin = margin;
    this.count = 0;
    this.reserve(a, b);
    this.placeInFrameOf(poseA, poseB, travel);
    if (!this.addFacesOfA(a, b)) return false;
    let widest = -Infinity;
    for (let axis = 0; axis < this.count; axis++)
      if (this.gapAfter(axis) > widest) widest = this.gapAfter(axis);
    this.floor = Math.min(widest, 0) - slack;
    return this.addFacesOfB(a, b) && this.addEdgePairs(a, b);
  }

  /** Whether an axis that parted them before (in a's frame, at `axes[at]`) still does, before and after the move. */
  isApartAlong(
    axes: Float64Array,
    at: number,
    a: Shape,
    poseA: Pose,
    b: Shape,
    poseB: Pose,
    travel: Point,
    margin: number,
  ): boolean {
    this.placeInFrameOf(poseA, poseB, travel);
    const { rotation } = this;
    for (let k = 0; k < 3; k++) {
      direction[k] = -(
        rotation[k] * axes[at] +
        rotation[3 + k] * axes[at + 1] +
        rotation[6 + k] * axes[at + 2]
      );
    }
    const onA = a.support(axes, at, 0) * 3;
    const onB = b.support(direction, 0, 0) * 3;
    let gap = 0;
    let moved = 0;
    for (let k = 0; k < 3; k++) {
      gap += axes[at + k] * (this.offset[k] - a.vertices[onA + k]) - direction[k] * b.vertices[onB + k];
      moved += axes[at + k] * this.travel[k];
    }
    return gap > margin && gap - moved > margin;
  }

  /** The gap along an axis before the move. */
  gapBefore(axis: number): number {
    const { axes, travel } = this;
    const at = axis * AXIS_SIZE;
    return axes[at + 3] - (axes[at] * travel[0] + axes[at + 1] * travel[1] + axes[at + 2] * travel[2]);
  }

  gapAfter(axis: number): number {
    return this.axes[axis * AXIS_SIZE + 3];
  }

  writeWorldNormal(axis: number, normal: { x: number; y: number; z: number }): void {
    const { axes, frame } = this;
    const at = axis * AXIS_SIZE;
    normal.x = frame[0] * axes[at] + frame[1] * axes[at + 1] + frame[2] * axes[at + 2];
    normal.y = frame[3] * axes[at] + frame[4] * axes[at + 1] + frame[5] * axes[at + 2];
    normal.z = frame[6] * axes[at] + frame[7] * axes[at + 1] + frame[8] * axes[at + 2];
  }

  private reserve(a: Shape, b: Shape): void {
    const faces = a.offsets.length;
    if (this.nearest.length < faces) {
      this.nearest = new Int32Array(faces);
      this.inward = new Float64Array(faces * 3);
    }
    while (this.axes.length <= (faces + b.offsets.length) * AXIS_SIZE) this.grow();
  }

  private grow(): void {
    const axes = new Float64Array(this.axes.length * 2);
    axes.set(this.axes);
    this.axes = axes;
    const ends = new Int32Array(axes.length);
    ends.set(this.ends);
    this.ends = ends;
  }

  private placeInFrameOf(poseA: Pose, poseB: Pose, travel: Point): void {
    const { frame, rotation } = this;
    writeMatrix(poseA.quaternion, frame);
    writeMatrix(poseB.quaternion, matrixB);
    const x = poseB.position.x - poseA.position.x;
    const y = poseB.position.y - poseA.position.y;
    const z = poseB.position.z - poseA.position.z;
    for (let row = 0; row < 3; row++) {
      const ax = frame[row];
      const ay = frame[3 + row];
      const az = frame[6 + row];
      this.offset[row] = ax * x + ay * y + az * z;
      this.travel[row] = ax * travel.x + ay * travel.y + az * travel.z;
      for (let column = 0; column < 3; column++) {
        rotation[row * 3 + column] =
          ax * matrixB[column] + ay * matrixB[3 + column] + az * matrixB[6 + column];
      }
    }
  }

  /** Takes the axis just written at `count`, and says whether the solids may still touch. */
  private accept(): boolean {
    const axis = this.count++;
    if (this.count * AXIS_SIZE === this.axes.length) this.grow();
    return this.gapAfter(axis) <= this.margin || this.gapBefore(axis) <= this.margin;
  }

  private addFacesOfA({ normals, offsets }: Shape, b: Shape): boolean {
    const { axes, inward, offset, rotation } = this;
    const { vertices } = b;
    let vertex = 0;
    for (let face = 0; face < offsets.length; face++) {
      const at = face * AXIS_SIZE;
      const x = (axes[at] = normals[face * 3]);
      const y = (axes[at + 1] = normals[face * 3 + 1]);
      const z = (axes[at + 2] = normals[face * 3 + 2]);
      const dx = (inward[face * 3] = -(rotation[0] * x + rotation[3] * y + rotation[6] * z));
      const dy = (inward[face * 3 + 1] = -(rotation[1] * x + rotation[4] * y + rotation[7] * z));
      const dz = (inward[face * 3 + 2] = -(rotation[2] * x + rotation[5] * y + rotation[8] * z));
      this.nearest[face] = vertex = b.support(inward, face * 3, vertex);
      const reach = dx * vertices[vertex * 3] + dy * vertices[vertex * 3 + 1] + dz * vertices[vertex * 3 + 2];
      axes[at + 3] = x * offset[0] + y * offset[1] + z * offset[2] - reach - offsets[face];
      if (!this.accept()) return false;
    }
    return true;
  }

  private addFacesOfB(a: Shape, { normals, offsets }: Shape): boolean {
    const { axes, offset, rotation } = this;
    let vertex = 0;
    for (let face = 0; face < offsets.length; face++) {
      const at = this.count * AXIS_SIZE;
      const nx = normals[face * 3];
      const ny = normals[face * 3 + 1];
      const nz = normals[face * 3 + 2];
      const x = (axes[at] = -(rotation[0] * nx + rotation[1] * ny + rotation[2] * nz));
      const y = (axes[at + 1] = -(rotation[3] * nx + rotation[4] * ny + rotation[5] * nz));
      const z = (axes[at + 2] = -(rotation[6] * nx + rotation[7] * ny + rotation[8] * nz));
      const plane = x * offset[0] + y * offset[1] + z * offset[2] - offsets[face];
      // Any vertex gives a gap that is at least the true one.
      const isFarIn = plane - a.heightOf(vertex, axes, at) < this.floor;
      if (!isFarIn) vertex = a.support(axes, at, vertex);
      axes[at + 3] = plane - a.heightOf(vertex, axes, at);
      if (!this.accept()) return false;
    }
    return true;
  }

  private addEdgePairs(a: Shape, b: Shape): boolean {
    const { edges } = a.topology;
    const { inward, nearest } = this;
    for (let at = 0; at < edges.length; at += 4) {
      const from = edges[at + 2];
      const to = edges[at + 3];
      // A vertex's patch of the Gauss map is convex: an arc with both ends in it crosses nothing.
      if (nearest[from] === nearest[to]) continue;
      // Keeping to the first vertex all along the arc gives gaps that are at least the true ones.
      const shortfall = b.heightOf(nearest[to], inward, to * 3) - b.heightOf(nearest[from], inward, to * 3);
      if (this.gapAfter(from) < this.floor && this.gapAfter(to) + shortfall < this.floor) continue;
      if (!this.walkArc(a, b, at)) return false;
    }
    return true;
  }

  /** Turns the axis from one face's normal to the next; each change of b's nearest vertex is an edge pair. */
  private walkArc(a: Shape, b: Shape, edge: number): boolean {
    const { edges } = a.topology;
    const corner = edges[edge];
    const fromFace = edges[edge + 2];
    const toFace = edges[edge + 3];
    const { inward, offset } = this;
    const { vertices } = b;
    const { firstNeighbour, neighbours } = b.topology;
    const from = fromFace * 3;
    const to = toFace * 3;
    const sx = inward[from];
    const sy = inward[from + 1];
    const sz = inward[from + 2];
    const dx = inward[to] - sx;
    const dy = inward[to + 1] - sy;
    const dz = inward[to + 2] - sz;
    let turned = 0;
    for (let vertex = this.nearest[fromFace]; vertex !== this.nearest[toFace];) {
      const v = vertex * 3;
      const height = sx * vertices[v] + sy * vertices[v + 1] + sz * vertices[v + 2];
      const rise = dx * vertices[v] + dy * vertices[v + 1] + dz * vertices[v + 2];
      let turn = 1;
      let next = -1;
      for (let link = firstNeighbour[vertex], end = firstNeighbour[vertex + 1]; link < end; link++) {
        const w = neighbours[link] * 3;
        const gain = dx * vertices[w] + dy * vertices[w + 1] + dz * vertices[w + 2] - rise;
        if (gain <= 0) continue;
        const lead = height - (sx * vertices[w] + sy * vertices[w + 1] + sz * vertices[w + 2]);
        if (lead < turn * gain) {
          turn = lead / gain;
          next = neighbours[link];
        }
      }
      if (next < 0) break;
      // Along a parallel edge the crossing is rounding noise, and may seem to lie behind.
      turned = turn = Math.max(turn, turned);
      let gap = -(height + turn * rise);
      for (let axis = 0; axis < 3; axis++) {
        direction[axis] = a.normals[from + axis] + turn * (a.normals[to + axis] - a.normals[from + axis]);
        gap += direction[axis] * (offset[axis] - a.vertices[corner * 3 + axis]);
      }
      const length = Math.sqrt(
        direction[0] * direction[0] + direction[1] * direction[1] + direction[2] * direction[2],
      );
      const at = this.count * AXIS_SIZE;
      for (let axis = 0; axis < 3; axis++) this.axes[at + axis] = direction[axis] / length;
      this.axes[at + 3] = gap / length;
      this.ends[at] = corner;
      this.ends[at + 1] = edges[edge + 1];
      this.ends[at + 2] = vertex;
      this.ends[at + 3] = next;
      if (!this.accept()) return false;
      vertex = next;
    }
    return true;
  }
}
