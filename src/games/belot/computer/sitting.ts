import { Random } from '../../../maths/random.ts';
import type { Pair } from '../rules/cards.ts';
import type { View } from '../rules/deal.ts';
import { totalsOf } from '../rules/score.ts';
import { follow, KNOWING_NOTHING } from '../table/follow.ts';
import { decode, encode, type Message } from '../table/protocol.ts';
import { Table, type Client } from '../table/table.ts';
import { replyOf } from './player.ts';

/** All that it takes to play a sitting again, up to where it stands. */
export interface Transcript {
  /** It decides every shuffle. */
  readonly seed: number;
  /** Each is a seat's digit, and then its message. */
  readonly moves: readonly string[];
  readonly totals: Pair<number>;
}

const TOKEN = 'person';
const DAMAGED = 'That kept game is damaged, and cannot go on.';

/**
 * A table with a person in seat 1 and the computer in seat 2, taken up where `from` left off.
 * `tell` gets the person's messages, and the transcript after each move. Returns what takes the person's own.
 */
export function sitWithComputer(
  from: Transcript,
  choose: (view: View) => number,
  tell: (news: string | Transcript) => void,
): (text: string) => void {
  const shuffle = new Random(from.seed);
  const table = new Table({ below: (count) => shuffle.below(count), token: () => TOKEN });
  const moves: string[] = [];
  let known = KNOWING_NOTHING;
  const clients: Client[] = [
    { send() {}, close() {} },
    { send: (text) => void (known = follow(known, decode(text) as Message)), close() {} },
  ];
  for (const client of clients) table.join(client);

  const play = (move: string): boolean => {
    const text = move.slice(1);
    const counts = table.receive(clients[Number(move[0]) - 1], text) || text === encode('AGAIN');
    if (counts) moves.push(move);
    return counts;
  };
  const answer = (): void => {
    tell({ seed: from.seed, moves: [...moves], totals: totalsOf(known.sheet) });
    const reply = replyOf(known, choose);
    if (reply && play(`2${reply}`)) answer();
  };

  if (Array.isArray(from.moves) && from.moves.every((move) => play(String(move)))) {
    clients[0] = { send: tell, close() {} };
    table.join(clients[0], TOKEN);
    answer();
  } else tell(encode('BYE', DAMAGED));
  return (text) => void (play(`1${text}`) && answer());
}
