import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Shape } from '../collision/shape.ts';
import { momentsOf } from '../polyhedron/inertia.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';

/** How a scaled solid's mass lies, at a density of 1. */
export interface MassShape {
  readonly volume: number;
  /** In the object's own frame, like `axes`. */
  readonly centre: Vector3;
  /** Its principal axes, about which the inertia is diagonal, as cannon-es needs it. */
  readonly axes: Quaternion;
  readonly inertia: Vector3;
  /** The radii of the spheres about the centre that lie around the hull, and inside it. */
  readonly outerRadius: number;
  readonly innerRadius: number;
}

const SWEEPS = 12;
const known = new WeakMap<Shape, MassShape>();

export function massShapeOf(polyhedron: Polyhedron, shape: Shape): MassShape {
  const found = known.get(shape) ?? measureMass(polyhedron, shape);
  known.set(shape, found);
  return found;
}

function measureMass(
  polyhedron: Polyhedron,
  { scale: [x, y, z], vertices, normals, offsets }: Shape,
): MassShape {
  const moments = momentsOf(polyhedron);
  const stretch = new Matrix3(x, 0, 0, 0, y, 0, 0, 0, z);
  const spread = stretch
    .clone()
    .multiply(moments.spread)
    .multiply(stretch)
    .multiplyScalar(x * y * z);
  const axes = new Quaternion()
    .setFromRotationMatrix(new Matrix4().setFromMatrix3(diagonalise(spread)))
    .normalize();
  const [xx, , , , yy, , , , zz] = spread.elements;
  const centre = moments.centre.clone().applyMatrix3(stretch);

  const point = new Vector3();
  let outerRadius = 0;
  for (let at = 0; at < vertices.length; at += 3)
    outerRadius = Math.max(outerRadius, point.fromArray(vertices, at).distanceTo(centre));
  const innerRadius = offsets.reduce(
    (least, offset, face) => Math.min(least, offset - point.fromArray(normals, face * 3).dot(centre)),
    Infinity,
  );
  const inertia = new Vector3(yy + zz, xx + zz, xx + yy);
  return { volume: moments.volume * x * y * z, centre, axes, inertia, outerRadius, innerRadius };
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
