import { outcomeOf, type Board } from './board.ts';
import type { Opponent } from './opponents.ts';

export interface Turn {
  readonly board: Board;
  /** The opponent's square, unless the player's move ended the game. */
  readonly reply: number | null;
}

/** The player's X and the opponent's O, as one step. Null if the square is taken or the game is over. */
export function playTurn(board: Board, square: number, opponent: Opponent): Turn | null {
  if (board[square] !== null || outcomeOf(board)) return null;
  const marked = board.with(square, 'X');
  if (outcomeOf(marked)) return { board: marked, reply: null };
  const reply = opponent(marked);
  return { board: marked.with(reply, 'O'), reply };
}
