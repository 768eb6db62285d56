import { CELLS, isSolvable, type Board } from './board.ts';

export interface Refusal {
  readonly reason: string;
  readonly advice: string;
}

const FORM = 'Give "tiles" the numbers 0 to 15, once each, row by row. 0 is the blue tile.';
const PARITY = 'Swap any two grey tiles in "tiles". The solved board has 0 first, then 1 to 15.';

/** Reads sixteen numbers, with commas or spaces between them, and in brackets or not. */
export function readBoard(text: string): { readonly board: Board } | Refusal {
  const words = text.match(/[^\s,[\]]+/g) ?? [];
  const stray = words.find((word) => !/^\d+$/.test(word) || Number(word) >= CELLS);
  if (stray) return { reason: `"${stray.slice(0, 12)}" is not a tile from 0 to 15`, advice: FORM };
  if (words.length !== CELLS) return { reason: `it needs 16 tiles, and has ${words.length}`, advice: FORM };
  const board = words.map(Number);
  const twice = board.find((tile, cell) => board.indexOf(tile) !== cell);
  if (twice !== undefined) return { reason: `tile ${twice} appears twice`, advice: FORM };
  return isSolvable(board) ? { board } : { reason: 'it is unsolvable, as its parity is odd', advice: PARITY };
}
