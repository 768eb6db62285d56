import type { Triple } from '../../maths/triple.ts';

/** From the target to the eye. The top leans by a hair, which settles that x is to the right. */
export const FLAT_SIDES = {
  front: [0, 0, 1],
  side: [1, 0, 0],
  top: [0, 1, 1e-6],
} as const satisfies Record<string, Triple>;

export type FlatSide = keyof typeof FLAT_SIDES;

export function asFlatSide(name: unknown): FlatSide | undefined {
  return typeof name === 'string' && Object.hasOwn(FLAT_SIDES, name) ? (name as FlatSide) : undefined;
}
