import { beats, pointsOf, suitOf, type Card, type Contract } from '../rules/cards.ts';

const UNKNOWN = -1;
/** By who leads and which cards of each hand are left. */
const known = new Int16Array(1 << 17);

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
    const cards = (this.cards = Array.from(
      { length: 16 },
      (_, bit) => (bit < 8 ? first[bit] : second[bit - 8]) ?? -1,
    ));
    const bitsWhere = (test: (card: Card) => boolean): number =>
      cards.reduce((bits, card, bit) => (card >= 0 && test(card) ? bits | (1 << bit) : bits), 0);
    this.all = bitsWhere(() => true);
    this.points = cards.map((card) => (card < 0 ? 0 : pointsOf(card, contract)));
    this.followers = cards.map((lead) => bitsWhere((card) => suitOf(card) === suitOf(lead)));
    this.beaters = cards.map((lead) => bitsWhere((card) => beats(card, lead, contract)));
    known.fill(UNKNOWN);
  }

  value(left: number, firstLeads: boolean): number {
    if (left === 0) return 0;
    const key = firstLeads ? left : left | (1 << 16);
    if (known[key] !== UNKNOWN) return known[key];
    let best = firstLeads ? 0 : 1000;
    for (let leads = left & (firstLeads ? 0xff : 0xff00); leads !== 0; leads &= leads - 1) {
      const value = this.afterLead(left, 31 - Math.clz32(leads & -leads), best);
      best = firstLeads ? Math.max(best, value) : Math.min(best, value);
    }
    return (known[key] = best);
  }

  /** The value if the first hand plays `card`: as a lead, or in reply to one that is still in the second hand. */
  valueOfPlaying(card: Card, lead: Card | null): number {
    const bit = this.cards.indexOf(card);
    return lead === null
      ? this.afterLead(this.all, bit, -1)
      : this.afterTrick(this.all, this.cards.indexOf(lead), bit);
  }

  /** Stops early once a reply shows that this lead is no better than `toBeat`. */
  private afterLead(left: number, lead: number, toBeat: number): number {
    const hand = left & (lead < 8 ? 0xff00 : 0xff);
    let best = lead < 8 ? 1000 : 0;
    for (let replies = hand & this.followers[lead] || hand; replies !== 0; replies &= replies - 1) {
      const value = this.afterTrick(left, lead, 31 - Math.clz32(replies & -replies));
      best = lead < 8 ? Math.min(best, value) : Math.max(best, value);
      if (lead < 8 ? best <= toBeat : best >= toBeat) break;
    }
    return best;
  }

  private afterTrick(left: number, lead: number, reply: number): number {
    const firstWins = (this.beaters[lead] & (1 << reply) ? reply : lead) < 8;
    const taken = firstWins ? this.points[lead] + this.points[reply] : 0;
    return taken + this.value(left & ~(1 << lead) & ~(1 << reply), firstWins);
  }
}
