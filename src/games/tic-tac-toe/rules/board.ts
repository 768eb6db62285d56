export type Mark = 'X' | 'O';
export type Outcome = Mark | 'tie';

/** Nine squares, numbered column by column from the top left. */
export type Board = readonly (Mark | null)[];
export type Line = readonly [number, number, number];

export const EMPTY_BOARD: Board = Array.from({ length: 9 }, () => null);

const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** Both count from 0. */
export function positionOf(square: number): { row: number; column: number } {
  return { row: square % 3, column: Math.floor(square / 3) };
}

export function freeSquares(board: Board): number[] {
  return [...board.keys()].filter((square) => board[square] === null);
}

/** One move can complete two lines. */
export function winningLines(board: Board): Line[] {
  return LINES.filter(([a, b, c]) => board[a] !== null && board[a] === board[b] && board[a] === board[c]);
}

/** Null while the game goes on. */
export function outcomeOf(board: Board): Outcome | null {
  const [line] = winningLines(board);
  if (line) return board[line[0]];
  return board.includes(null) ? null : 'tie';
}
