/** The tile in each cell, row by row. Every tile's home is the cell of its own number. */
export type Board = readonly number[];

/** A move: where the blank was, seen from the tile that took its place. 0 below, 1 above, 2 left, 3 right. */
export type Code = 0 | 1 | 2 | 3;

export const SIDE = 4;
export const CELLS = SIDE * SIDE;
export const BLANK = 0;
export const CODES: readonly Code[] = [0, 1, 2, 3];
export const SOLVED: Board = Array.from({ length: CELLS }, (_, cell) => cell);
export const OFF_BOARD = -1;

export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const columnOf = (cell: number): number => cell % SIDE;
export const isSolved = (board: Board): boolean => board.every((tile, cell) => tile === cell);
export const opposite = (code: Code): Code => (code ^ 1) as Code;

/** The cell to which a move takes the blank. */
export function destination(blank: number, code: Code): number {
  const row = rowOf(blank) + [-1, 1, 0, 0][code];
  const column = columnOf(blank) + [0, 0, 1, -1][code];
  return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? OFF_BOARD : row * SIDE + column;
}

export function legalMoves(board: Board): Code[] {
  return CODES.filter((code) => destination(board.indexOf(BLANK), code) !== OFF_BOARD);
}

/** The move that swaps a tile with the blank, if they are side by side. */
export function moveOf(board: Board, tile: number): Code | undefined {
  return CODES.find((code) => destination(board.indexOf(BLANK), code) === board.indexOf(tile));
}

/** The board after a legal move. */
export function slide(board: Board, code: Code): Board {
  const blank = board.indexOf(BLANK);
  const cell = destination(blank, code);
  return board.with(blank, board[cell]).with(cell, BLANK);
}

/** A move is one swap and one step of the blank, so the swaps and the steps from home stay odd or even together. */
export function isSolvable(board: Board): boolean {
  const inversions = board.flatMap((tile, cell) => board.slice(cell).filter((later) => later < tile)).length;
  const blank = board.indexOf(BLANK);
  return (inversions + rowOf(blank) + columnOf(blank)) % 2 === 0;
}
