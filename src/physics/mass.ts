import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import { momentsOf, type Moments } from '../polyhedron/inertia.ts';
import { addOuterProduct } from '../polyhedron/outer-product.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';

/** How a body's mass lies. */
export interface MassShape {
  /** In kilograms. */
  readonly mass: number;
  /** In the object's own frame, like `axes`. */
  readonly centre: Vector3;
  /** Its principal axes, about which the inertia is diagonal: from the least moment to the greatest. */
  readonly axes: Quaternion;
  /** About those, in kg m². */
  readonly inertia: Vector3;
  /** The same for each kilogram. */
  readonly moments: Vector3;
}

/** A solid of even density, scaled, turned and then moved. */
interface Lump {
  readonly shape: 'polyhedron' | keyof typeof ROUND;
  readonly polyhedron: Polyhedron;
  readonly scale: Triple;
  readonly quaternion: Quaternion;
  readonly position: Triple;
  readonly density: number;
}

const SWEEPS = 12;
/** Of those that fill the cube from -1 to 1. */
const ROUND = {
  sphere: roundMoments((4 / 3) * Math.PI, 1 / 5, 1 / 5),
  cylinder: roundMoments(2 * Math.PI, 1 / 4, 1 / 3),
};

/** From the mean square of a point's x (or z), and of its y. */
function roundMoments(volume: number, across: number, along: number): Moments {
  const spread = new Matrix3(across, 0, 0, 0, along, 0, 0, 0, across).multiplyScalar(volume);
  return { volume, centre: new Vector3(), spread };
}

/** Where lumps overlap, each counts in full. */
export function massOfLumps(lumps: readonly Lump[]): MassShape {
  const placed = lumps.map(placeLump);
  const mass = placed.reduce((sum, each) => sum + each.mass, 0);
  const [centre, arm] = [placed[0].centre.clone(), new Vector3()];
  for (const each of placed)
    centre.addScaledVector(arm.subVectors(each.centre, placed[0].centre), each.mass / mass);
  const spread = new Matrix3().multiplyScalar(0);
  for (const each of placed) {
    each.spread.elements.forEach((cell, at) => (spread.elements[at] += cell));
    // The parallel-axis theorem.
    addOuterProduct(spread, arm.subVectors(each.centre, centre), arm, each.mass);
  }
  const turned = diagonalise(spread);
  // The most spread along an axis is the least moment about it.
  const order = [0, 1, 2].sort((a, b) => spread.elements[4 * b] - spread.elements[4 * a]);
  const [xx, yy, zz] = order.map((axis) => Math.max(spread.elements[4 * axis], 0));
  const [first, second] = order.map((axis) => new Vector3().setFromMatrix3Column(turned, axis));
  const basis = new Matrix4().makeBasis(first, second, first.clone().cross(second));
  const axes = new Quaternion().setFromRotationMatrix(basis).normalize();
  const inertia = new Vector3(yy + zz, xx + zz, xx + yy);
  const moments = new Vector3(inertia.x / mass, inertia.y / mass, inertia.z / mass);
  return { mass, centre, axes, inertia, moments };
}

function placeLump({ shape, polyhedron, scale: [x, y, z], quaternion, position, density }: Lump): {
  mass: number;
  centre: Vector3;
  spread: Matrix3;
} {
  const { volume, centre, spread } = shape === 'polyhedron' ? momentsOf(polyhedron) : ROUND[shape];
  const map = new Matrix3().setFromMatrix4(
    new Matrix4().compose(new Vector3(), quaternion, new Vector3(x, y, z)),
  );
  return {
    mass: Math.abs(volume * x * y * z) * density,
    centre: centre
      .clone()
      .applyMatrix3(map)
      .add(new Vector3(...position)),
    spread: map
      .clone()
      .multiply(spread)
      .multiply(map.clone().transpose())
      .multiplyScalar(Math.abs(x * y * z) * density),
  };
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
