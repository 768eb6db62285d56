import { freeSquares, outcomeOf, type Board, type Mark } from './board.ts';

/** Chooses O's square in a game that is not over. */
export type Opponent = (board: Board) => number;

const CENTRE = 4;

/** Takes the centre, and after that looks one move ahead, so that a fork beats it. */
export function classic(board: Board): number {
  if (board[CENTRE] === null) return CENTRE;
  return firstBest(board, (square) => {
    if (outcomeOf(board.with(square, 'O')) === 'O') return 4;
    return outcomeOf(board.with(square, 'X')) === 'X' ? 3 : 2;
  });
}

/** Looks to the end of the game, and never loses. */
export function perfect(board: Board): number {
  return firstBest(board, (square) => worth(board.with(square, 'O'), 'O', new Map()));
}

function firstBest(board: Board, score: (square: number) => number): number {
  const squares = freeSquares(board);
  const scores = squares.map(score);
  return squares[scores.indexOf(Math.max(...scores))];
}

/** What a board is worth to whoever has just moved, if both play their best. Earlier wins are worth more. */
function worth(board: Board, mover: Mark, known: Map<string, number>): number {
  const key = board.join();
  const remembered = known.get(key);
  if (remembered !== undefined) return remembered;
  const free = freeSquares(board);
  const outcome = outcomeOf(board);
  if (outcome) return outcome === 'tie' ? 0 : free.length + 1;
  const other = mover === 'X' ? 'O' : 'X';
  const value = -Math.max(...free.map((square) => worth(board.with(square, other), other, known)));
  known.set(key, value);
  return value;
}
