import { measure } from '../measures.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { splitOf } from './split.ts';

/** What `check` and the workshop say of a solid's convex pieces. */
export interface PieceCount {
  /** Null where it cannot be split: it is open, or past a limit. */
  readonly pieces: number | null;
  /** As a share of the solid's size. */
  readonly stray: number | null;
  /** It reads on from the solid's name. */
  readonly trouble: string | null;
}

export function countPieces(polyhedron: Polyhedron): PieceCount {
  const { closed, convex } = measure(polyhedron);
  if (!closed) return { pieces: null, stray: null, trouble: null };
  if (convex) return { pieces: 1, stray: 0, trouble: null };
  const { pieces, stray, problem } = splitOf(polyhedron);
  const trouble = problem?.message ?? null;
  return problem?.severity === 'error'
    ? { pieces: null, stray: null, trouble }
    : { pieces: pieces.length, stray, trouble };
}
