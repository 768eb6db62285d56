import type { View } from '../rules/deal.ts';
import { encodeMove, follow, KNOWING_NOTHING, type Knowledge } from '../table/follow.ts';
import { decode, encode } from '../table/protocol.ts';

type Chooser = (view: View) => number;

/** What a player who knows this much has to send now, if anything. It always agrees to another game. */
export function replyOf({ seat, wantAgain, isAsked, view }: Knowledge, choose: Chooser): string | null {
  if (wantAgain.length > 0 && !wantAgain.includes(seat)) return encode('AGAIN');
  return isAsked && view ? encodeMove(view, choose(view)) : null;
}

/** A player that knows only what the table tells its seat. Give it each message, and send on what it returns. */
export function createPlayer(choose: Chooser): (text: string) => string | null {
  let known = KNOWING_NOTHING;
  return (text) => {
    const message = decode(text);
    if (!message) return null;
    known = follow(known, message);
    return message.command === 'AGAIN' || message.command === 'TURN' ? replyOf(known, choose) : null;
  };
}
