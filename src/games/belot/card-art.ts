import { fillBox, font, type Box } from '../../applet/look.ts';
import { JACK, KING, QUEEN, rankOf, suitOf, type Card } from './rules/cards.ts';

const RANKS = ['8', '9', '10', 'J', 'Q', 'K', 'A'];
/** Four colours, so that the suits can be told apart from across the room. */
const INKS = ['#1d7a4a', '#d9640f', '#d02a3c', '#1c2540'];
/** Clubs, diamonds, hearts and spades, each 20 across about its middle. */
const PIPS = [
  'M0-10a4.8 4.8 0 1 1-.01 0M-5.2-2.6a4.8 4.8 0 1 1-.01 0M5.2-2.6a4.8 4.8 0 1 1-.01 0M-2-2H2L1 3Q1 8 4 10H-4Q-1 8-1 3Z',
  'M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z',
  'M0 10C-3 5-10 1-10-4A5.2 5.2 0 0 1 0-5A5.2 5.2 0 0 1 10-4C10 1 3 5 0 10Z',
  'M0-10C3-5 9.5-2 9.5 2.5A4.4 4.4 0 0 1 1 4Q1.5 8.5 4 10H-4Q-1.5 8.5-1 4A4.4 4.4 0 0 1-9.5 2.5C-9.5-2-3-5 0-10Z',
];
/** A court card's headgear, above its pip. */
const HATS: Readonly<Record<number, string>> = {
  [JACK]: 'M-10 4Q-9-4 1-4Q6-9 12-8Q8-5 8-1L10 4Z',
  [QUEEN]: 'M-9 4-11-3Q-6 2-4-4Q-2 0 0-7Q2 0 4-4Q6 2 11-3L9 4Z',
  [KING]: 'M-11 4-12-6-6-1 0-8 6-1 12-6 11 4Z',
};

function stamp(g: CanvasRenderingContext2D, outline: string, x: number, y: number, scale: number): void {
  g.save();
  g.transform(scale, 0, 0, scale, x, y);
  g.fill(new Path2D(outline));
  g.restore();
}

/** Paints a card, or with null its back, in a box about 5 wide to 7 high. */
export function paintCard(
  g: CanvasRenderingContext2D,
  card: Card | null,
  [left, top, width, height]: Box,
): void {
  g.save();
  g.transform(width / 50, 0, 0, height / 72, left, top);
  fillBox(g, [0, 2, 50, 72], '#00000047', 6);
  fillBox(g, [0, 0, 50, 72], '#fbf8f0', 6);
  if (card === null) {
    fillBox(g, [3.5, 3.5, 43, 65], '#b8433a', 4);
    g.fillStyle = '#f6b73c';
    stamp(g, PIPS[1], 25, 36, 1.5);
  } else {
    const [pip, hat] = [PIPS[suitOf(card) - 1], HATS[rankOf(card)]];
    g.fillStyle = INKS[suitOf(card) - 1];
    Object.assign(g, { font: font(20, true), textAlign: 'left', textBaseline: 'alphabetic' });
    g.fillText(RANKS[rankOf(card)], 5, 21, 25);
    stamp(g, pip, 39, 13, 0.6);
    stamp(g, pip, 25, hat ? 54 : 48, hat ? 1.2 : 1.5);
    g.fillStyle = '#d99a1c';
    if (hat) stamp(g, hat, 25, 35, 1.05);
  }
  g.restore();
}
