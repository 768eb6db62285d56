import { expect, test } from 'vitest';
import {
  EMPTY_BOARD,
  freeSquares,
  outcomeOf,
  winningLines,
} from '../../../src/games/tic-tac-toe/rules/board.ts';
import { classic, perfect } from '../../../src/games/tic-tac-toe/rules/opponents.ts';
import { playTurn } from '../../../src/games/tic-tac-toe/rules/turn.ts';

/** From three columns, such as 'X.. .O. ...'. */
const boardOf = (columns) => [...columns.replaceAll(' ', '')].map((mark) => (mark === '.' ? null : mark));

function tallyEveryGame(opponent, board = EMPTY_BOARD, tally = { X: 0, O: 0, tie: 0 }) {
  const outcome = outcomeOf(board);
  if (outcome) tally[outcome]++;
  else
    for (const square of freeSquares(board))
      tallyEveryGame(opponent, playTurn(board, square, opponent).board, tally);
  return tally;
}

test('of the 505 games against the classic opponent, the player wins 15, loses 372 and ties 118', () => {
  expect(tallyEveryGame(classic)).toEqual({ X: 15, O: 372, tie: 118 });
});

test('the perfect opponent loses no game', () => {
  const tally = tallyEveryGame(perfect);
  expect(tally.X).toBe(0);
  expect(tally.tie).toBeGreaterThan(0);
});

test('both opponents win at once rather than block', () => {
  const board = boardOf('XX. OO. X..');
  expect([classic(board), perfect(board)]).toEqual([5, 5]);
});

test('no move is made on a taken square, or after the end', () => {
  expect(playTurn(boardOf('X.. .O. ...'), 4, classic)).toBeNull();
  expect(playTurn(boardOf('XXX OO. ...'), 8, classic)).toBeNull();
});

test('a last move that completes two lines is a win on both, not a tie', () => {
  const board = boardOf('XXX XOO XOO');
  expect(outcomeOf(board)).toBe('X');
  expect(winningLines(board)).toHaveLength(2);
});
