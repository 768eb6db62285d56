import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';

/** One of three's vectors, or three numbers. */
export type VectorLike = Triple | { readonly x: number; readonly y: number; readonly z: number };

/** A copy. Throws unless it is three finite numbers, so that no NaN gets into a world. */
export function vectorOf(name: string, value: VectorLike): Vector3 {
  const parts = Array.isArray(value)
    ? value
    : ['x', 'y', 'z'].map((axis) => Reflect.get(Object(value), axis) as unknown);
  if (parts.length !== 3 || !parts.every(Number.isFinite))
    throw new RangeError(
      `"${name}" must be a Vector3 or three finite numbers, not (${parts.map(String).join(', ')}).`,
    );
  return new Vector3().fromArray(parts as number[]);
}
