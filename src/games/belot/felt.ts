// The playing area: where everything lies, how it is painted, and its buttons.

import { COLORS, easeOut, fillBox, type Box } from '../../applet/look.ts';
import { button, label, type Widget } from '../../applet/widgets.ts';
import { paintCard } from './card-art.ts';
import type { Match } from './match.ts';
import { otherSeat, strengthOf, suitOf, type Card, type Seat } from './rules/cards.ts';
import { contractOf, leaderOf, legalMoves, PASS, resultOf, type View } from './rules/deal.ts';
import { bonusLine, cardName, contractLine, CONTRACTS } from './words.ts';

const FELT: Box = [6, 52, 408, 428];
export const PALE = '#cfeadd';
const SLIDE_MS = 220;
const SIDE_CARD: Box = [26, 162, 46, 66];

export function paintFelt(g: CanvasRenderingContext2D): void {
  const cloth = g.createRadialGradient(210, 230, 30, 210, 260, 320);
  cloth.addColorStop(0, '#1d6f55');
  cloth.addColorStop(1, '#0e3d31');
  fillBox(g, FELT, cloth, 16);
}

/** By suit with trumps first, and the strongest first within a suit. */
function sortedHand(view: View): Card[] {
  const contract = contractOf(view);
  const place = (card: Card): number =>
    (suitOf(card) === contract ? 0 : suitOf(card)) * 1000 - strengthOf(card, contract);
  return view.hand.toSorted((a, b) => place(a) - place(b));
}

function handOf(match: Match, view: View): { card: Card; box: Box; isLegal: boolean }[] {
  const legal = match.canMove && contractOf(view) ? legalMoves(view) : [];
  return sortedHand(view).map((card, index, { length }) => {
    const isLegal = legal.includes(card);
    return { card, isLegal, box: [211 + (index - length / 2) * 50, isLegal ? 390 : 400, 48, 70] };
  });
}

/** The cards in the middle, as who played which. */
function middleOf(match: Match, view: View): [Seat, Card][] {
  const last = view.tricks.at(-1);
  if (match.showsLastTrick && last)
    return [
      [last.leader, last.lead],
      [otherSeat(last.leader), last.reply],
    ];
  return view.lead === null ? [] : [[leaderOf(view), view.lead]];
}

/** Returns whether a card is still sliding. */
export function paintDeal(g: CanvasRenderingContext2D, match: Match, view: View, now: number): boolean {
  const middle = middleOf(match, view);
  const theirCount = contractOf(view)
    ? 8 - view.tricks.length - Number(view.lead !== null && middle[0][0] !== view.seat)
    : 5;
  for (let index = 0; index < theirCount; index++)
    paintCard(g, null, [204 + (index - theirCount / 2) * 20, 60, 32, 46]);

  const slid = match.beat.command.startsWith('CARD') ? easeOut((now - match.beat.at) / SLIDE_MS) : 1;
  middle.forEach(([seat, card], index) => {
    const isMine = seat === view.seat;
    const away = index === middle.length - 1 ? (1 - slid) * (isMine ? 210 : -90) : 0;
    paintCard(g, card, [isMine ? 206 : 154, (isMine ? 160 : 140) + away, 60, 86]);
  });
  if (!contractOf(view)) paintCard(g, view.turnUp, [180, 146, 60, 86]);
  if (view.shown !== null) paintCard(g, view.shown, SIDE_CARD);
  const last = view.tricks.at(match.showsLastTrick ? -2 : -1);
  if (last)
    [last.lead, last.reply].forEach((card, index) => paintCard(g, card, [320 + index * 42, 168, 40, 58]));

  const hand = handOf(match, view);
  for (const { card, box, isLegal } of hand) {
    if (isLegal) fillBox(g, [box[0] - 2, box[1] - 2, box[2] + 4, box[3] + 5], COLORS.amber, 8);
    paintCard(g, card, box);
    if (!isLegal && hand.some((each) => each.isLegal)) fillBox(g, box, '#0e3d3180', 6);
  }
  return slid < 1;
}

/** While there is bidding it moves up, to leave room for two rows of bids. */
export function statusBox(view: View | null): Box {
  return view && !contractOf(view) ? [20, 254, 380, 40] : [20, 270, 380, 44];
}

function bidButtons(match: Match, view: View): Widget[] {
  const bids =
    match.canMove && !contractOf(view) ? legalMoves(view).toSorted((a, b) => (a || 9) - (b || 9)) : [];
  return bids.map((bid, index) => {
    const box: Box =
      bids.length === 2
        ? [60 + index * 154, 330, 146, 46]
        : [20 + (index % 3) * 128, 296 + Math.floor(index / 3) * 52, 124, 48];
    const text = bid === PASS ? 'Pass' : `${bids.length === 2 ? 'Take ' : ''}${CONTRACTS[bid]} ×${bid}`;
    return button(text, box, () => match.move(bid), { size: 14, look: bid === PASS ? 'plain' : 'primary' });
  });
}

export function dealWidgets(match: Match, view: View): Widget[] {
  const small = { size: 12, color: PALE };
  const spoken = (text: string, box: Box): Widget => label(text, box, { look: 'bare' });
  const { cards } = resultOf(view);
  const last = view.tricks.at(match.showsLastTrick ? -2 : -1);
  const played = middleOf(match, view).map(([, card]) => cardName(card));
  const playing = [
    label('Not in play', [10, 232, 78, 16], small),
    spoken(view.shown === null ? '' : cardName(view.shown), SIDE_CARD),
    spoken(played.length > 0 ? `On the table: ${played.join(', ')}` : '', [154, 140, 112, 106]),
    label(last ? 'Last trick' : '', [320, 232, 82, 16], small),
    spoken(last ? `${cardName(last.lead)}, ${cardName(last.reply)}` : '', [320, 168, 82, 58]),
    label(
      `Card points: you ${cards[view.seat - 1]}, they ${cards[otherSeat(view.seat) - 1]}`,
      [20, 366, 380, 18],
      small,
    ),
    label(bonusLine(match, view.bonuses), [14, 250, 392, 18], { size: 13, color: COLORS.amber }),
  ];
  const bidding = [
    label('Turned up', [160, 238, 100, 16], small),
    spoken(cardName(view.turnUp), [180, 146, 60, 86]),
  ];
  return [
    label(contractLine(match, view), [20, 112, 380, 22], { size: 15, bold: true }),
    ...(contractOf(view) ? playing : bidding),
    ...bidButtons(match, view),
    ...handOf(match, view).map(({ card, box, isLegal }) =>
      button(cardName(card), box, () => match.move(card), { look: 'bare', disabled: !isLegal }),
    ),
  ];
}
