import { bySeat, otherSeat, type Contract, type Pair, type Seat } from './cards.ts';

const GOAL = 500;
const ALL_TRICKS_BONUS = 100;

/** What a played deal came to. Its score follows from this alone. */
export interface Result {
  readonly caller: Seat;
  readonly contract: Contract;
  readonly cards: Pair<number>;
  readonly bonuses: Pair<number>;
  /** The seat that took all eight tricks, or 0. */
  readonly sweeper: Seat | 0;
}

export interface Settlement {
  readonly raw: Pair<number>;
  readonly caller: 'ahead' | 'level' | 'behind';
  readonly points: Pair<number>;
}

export function settle({ caller, contract, cards, bonuses, sweeper }: Result): Settlement {
  const raw = bySeat((seat) => {
    if (!sweeper) return cards[seat - 1] + bonuses[seat - 1];
    return seat === sweeper ? cards[seat - 1] + ALL_TRICKS_BONUS + bonuses[0] + bonuses[1] : 0;
  });
  const lead = raw[caller - 1] - raw[otherSeat(caller) - 1];
  const kept = (seat: Seat): number => {
    if (seat === caller) return lead > 0 ? raw[seat - 1] : 0;
    return lead < 0 ? raw[0] + raw[1] : raw[seat - 1];
  };
  const points = bySeat((seat) => Math.floor((kept(seat) + 5) / 10) * contract);
  return { raw, caller: lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', points };
}

export function totalsOf(sheet: readonly Result[]): Pair<number> {
  return bySeat((seat) => sheet.reduce((sum, result) => sum + settle(result).points[seat - 1], 0));
}

export function winnerOf([first, second]: Pair<number>): Seat | null {
  if (Math.max(first, second) < GOAL || first === second) return null;
  return first > second ? 1 : 2;
}
