import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Shape } from './shape.ts';
import { momentsOf } from '../polyhedron/inertia.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';

/** How a scaled solid's mass lies, at a density of 1. */
export interface MassShape {
  readonly volume: number;
  /** In the object's own frame, like `axes`. */
  readonly centre: Vector3;
  /** Its principal axes, about which the inertia is diagonal: from the least moment to the greatest. */
  readonly axes: Quaternion;
  readonly inertia: Vector3;
  /** Of the sphere about the centre that lies around the hull. */
  readonly outerRadius: number;
}

const SWEEPS = 12;
const known = new WeakMap<Shape, MassShape>();

export function massShapeOf(polyhedron: Polyhedron, shape: Shape): MassShape {
  const found = known.get(shape) ?? measureMass(polyhedron, shape);
  known.set(shape, found);
  return found;
}

function measureMass(polyhedron: Polyhedron, { scale: [x, y, z], vertices }: Shape): MassShape {
  const moments = momentsOf(polyhedron);
  const stretch = new Matrix3(x, 0, 0, 0, y, 0, 0, 0, z);
  const spread = stretch
    .clone()
    .multiply(moments.spread)
    .multiply(stretch)
    .multiplyScalar(x * y * z);
  const turned = diagonalise(spread);
  // The most spread along an axis is the least moment about it.
  const order = [0, 1, 2].sort((a, b) => spread.elements[4 * b] - spread.elements[4 * a]);
  const [xx, yy, zz] = order.map((axis) => Math.max(spread.elements[4 * axis], 0));
  const [first, second] = order.map((axis) => new Vector3().setFromMatrix3Column(turned, axis));
  const basis = new Matrix4().makeBasis(first, second, first.clone().cross(second));
  const axes = new Quaternion().setFromRotationMatrix(basis).normalize();
  const centre = moments.centre.clone().applyMatrix3(stretch);

  const point = new Vector3();
  let outerRadius = 0;
  for (let at = 0; at < vertices.length; at += 3)
    outerRadius = Math.max(outerRadius, point.fromArray(vertices, at).distanceTo(centre));
  const inertia = new Vector3(yy + zz, xx + zz, xx + yy);
  return { volume: moments.volume * x * y * z, centre, axes, inertia, outerRadius };
}

/** Multiplies a world vector by a body's inertia, or by its inverse: whichever `diagonal` is. */
export function throughInertia(vector: Vector3, principal: Quaternion, diagonal: Vector3): Vector3 {
  return vector.applyQuaternion(principal.clone().conjugate()).multiply(diagonal).applyQuaternion(principal);
}

/** Jacobi's method: makes a symmetric matrix diagonal in place, and returns the rotation that does it. */
function diagonalise(matrix: Matrix3): Matrix3 {
  const axes = new Matrix3();
  const cells = matrix.elements;
  for (let turn = 0; turn < SWEEPS * 3; turn++) {
    const [p, q] = [turn % 3, (turn + 1) % 3];
    const [pp, qq, pq] = [cells[p * 4], cells[q * 4], cells[p * 3 + q]];
    if (Math.abs(pq) <= 1e-14 * (pp + qq)) continue;
    const ratio = (qq - pp) / (2 * pq);
    const tan = (ratio < 0 ? -1 : 1) / (Math.abs(ratio) + Math.sqrt(ratio * ratio + 1));
    const cos = 1 / Math.sqrt(tan * tan + 1);
    const rotation = new Matrix3();
    rotation.elements[p * 4] = rotation.elements[q * 4] = cos;
    rotation.elements[q * 3 + p] = tan * cos;
    rotation.elements[p * 3 + q] = -tan * cos;
    axes.multiply(rotation);
    matrix.multiply(rotation).premultiply(rotation.transpose());
  }
  return axes;
}
