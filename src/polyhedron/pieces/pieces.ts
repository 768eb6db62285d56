// The door to the splitter, whose code is fetched only once a solid that is not convex has been loaded.
import { deepestDentOf } from '../convexity.ts';
import { hullOf } from '../hull.ts';
import { memoise } from '../memoise.ts';
import type { Polyhedron } from '../polyhedron.ts';
import type { Problem } from '../../text/problem.ts';

export interface Pieces {
  /** Convex, in the solid's own frame, and never none. They may overlap. */
  readonly pieces: readonly Polyhedron[];
  /** How far they reach out of the solid, as a share of the longest side of its box. */
  readonly stray: number;
  /** What to tell whoever lets the solid move as these pieces. After an error, the one piece is its hull. */
  readonly problem: Pick<Problem, 'severity' | 'message'> | null;
}

let split: ((polyhedron: Polyhedron) => Pieces) | undefined;

/** `loadPolyhedron` does this for any solid that needs it. */
export async function loadSplitter(): Promise<void> {
  ({ splitOf: split } = await import('./split.ts'));
}

/** The convex pieces that a moving solid collides as. They are the same on every machine. */
export const piecesOf = memoise((polyhedron): Pieces => {
  if (!deepestDentOf(polyhedron)) return { pieces: [hullOf(polyhedron)], stray: 0, problem: null };
  if (!split) throw new Error('A solid that is not convex must be loaded with its scene to collide exactly.');
  return split(polyhedron);
});
