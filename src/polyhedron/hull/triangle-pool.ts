import { DETERMINANT_ERROR, isExactlyAbove } from './lattice.ts';

/** Triangle t owns half-edges 3t, 3t + 1 and 3t + 2, each named after the corner that it leaves. */
export function triangleOf(halfEdge: number): number {
  return (halfEdge / 3) | 0;
}

export function nextHalfEdge(halfEdge: number): number {
  return halfEdge % 3 === 2 ? halfEdge - 2 : halfEdge + 1;
}

/** The triangles of a growing hull over lattice points. Slots of removed ones are used again. */
export class TrianglePool {
  readonly corners: Int32Array;
  /** The half-edge that runs the other way, in the neighbouring triangle. */
  readonly twins: Int32Array;
  readonly alive: Uint8Array;
  private readonly normals: Float64Array;
  /** How wrong a height can be, for each lattice step from the triangle's first corner. */
  private readonly errors: Float64Array;
  private readonly free: number[] = [];
  private used = 0;

  constructor(
    private readonly xyz: Float64Array,
    readonly capacity: number,
  ) {
    this.corners = new Int32Array(3 * capacity);
    this.twins = new Int32Array(3 * capacity);
    this.alive = new Uint8Array(capacity);
    this.normals = new Float64Array(3 * capacity);
    this.errors = new Float64Array(capacity);
  }

  add(a: number, b: number, c: number): number {
    const { xyz, corners, normals } = this;
    const triangle = this.free.pop() ?? this.used++;
    const at = 3 * triangle;
    corners[at] = a;
    corners[at + 1] = b;
    corners[at + 2] = c;
    const ux = xyz[3 * b] - xyz[3 * a];
    const uy = xyz[3 * b + 1] - xyz[3 * a + 1];
    const uz = xyz[3 * b + 2] - xyz[3 * a + 2];
    const vx = xyz[3 * c] - xyz[3 * a];
    const vy = xyz[3 * c + 1] - xyz[3 * a + 1];
    const vz = xyz[3 * c + 2] - xyz[3 * a + 2];
    normals[at] = uy * vz - uz * vy;
    normals[at + 1] = uz * vx - ux * vz;
    normals[at + 2] = ux * vy - uy * vx;
    this.errors[triangle] = DETERMINANT_ERROR * sumOfSizes(ux, uy, uz) * sumOfSizes(vx, vy, vz);
    this.alive[triangle] = 1;
    return triangle;
  }

  remove(triangle: number): void {
    this.alive[triangle] = 0;
    this.free.push(triangle);
  }

  join(halfEdge: number, twin: number): void {
    this.twins[halfEdge] = twin;
    this.twins[twin] = halfEdge;
  }

  normalLength(triangle: number): number {
    const x = this.normals[3 * triangle];
    const y = this.normals[3 * triangle + 1];
    const z = this.normals[3 * triangle + 2];
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** The point's height above the triangle, times `normalLength`. It is positive exactly when the point is above. */
  height(triangle: number, point: number): number {
    const { xyz, corners, normals } = this;
    const at = 3 * triangle;
    const a = corners[at];
    const x = xyz[3 * point] - xyz[3 * a];
    const y = xyz[3 * point + 1] - xyz[3 * a + 1];
    const z = xyz[3 * point + 2] - xyz[3 * a + 2];
    const height = x * normals[at] + y * normals[at + 1] + z * normals[at + 2];
    if (Math.abs(height) > this.errors[triangle] * sumOfSizes(x, y, z)) return height;
    return isExactlyAbove(xyz, a, corners[at + 1], corners[at + 2], point) ? Math.max(height, 1) : 0;
  }
}

function sumOfSizes(x: number, y: number, z: number): number {
  return Math.abs(x) + Math.abs(y) + Math.abs(z);
}
