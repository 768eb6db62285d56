import { SOLVED } from '../../../src/games/fifteen/rules/board.ts';

/** The boards one move away, worked out without the game's own rules. */
function neighbours(board) {
  const blank = board.indexOf(0);
  const steps = (cell) => Math.abs((cell % 4) - (blank % 4)) + Math.abs((cell >> 2) - (blank >> 2));
  return SOLVED.filter((cell) => steps(cell) === 1).map((cell) =>
    board.with(blank, board[cell]).with(cell, 0),
  );
}

/** The boards that need exactly 0 moves, 1 move, and so on up to `deepest`, by breadth-first search. */
export function boardsByDistance(deepest) {
  const seen = new Set([SOLVED.join()]);
  const isNew = (board) => !seen.has(board.join()) && seen.add(board.join());
  const layers = [[SOLVED]];
  while (layers.length <= deepest) layers.push(layers.at(-1).flatMap(neighbours).filter(isNew));
  return layers;
}

/** One of the few boards that need 80 moves, the most of any. Its search is long enough to interrupt. */
export const HARD = [15, 14, 13, 12, 10, 11, 8, 9, 2, 6, 5, 1, 3, 7, 4, 0];
