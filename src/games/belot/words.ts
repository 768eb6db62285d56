import type { Match } from './match.ts';
import type { Bonus } from './rules/bonuses.ts';
import { otherSeat, rankOf, suitOf, type Card, type Seat } from './rules/cards.ts';
import { bidderOf, callerOf, contractOf, legalMoves, turnOf, type View } from './rules/deal.ts';
import { settle, totalsOf, type Result } from './rules/score.ts';

export const CONTRACTS = ['Pass', 'Clubs', 'Diamonds', 'Hearts', 'Spades', 'Nothing', 'Everything'];
const RANKS = ['8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'];
const BONUSES = { belot: 'belot', four: 'four of a kind', run: 'run' };

export const HELP = [
  'First to 500 wins. You get five cards, and one is turned up. Take its suit as trumps, or pass. If both pass, call any other suit, Nothing (no trumps) or Everything (every suit ranks like trumps). The caller gets the turned-up card, and both hands go up to eight.',
  'Follow suit if you can; otherwise play anything. The higher card of the suit led wins the trick, unless the other is a trump (in Nothing and Everything, no suit beats another). The winner leads next. High to low, with points:\nTrumps: J 20, 9 14, A 11, 10 10, K 4, Q 3, 8 0.\nPlain: A 11, 10 10, K 4, Q 3, J 2, 9 0, 8 0.',
  'King and queen of trumps (belot) score 20. The best four of a kind scores 200 for jacks, 150 for nines, or 100. Failing that, the best run scores 20, 50 or 100 for three, four or five cards. Taking all eight tricks adds 100 and the other’s bonuses.',
  'A caller who ends behind gives up everything; one who ends level gets nothing. Points are divided by ten, rounded, and multiplied: clubs ×1, diamonds ×2, hearts ×3, spades ×4, Nothing ×5, Everything ×6.',
].join('\n\n');

const lower = (contract: number): string => CONTRACTS[contract].toLowerCase();

export function cardName(card: Card): string {
  return `${RANKS[rankOf(card)]} of ${lower(suitOf(card))}`;
}

export function nameOf(match: Match, seat: Seat): string {
  return seat === match.shown.seat ? 'You' : match.opponent;
}

export function bonusLine(match: Match, bonuses: readonly Bonus[]): string {
  return bonuses
    .map(({ seat, kind, points }) => `${nameOf(match, seat)}: ${BONUSES[kind]} +${points}`)
    .join(' · ');
}

export function contractLine(match: Match, view: View): string {
  const contract = contractOf(view);
  if (contract) return `${nameOf(match, callerOf(view))} called ${lower(contract)} (×${contract})`;
  const passes = view.bids.map((_, bid) => `${nameOf(match, bidderOf(view, bid))} passed.`).slice(-2);
  return passes.join(' ') || `${nameOf(match, view.dealer)} dealt.`;
}

/** How a deal was settled, as a heading and a line of arithmetic. */
export function settlementLines(match: Match, result: Result): [string, string] {
  const { raw, caller } = settle(result);
  const sum = (seat: Seat): string => {
    const extra = raw[seat - 1] - result.cards[seat - 1];
    return `${nameOf(match, seat)} ${result.cards[seat - 1]}${extra > 0 ? ` + ${extra} bonus` : ''}`;
  };
  const outcome = { ahead: 'and made it', level: 'and tied, so got nothing', behind: 'and lost it all' }[
    caller
  ];
  const sweep = result.sweeper ? ` ${nameOf(match, result.sweeper)} took every trick.` : '';
  const { seat } = match.shown;
  return [
    `${nameOf(match, result.caller)} called ${lower(result.contract)} (×${result.contract}) ${outcome}.`,
    `${sum(seat)}, ${sum(otherSeat(seat))}.${sweep}`,
  ];
}

/** The one sentence that says what is going on. `isGuest` is for a player who came by an invitation. */
export function statusOf(match: Match, isGuest: boolean): string {
  const { connection, latest, shown, opponent } = match;
  if (latest.other === 'left') return 'The other player has left.';
  if (typeof connection === 'object') return connection.ended || 'The table has closed.';
  if (connection !== 'open')
    return connection === 'connecting' ? 'Connecting…' : 'Connection lost. Reconnecting…';
  if (!shown.view && isGuest && shown.seat === 1)
    return 'Waiting for your friend to join… Nobody else is here, so this game may have ended.';
  if (!shown.view) return opponent === 'Friend' ? 'Waiting for your friend to join…' : 'Dealing…';
  if (latest.other === 'away') return 'Your friend has lost the connection. Waiting for them to come back…';
  if (shown.winner) return endOfGame(match, shown.winner);
  if (match.refusal) return match.refusal;
  const result = shown.sheet.at(-1);
  if (match.isSettling && result) return settlementLines(match, result).join(' ');
  const trick = shown.view.tricks.at(-1);
  if (match.showsLastTrick && trick) return `${nameOf(match, trick.winner)} took the trick.`;
  return promptFor(shown.view, opponent);
}

function endOfGame({ latest, opponent }: Match, winner: Seat): string {
  const score = totalsOf(latest.sheet)
    .toSorted((a, b) => b - a)
    .join(' to ');
  const again = latest.wantAgain.map((seat) =>
    seat === latest.seat ? ' Waiting for an answer…' : ' They want to play again.',
  );
  return `${winner === latest.seat ? 'You win' : `${opponent} wins`}, ${score}!${again[0] ?? ''}`;
}

function promptFor(view: View, opponent: string): string {
  const turn = turnOf(view);
  if (!turn) return 'Nobody called, so the cards are dealt again.';
  if (turn.seat !== view.seat)
    return `${opponent} is ${turn.command.startsWith('BID') ? 'bidding' : 'to play'}…`;
  if (turn.command === 'BID1')
    return `Your bid: take ${lower(suitOf(view.turnUp))} as trumps, and the turned-up card with them, or pass.`;
  if (turn.command === 'BID2')
    return 'Your bid: another suit, Nothing (no trumps), Everything (all rank like trumps), or pass.';
  if (view.lead === null) return 'Your turn: lead a card.';
  const suit = suitOf(view.lead);
  return suitOf(legalMoves(view)[0]) === suit
    ? `Your turn: follow with ${lower(suit)}.`
    : `Your turn: you have no ${lower(suit)}, so play anything.`;
}
