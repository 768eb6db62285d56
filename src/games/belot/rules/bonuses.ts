import { ACE, cardOf, isInTrumpOrder, JACK, KING, NINE, QUEEN, TEN } from './cards.ts';
import type { Card, Contract, Pair, Seat } from './cards.ts';

/** It names no card, so both players may know it. */
export interface Bonus {
  readonly seat: Seat;
  readonly kind: 'belot' | 'four' | 'run';
  readonly points: number;
}

const SUITS = [1, 2, 3, 4];
const SEATS = [1, 2] as const;
/** Best first. */
const FOURS = [
  [JACK, 200],
  [NINE, 150],
  [ACE, 100],
  [TEN, 100],
  [KING, 100],
  [QUEEN, 100],
];

/** A hand's best run, with a rating that orders runs by length, then height, then trump. */
function bestRun(hand: readonly Card[], contract: Contract): { length: number; rating: number } {
  let best = { length: 0, rating: 0 };
  for (const suit of SUITS) {
    for (let rank = 0, length = 0; rank < 7; rank++) {
      length = hand.includes(cardOf(suit, rank)) ? length + 1 : 0;
      const rating = length * 100 + rank * 2 + Number(suit === contract);
      if (length >= 3 && rating > best.rating) best = { length, rating };
    }
  }
  return best;
}

function bestCombination(hands: Pair<readonly Card[]>, contract: Contract): Bonus[] {
  for (const [rank, points] of FOURS) {
    const seat = SEATS.find((each) => SUITS.every((suit) => hands[each - 1].includes(cardOf(suit, rank))));
    if (seat) return [{ seat, kind: 'four', points }];
  }
  const [first, second] = hands.map((hand) => bestRun(hand, contract));
  if (first.rating === second.rating) return [];
  const [seat, { length }] = first.rating > second.rating ? ([1, first] as const) : ([2, second] as const);
  return [{ seat, kind: 'run', points: length === 3 ? 20 : length === 4 ? 50 : 100 }];
}

export function bonusesIn(hands: Pair<readonly Card[]>, contract: Contract): Bonus[] {
  const belots = SEATS.flatMap((seat) =>
    SUITS.filter((suit) => isInTrumpOrder(suit, contract))
      .filter((suit) => [KING, QUEEN].every((rank) => hands[seat - 1].includes(cardOf(suit, rank))))
      .map((): Bonus => ({ seat, kind: 'belot', points: 20 })),
  );
  return [...belots, ...bestCombination(hands, contract)];
}

export function bonusPointsOf(bonuses: readonly Bonus[], seat: Seat): number {
  return bonuses.reduce((sum, bonus) => sum + (bonus.seat === seat ? bonus.points : 0), 0);
}
