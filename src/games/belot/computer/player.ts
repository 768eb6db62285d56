import type { View } from '../rules/deal.ts';
import { encodeMove, follow, KNOWING_NOTHING } from '../table/follow.ts';
import { decode, encode } from '../table/protocol.ts';

/** A player that knows only what the table tells its seat. Give it each message, and send on what it returns. */
export function createPlayer(choose: (view: View) => number): (text: string) => string | null {
  let known = KNOWING_NOTHING;
  return (text) => {
    const message = decode(text);
    if (!message) return null;
    known = follow(known, message);
    if (message.command === 'AGAIN' && !known.wantAgain.includes(known.seat)) return encode('AGAIN');
    return message.command === 'TURN' && known.isAsked && known.view
      ? encodeMove(known.view, choose(known.view))
      : null;
  };
}
