import { beats, pointsOf, suitOf, type Card, type Contract } from '../rules/cards.ts';

/** More than a deal can hold. */
const MOST = 255;
/** What is known of each position's value, by who leads and which cards of each hand are left. */
const atLeast = new Uint8Array(1 << 17);
const atMost = new Uint8Array(1 << 17);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Plays out two open hands of up to eight cards perfectly. Values are the card points that the first hand takes. */
export class OpenHands {
  private readonly cards: readonly Card[];
  private readonly points: readonly number[];
  /** For each card, as bits: the other hand's cards that follow it, and those that beat it. */
  private readonly followers: readonly number[];
  private readonly beaters: readonly number[];
  /** The first hand has the low eight bits, and the second the high. */
  readonly all: number;

  constructor(first: readonly Card[], second: readonly Card[], contract: Contract) {
    // The search cuts off soonest when the strongest cards are tried first.
    const hands = [first, second].map((hand) =>
      hand.toSorted((a, b) => pointsOf(b, contract) - pointsOf(a, contract)),
    );
    const cards = (this.cards = Array.from({ length: 16 }, (_, bit) => hands[bit >> 3][bit & 7] ?? -1));
    const bitsWhere = (test: (card: Card) => boolean): number =>
      cards.reduce((bits, card, bit) => (card >= 0 && test(card) ? bits | (1 << bit) : bits), 0);
    this.all = bitsWhere(() => true);
    this.points = cards.map((card) => (card < 0 ? 0 : pointsOf(card, contract)));
    this.followers = cards.map((lead) => bitsWhere((card) => suitOf(card) === suitOf(lead)));
    this.beaters = cards.map((lead) => bitsWhere((card) => beats(card, lead, contract)));
    atLeast.fill(0);
    atMost.fill(MOST);
  }

  /** Alpha-beta: the value is exact if it lies between `low` and `high`, and otherwise a bound on that side. */
  value(left: number, firstLeads: boolean, low = -1, high = MOST): number {
    if (left === 0) return 0;
    const key = firstLeads ? left : left | (1 << 16);
    if (atLeast[key] >= high || atLeast[key] === atMost[key]) return atLeast[key];
    if (atMost[key] <= low) return atMost[key];
    let best = firstLeads ? -1 : MOST;
    for (let leads = left & (firstLeads ? 0xff : 0xff00); leads !== 0; leads &= leads - 1) {
      const lead = lowestBit(leads);
      if (firstLeads) best = Math.max(best, this.afterLead(left, lead, Math.max(low, best), high));
      else best = Math.min(best, this.afterLead(left, lead, low, Math.min(high, best)));
      if (firstLeads ? best >= high : best <= low) break;
    }
    if (best > low) atLeast[key] = best;
    if (best < high) atMost[key] = best;
    return best;
  }

  /** The value if the first hand plays `card`: as a lead, or in reply to one that is still in the second hand. */
  valueOfPlaying(card: Card, lead: Card | null): number {
    const bit = this.cards.indexOf(card);
    if (lead === null) return this.afterLead(this.all, bit, -1, MOST);
    return this.afterTrick(this.all, this.cards.indexOf(lead), bit, -1, MOST);
  }

  private afterLead(left: number, lead: number, low: number, high: number): number {
    const firstReplies = lead >= 8;
    const hand = left & (firstReplies ? 0xff : 0xff00);
    const legal = hand & this.followers[lead] || hand;
    const winning = legal & this.beaters[lead];
    let best = firstReplies ? -1 : MOST;
    for (let replies = legal; replies !== 0;) {
      // Cards that take the trick first, and then the cheapest of the rest.
      const reply = replies & winning ? lowestBit(replies & winning) : 31 - Math.clz32(replies);
      replies ^= 1 << reply;
      if (firstReplies) best = Math.max(best, this.afterTrick(left, lead, reply, Math.max(low, best), high));
      else best = Math.min(best, this.afterTrick(left, lead, reply, low, Math.min(high, best)));
      if (firstReplies ? best >= high : best <= low) break;
    }
    return best;
  }

  private afterTrick(left: number, lead: number, reply: number, low: number, high: number): number {
    const firstWins = (this.beaters[lead] & (1 << reply) ? reply : lead) < 8;
    const taken = firstWins ? this.points[lead] + this.points[reply] : 0;
    return taken + this.value(left & ~(1 << lead) & ~(1 << reply), firstWins, low - taken, high - taken);
  }
}
