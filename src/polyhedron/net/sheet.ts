import { cosDegrees, sinDegrees } from '../../maths/trigonometry.ts';
import { boxOf, EMPTY_BOX, intoFrame, sideOf, type Box, type Patch, type Point } from './plane.ts';

type Move = (point: Point) => Point;

/** In millimetres. */
export interface Paper {
  readonly width: number;
  readonly height: number;
}

export interface Sheet extends Paper {
  /** By piece: takes a point of its plane to the sheet. Pieces on other sheets have none. */
  readonly moves: readonly Move[];
}

/** A piece at one angle. */
export interface Turned extends Paper {
  readonly turn: Move;
  readonly box: Box;
}

const GAP = 4;
const TILTS = Array.from({ length: 30 }, (_, i) => intoFrame([0, 0], [cosDegrees(6 * i), sinDegrees(6 * i)]));

/** The short side of the least paper, shaped like A4 on its side, that holds so much. */
export function paperFor({ width, height }: Paper): number {
  return Math.max(width / Math.SQRT2, height);
}

export function fitsOn(paper: Paper, { width, height }: Paper): boolean {
  return width <= paper.width && height <= paper.height;
}

/** Turns each piece to take the least paper, and sets them all on one sheet. */
export function arrange(pieces: readonly (readonly Patch[])[]): Sheet {
  const turned = pieces.map((piece) => bestTurn(piece, null));
  const area = turned.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  return [1, 1.1, 1.2, 1.35, 1.5, 1.8]
    .flatMap((stretch) => inRows(turned, { width: stretch * Math.sqrt(area), height: Infinity }))
    .reduce((best, next) => (paperFor(next) < paperFor(best) ? next : best));
}

/** Shares the pieces out among sheets no larger than `paper`. Each must fit on one, at some turn. */
export function paginate(pieces: readonly (readonly Patch[])[], paper: Paper): Sheet[] {
  return inRows(
    pieces.map((piece) => bestTurn(piece, paper)),
    paper,
  );
}

/** Every angle at which a piece that starts with this patch may be set. */
export function turnsOf({ outline }: Patch): Turned[] {
  const level = intoFrame(...sideOf(outline, 0));
  return TILTS.map((tilt) => widen({ turn: (point) => tilt(level(point)), box: EMPTY_BOX }, outline));
}

/** The same piece with more in it. */
export function widen({ turn, box: before }: Pick<Turned, 'turn' | 'box'>, points: readonly Point[]): Turned {
  const box = boxOf(points, before, turn);
  return { turn, box, width: box.right - box.left, height: box.top - box.bottom };
}

/** The tallest go first, each into the first row that has room. */
function inRows(turned: readonly Turned[], paper: Paper): Sheet[] {
  const tallestFirst = turned.map((_, piece) => piece).sort((a, b) => turned[b].height - turned[a].height);
  const sheets: { width: number; height: number; moves: Move[] }[] = [];
  const rows: { sheet: (typeof sheets)[number]; top: number; used: number }[] = [];
  for (const piece of tallestFirst) {
    const { turn, box, width, height } = turned[piece];
    let row = rows.find(({ used }) => used + width <= paper.width);
    if (!row) {
      let sheet = sheets.find((it) => it.height + GAP + height <= paper.height);
      if (!sheet) sheets.push((sheet = { width: 0, height: -GAP, moves: [] }));
      rows.push((row = { sheet, top: sheet.height + GAP, used: 0 }));
      sheet.height += GAP + height;
    }
    const { sheet, top, used } = row;
    // The sheet's y runs down, so this flip is what keeps the net from being mirrored.
    sheet.moves[piece] = (point) => {
      const [x, y] = turn(point);
      return [used + x - box.left, top + box.top - y];
    };
    sheet.width = Math.max(sheet.width, used + width);
    row.used += width + GAP;
  }
  return sheets;
}

function bestTurn(patches: readonly Patch[], paper: Paper | null): Turned {
  const points = patches.flatMap(({ outline }) => outline);
  const choices = turnsOf(patches[0]).map((turned) => widen(turned, points));
  const costs = choices.map((it, i) => {
    if (paper && !fitsOn(paper, it)) return Infinity;
    // A net that stands square to the page is worth a little paper.
    return (paperFor(it) + Math.sqrt(it.width * it.height)) * (i % 5 === 0 ? 0.96 : 1);
  });
  return choices[costs.indexOf(Math.min(...costs))];
}
