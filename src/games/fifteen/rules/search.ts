import { BLANK, CODES, columnOf, destination, OFF_BOARD, rowOf, SIDE, SOLVED } from './board.ts';
import type { Board, Code } from './board.ts';
import { GROUP_OF, keysOf, SHIFT_OF } from './patterns.ts';

/** No board needs more moves than this. */
const LONGEST = 80;
const DESTINATIONS = Int8Array.from(SOLVED.flatMap((cell) => CODES.map((code) => destination(cell, code))));
/** Mirrored in its main diagonal, a board is just as far from home. That gives a second estimate for free. */
const MIRROR = Int32Array.from(SOLVED, (cell) => columnOf(cell) * SIDE + rowOf(cell));

/** IDA* on a solvable board. It keeps its own stack, so that it can be set aside at any point. */
export class Search {
  /** No solution is shorter than this. */
  bound: number;
  positions = 0;
  private readonly tiles: Uint8Array;
  private readonly keys: Int32Array;
  private readonly mirrorKeys: Int32Array;
  private depth = 0;
  /** By depth: where the blank is, and how many of its moves have been tried. */
  private readonly blanks = new Uint8Array(LONGEST + 1);
  private readonly tried = new Uint8Array(LONGEST + 1);

  constructor(
    board: Board,
    private readonly table: Uint8Array,
  ) {
    this.tiles = Uint8Array.from(board);
    this.keys = keysOf(board);
    this.mirrorKeys = keysOf(SOLVED.map((cell) => MIRROR[board[MIRROR[cell]]]));
    this.blanks[0] = board.indexOf(BLANK);
    this.bound = Math.max(this.estimate(this.keys), this.estimate(this.mirrorKeys));
  }

  /** Looks at up to so many more positions. Returns a shortest solution once it has one. */
  advance(budget: number): Code[] | null {
    const { blanks, tried, keys, mirrorKeys } = this;
    let { depth, bound } = this;
    let looked = 0;
    // Only the solved board has an estimate of 0, so only it is ever reached at the bound.
    while (depth < bound && looked < budget) {
      const blank = blanks[depth];
      const code = tried[depth]++;
      if (code === CODES.length) {
        if (depth > 0) this.shift(blanks[--depth], blank);
        else {
          // Every solution of a board is odd, or every one is even, and the estimates agree.
          bound += 2;
          tried[0] = 0;
        }
        continue;
      }
      const cell = DESTINATIONS[blank * 4 + code];
      if (cell === OFF_BOARD || (depth > 0 && cell === blanks[depth - 1])) continue;
      looked++;
      this.shift(cell, blank);
      const movesLeft = bound - depth - 1;
      if (this.estimate(keys) > movesLeft || this.estimate(mirrorKeys) > movesLeft) this.shift(blank, cell);
      else {
        blanks[++depth] = cell;
        tried[depth] = 0;
      }
    }
    this.depth = depth;
    this.bound = bound;
    this.positions += looked;
    return depth < bound ? null : Array.from(tried.subarray(0, depth), (count) => CODES[count - 1]);
  }

  private estimate(keys: Int32Array): number {
    const { table } = this;
    return table[keys[0]] + table[keys[1]] + table[keys[2]];
  }

  /** Moves a tile into the blank's cell. The cell that it leaves is never read, so it is not cleared. */
  private shift(from: number, to: number): void {
    const tile = (this.tiles[to] = this.tiles[from]);
    const twin = MIRROR[tile];
    this.keys[GROUP_OF[tile]] += (to - from) << SHIFT_OF[tile];
    this.mirrorKeys[GROUP_OF[twin]] += (MIRROR[to] - MIRROR[from]) << SHIFT_OF[twin];
  }
}
