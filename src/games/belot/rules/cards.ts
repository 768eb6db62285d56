/** A card is its image number: seven to a suit, from the 8 up. Suits count from 1. */
export type Card = number;
/** A trump suit from 1 to 4, 5 for nothing, or 6 for everything. It also multiplies the game points. */
export type Contract = number;
export const EVERYTHING = 6;

export type Seat = 1 | 2;
/** Seat 1's, then seat 2's. */
export type Pair<Item> = readonly [Item, Item];

export const DECK: readonly Card[] = Array.from({ length: 28 }, (_, card) => card);
export const [NINE, TEN, JACK, QUEEN, KING, ACE] = [1, 2, 3, 4, 5, 6];

const TRUMP_POINTS = [0, 14, 10, 20, 3, 4, 11];
const PLAIN_POINTS = [0, 0, 10, 2, 3, 4, 11];

export const otherSeat = (seat: Seat): Seat => (seat === 1 ? 2 : 1);
export const suitOf = (card: Card): number => Math.floor(card / 7) + 1;
export const rankOf = (card: Card): number => card % 7;
export const cardOf = (suit: number, rank: number): Card => (suit - 1) * 7 + rank;

export function bySeat<Item>(itemOf: (seat: Seat) => Item): Pair<Item> {
  return [itemOf(1), itemOf(2)];
}

export function isInTrumpOrder(suit: number, contract: Contract): boolean {
  return contract === EVERYTHING || contract === suit;
}

export function pointsOf(card: Card, contract: Contract): number {
  return (isInTrumpOrder(suitOf(card), contract) ? TRUMP_POINTS : PLAIN_POINTS)[rankOf(card)];
}

/** Within a suit, more points beat fewer. The rank settles the plain 9 and 8, which have none. */
export function strengthOf(card: Card, contract: Contract): number {
  return pointsOf(card, contract) * 7 + rankOf(card);
}

export function beats(reply: Card, lead: Card, contract: Contract): boolean {
  if (suitOf(reply) !== suitOf(lead)) return suitOf(reply) === contract;
  return strengthOf(reply, contract) > strengthOf(lead, contract);
}

/** `below(n)` gives a whole number from 0 to n - 1. */
export function shuffled(cards: readonly Card[], below: (count: number) => number): Card[] {
  const result = [...cards];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = below(last + 1);
    [result[last], result[chosen]] = [result[chosen], result[last]];
  }
  return result;
}
