import type { Board, Code } from './board.ts';
import { fillPatterns, GROUPS, TABLE_BYTES } from './patterns.ts';
import { Search } from './search.ts';

export type Progress =
  | { readonly stage: 'tables'; readonly built: number; readonly of: number }
  | { readonly stage: 'search'; readonly depth: number; readonly positions: number };

/** Some tens of milliseconds of work. */
const POSITIONS_PER_SLICE = 1_000_000;

/** Finds shortest solutions. Its tables are built on first use, and kept. */
export class Solver {
  private readonly table = new Uint8Array(TABLE_BYTES);
  private readonly builders = GROUPS.map((_, group) => fillPatterns(this.table, group));

  /** Works in short slices, and yields between them. The caller may pause there, or drop the search. */
  *solve(board: Board): Generator<Progress, Code[]> {
    // Not for-of, which would close the builder if the search were dropped. The next search goes on with it.
    for (let built = 0; built < GROUPS.length; built++)
      while (!this.builders[built].next().done) yield { stage: 'tables', built, of: GROUPS.length };
    const search = new Search(board, this.table);
    for (;;) {
      yield { stage: 'search', depth: search.bound, positions: search.positions };
      const solution = search.advance(POSITIONS_PER_SLICE);
      if (solution) return solution;
    }
  }
}
