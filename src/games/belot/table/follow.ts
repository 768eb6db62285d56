import type { Bonus } from '../rules/bonuses.ts';
import type { Card, Seat } from '../rules/cards.ts';
import { afterMove, opening, turnOf, type View } from '../rules/deal.ts';
import type { Result } from '../rules/score.ts';
import { CHAT_KEPT, decodeResult, encode, type Message } from './protocol.ts';

/** What a client knows, from the messages that it has had. */
export interface Knowledge {
  readonly seat: Seat;
  /** Null until the first deal. */
  readonly view: View | null;
  /** The cards of a deal that is about to start. */
  readonly dealt: readonly Card[];
  /** Whether the table has asked this seat to move. */
  readonly isAsked: boolean;
  readonly sheet: readonly Result[];
  readonly winner: Seat | null;
  readonly wantAgain: readonly Seat[];
  readonly other: 'here' | 'away' | 'left';
  readonly chat: readonly { readonly seat: Seat; readonly text: string }[];
}

export const KNOWING_NOTHING: Knowledge = {
  seat: 1,
  view: null,
  dealt: [],
  isAsked: false,
  sheet: [],
  winner: null,
  wantAgain: [],
  other: 'here',
  chat: [],
};

/** The knowledge after one more message from the table. Unknown commands change nothing. */
export function follow(known: Knowledge, { command, args }: Message): Knowledge {
  const numbers = args.map(Number);
  const seat = numbers[0] as Seat;
  const { view } = known;
  const seeing = (change: (view: View) => Partial<View>): Knowledge =>
    view ? { ...known, isAsked: false, view: { ...view, ...change(view) } } : known;
  switch (command) {
    case 'CLIENT':
      return { ...KNOWING_NOTHING, seat };
    case 'CARDS':
      return view && turnOf(view) ? seeing(() => ({ hand: numbers })) : { ...known, dealt: numbers };
    case 'STARTBIDDING': {
      const fresh = { ...opening(numbers[1] as Seat, numbers[0]), seat: known.seat, hand: known.dealt };
      return { ...known, view: fresh, sheet: known.winner ? [] : known.sheet, winner: null, wantAgain: [] };
    }
    case 'TURN':
      return { ...known, isAsked: seat === known.seat };
    case 'BID1':
    case 'BID2':
      return seeing((seen) => afterMove(seen, numbers[1]));
    case 'CARD1':
    case 'CARD2':
      return seeing((seen) => ({
        ...afterMove(seen, numbers[1]),
        hand: seen.hand.filter((card) => card !== numbers[1]),
      }));
    case 'SHOWN':
      return seeing(() => ({ shown: numbers[0] }));
    case 'BONUS':
      return seeing(({ bonuses }) => ({
        bonuses: [...bonuses, { seat, kind: args[1] as Bonus['kind'], points: numbers[2] }],
      }));
    case 'RESULT':
      return { ...known, sheet: known.sheet.toSpliced(numbers[0], Infinity, decodeResult(numbers)) };
    case 'GAMEOVER':
      return { ...known, winner: seat };
    case 'AGAIN':
      return { ...known, wantAgain: [...new Set([...known.wantAgain, seat])] };
    case 'MESSAGE':
      return {
        ...known,
        chat: [...known.chat.slice(1 - CHAT_KEPT), { seat, text: args.slice(1).join('#') }],
      };
    case 'AWAY':
    case 'BACK':
      return { ...known, other: command === 'AWAY' ? 'away' : 'here' };
    case 'QUIT':
      return { ...known, other: 'left', isAsked: false };
    default:
      return known;
  }
}

/** The message that makes a bid or plays a card. */
export function encodeMove(view: View, move: number): string {
  return encode(turnOf(view)?.command ?? '', move);
}
