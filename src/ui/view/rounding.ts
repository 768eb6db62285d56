// Numbers that go into a scene are rounded, which keeps a saved file readable.

import { Euler, MathUtils, type Quaternion, Vector3 } from 'three';
import type { Triple } from '../../maths/triple.ts';

const tripleOf = ({ x, y, z }: Readonly<Vector3>, round: (value: number) => number): Triple => [
  round(x),
  round(y),
  round(z),
];

/** Rounds to about a thousandth of `size`. */
export function rounded(vector: Readonly<Vector3>, size: number): Triple {
  return withDecimals(vector, MathUtils.clamp(Math.ceil(3 - Math.log10(size)), 0, 12));
}

function withDecimals(vector: Readonly<Vector3>, decimals: number): Triple {
  return tripleOf(vector, (value) => Number(value.toFixed(decimals)) || 0);
}

export function roundedScale(scale: Vector3, digits = 3): Triple {
  return tripleOf(scale, (value) => Number(value.toPrecision(digits)));
}

export function rotationOf(quaternion: Quaternion, decimals = 1): Triple {
  const radians = new Vector3().setFromEuler(new Euler().setFromQuaternion(quaternion));
  return withDecimals(radians.multiplyScalar(MathUtils.RAD2DEG), decimals);
}
