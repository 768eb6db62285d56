import { cosDegrees, sinDegrees } from '../../maths/trigonometry.ts';
import { boxOf, intoFrame, sideOf, type Box, type Patch, type Point } from './plane.ts';

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** By piece: takes a point of its plane to the sheet. */
  readonly moves: readonly ((point: Point) => Point)[];
}

const GAP = 4;
const TURNS = Array.from({ length: 30 }, (_, i): Point => [cosDegrees(6 * i), sinDegrees(6 * i)]);

/** The short side of the least paper, shaped like A4 on its side, that holds so much. */
export function paperFor({ width, height }: { width: number; height: number }): number {
  return Math.max(width / Math.SQRT2, height);
}

/** Turns each piece to take the least paper, and sets them in rows, the tallest first. */
export function arrange(pieces: readonly (readonly Patch[])[]): Sheet {
  const turned = pieces.map(bestTurn);
  const tallestFirst = turned.map((_, piece) => piece).sort((a, b) => turned[b].height - turned[a].height);
  const area = turned.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);

  const inRows = (limit: number): Sheet => {
    const moves: ((point: Point) => Point)[] = [];
    const rows: { top: number; used: number }[] = [];
    let bottom = 0;
    for (const piece of tallestFirst) {
      const { turn, box, width, height } = turned[piece];
      let row = rows.find(({ used }) => used + width <= limit);
      if (!row) {
        rows.push((row = { top: bottom, used: 0 }));
        bottom += height + GAP;
      }
      const { top, used } = row;
      // The sheet's y runs down, so this flip is what keeps the net from being mirrored.
      moves[piece] = (point) => {
        const [x, y] = turn(point);
        return [used + x - box.left, top + box.top - y];
      };
      row.used += width + GAP;
    }
    return { width: Math.max(...rows.map(({ used }) => used)) - GAP, height: bottom - GAP, moves };
  };
  return [1, 1.1, 1.2, 1.35, 1.5, 1.8]
    .map((stretch) => inRows(stretch * Math.sqrt(area)))
    .reduce((best, next) => (paperFor(next) < paperFor(best) ? next : best));
}

interface Turned {
  readonly turn: (point: Point) => Point;
  readonly box: Box;
  readonly width: number;
  readonly height: number;
}

function bestTurn(patches: readonly Patch[]): Turned {
  const points = patches.flatMap(({ outline }) => outline);
  const [a, b] = sideOf(patches[0].outline, 0);
  const level = intoFrame(a, b);
  // A net that stands square to the page is worth a little paper.
  const cost = (it: Turned, i: number): number =>
    (paperFor(it) + Math.sqrt(it.width * it.height)) * (i % 5 === 0 ? 0.96 : 1);
  const choices = TURNS.map((towards): Turned => {
    const tilt = intoFrame([0, 0], towards);
    const turn = (point: Point): Point => tilt(level(point));
    const box = boxOf(points.map(turn));
    return { turn, box, width: box.right - box.left, height: box.top - box.bottom };
  });
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))];
}
