import type { Random } from '../../../maths/random.ts';
import { bonusesIn, bonusPointsOf } from '../rules/bonuses.ts';
import { bySeat, DECK, otherSeat, pointsOf, shuffled, suitOf, type Card, type Seat } from '../rules/cards.ts';
import { callerOf, contractOf, legalMoves, PASS, resultOf, type View } from '../rules/deal.ts';
import { settle, type Result } from '../rules/score.ts';
import { OpenHands } from './solve.ts';

const SAMPLES = 24;
/** How often a sample is drawn again when it does not fit the bonuses that were announced. */
const TRIES = 60;

/** Deals the unseen cards many times, plays each deal out perfectly, and takes the move that scores best in all. */
export function chooseMove(view: View, random: Random): number {
  const moves = legalMoves(view);
  if (moves.length === 1) return moves[0];
  const totals = moves.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const worthOf = contractOf(view) ? cardWorth(view, random) : bidWorth(view, random);
    moves.forEach((move, index) => (totals[index] += worthOf(move)));
  }
  return moves[totals.indexOf(Math.max(...totals))];
}

function unseen(view: View, random: Random): Card[] {
  const seen = [
    view.turnUp,
    view.shown,
    view.lead,
    ...view.hand,
    ...view.tricks.flatMap(({ lead, reply }) => [lead, reply]),
  ];
  return shuffled(
    DECK.filter((card) => !seen.includes(card)),
    (count) => random.below(count),
  );
}

/** The lead in game points, and a little for the raw lead, to choose between moves that round alike. */
function worth(result: Result, seat: Seat): number {
  const { points, raw } = settle(result);
  return (points[0] - points[1] + (raw[0] - raw[1]) / 100) * (seat === 1 ? 1 : -1);
}

function pointsIn(cards: readonly Card[], contract: number): number {
  return cards.reduce((sum, card) => sum + pointsOf(card, contract), 0);
}

function bidWorth(view: View, random: Random): (bid: number) => number {
  const { seat } = view;
  const rest = unseen(view, random);
  const [mine, theirs] = [[...view.hand, view.turnUp, ...rest.slice(0, 2)], rest.slice(2, 10)];
  return (contract) => {
    if (contract === PASS) return 0;
    const hands = new OpenHands(mine, theirs, contract);
    const taken = hands.value(hands.all, view.dealer !== seat);
    const bonuses = bonusesIn(
      bySeat((each) => (each === seat ? mine : theirs)),
      contract,
    );
    const cards = bySeat((each) =>
      each === seat ? taken : pointsIn([...mine, ...theirs], contract) - taken,
    );
    return worth(
      { caller: seat, contract, cards, bonuses: bySeat((each) => bonusPointsOf(bonuses, each)), sweeper: 0 },
      seat,
    );
  };
}

function cardWorth(view: View, random: Random): (card: Card) => number {
  const { seat, hand } = view;
  const soFar = resultOf(view);
  const theirs = guessHand(view, random);
  const hands = new OpenHands(hand, theirs, soFar.contract);
  const atStake = pointsIn([...hand, ...theirs], soFar.contract);
  return (card) => {
    const taken = hands.valueOfPlaying(card, view.lead);
    return worth(
      {
        ...soFar,
        cards: bySeat((each) => soFar.cards[each - 1] + (each === seat ? taken : atStake - taken)),
      },
      seat,
    );
  };
}

/** A hand that the other player might hold, with any card just led: no suit they have failed to follow. */
function guessHand(view: View, random: Random): Card[] {
  const { seat, tricks, lead, turnUp } = view;
  const playedBy = (who: Seat): Card[] =>
    tricks.map((trick) => (trick.leader === who ? trick.lead : trick.reply));
  const voids = tricks
    .filter((trick) => trick.leader === seat && suitOf(trick.reply) !== suitOf(trick.lead))
    .map((trick) => suitOf(trick.lead));
  const holdsTurnUp =
    callerOf(view) !== seat && lead !== turnUp && !playedBy(otherSeat(seat)).includes(turnUp);
  const certain = [...(lead === null ? [] : [lead]), ...(holdsTurnUp ? [turnUp] : [])];
  for (let tries = 1; ; tries++) {
    const guess = [...certain, ...unseen(view, random).filter((card) => !voids.includes(suitOf(card)))].slice(
      0,
      view.hand.length,
    );
    const dealt = bySeat((each) => [...(each === seat ? view.hand : guess), ...playedBy(each)]);
    const bonuses = bonusesIn(dealt, contractOf(view));
    const fits = bySeat((each) => bonusPointsOf(bonuses, each) === bonusPointsOf(view.bonuses, each));
    if (tries === TRIES || (fits[0] && fits[1])) return guess;
  }
}
