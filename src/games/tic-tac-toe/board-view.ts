import { COLORS, easeOut, fillBox, type Box } from '../../applet/look.ts';
import { positionOf, winningLines, type Board, type Line, type Mark } from './rules/board.ts';

const LEFT = 20;
const TOP = 88;
const CELL = 120;
const GRID_RED = '#e5383b';
const GRID_WIDTH = 7;
const POP_MS = 240;
const STRIKE_MS = 320;

export function squareBox(square: number): Box {
  const { row, column } = positionOf(square);
  return [LEFT + column * CELL + 8, TOP + row * CELL + 8, CELL - 16, CELL - 16];
}

function centreOf(square: number): [number, number] {
  const [left, top, width, height] = squareBox(square);
  return [left + width / 2, top + height / 2];
}

/** Grows from 0, a little past 1, and back. */
function pop(share: number): number {
  return easeOut(share) + 0.2 * Math.sin(Math.PI * Math.min(share, 1));
}

/** Paints the board, and knows when each mark is to appear on it. */
export class BoardView {
  private readonly appearsAt: number[] = [];
  private lastAppearance = 0;

  constructor(private readonly images: Readonly<Record<Mark, HTMLImageElement>>) {}

  reveal(square: number, time: number): void {
    this.appearsAt[square] = time;
    this.lastAppearance = Math.max(this.lastAppearance, time);
  }

  /** Returns whether anything is still moving. */
  paint(g: CanvasRenderingContext2D, board: Board, now: number): boolean {
    paintGrid(g);
    const lines = winningLines(board);
    const winners = lines.flat();
    const strike = (now - this.lastAppearance - POP_MS) / STRIKE_MS;
    board.forEach((mark, square) => {
      const age = now - this.appearsAt[square];
      if (!mark || age <= 0) return;
      const size = CELL * 0.92 * pop(age / POP_MS);
      const [x, y] = centreOf(square);
      g.globalAlpha = lines.length === 0 || winners.includes(square) ? 1 : 1 - 0.6 * easeOut(strike);
      g.drawImage(this.images[mark], x - size / 2, y - size / 2, size, size);
    });
    g.globalAlpha = 1;
    if (strike > 0) for (const line of lines) paintStrike(g, line, easeOut(strike));
    return board.some(Boolean) && strike < (lines.length > 0 ? 1 : 0);
  }
}

function paintGrid(g: CanvasRenderingContext2D): void {
  fillBox(g, [LEFT - 4, TOP - 4, 3 * CELL + 8, 3 * CELL + 8], COLORS.well, 16);
  const length = 3 * CELL - 16;
  for (const offset of [CELL - GRID_WIDTH / 2, 2 * CELL - GRID_WIDTH / 2]) {
    fillBox(g, [LEFT + offset, TOP + 8, GRID_WIDTH, length], GRID_RED);
    fillBox(g, [LEFT + 8, TOP + offset, length, GRID_WIDTH], GRID_RED);
  }
}

function paintStrike(g: CanvasRenderingContext2D, [first, , last]: Line, share: number): void {
  const [fromX, fromY] = centreOf(first);
  const [toX, toY] = centreOf(last);
  const along = (t: number): [number, number] => [fromX + (toX - fromX) * t, fromY + (toY - fromY) * t];
  // It runs on past the centres, so as to cross the end marks whole.
  const overhang = 0.18;
  g.beginPath();
  g.moveTo(...along(-overhang));
  g.lineTo(...along(share * (1 + 2 * overhang) - overhang));
  g.lineCap = 'round';
  g.strokeStyle = COLORS.well;
  g.lineWidth = 15;
  g.stroke();
  g.strokeStyle = COLORS.ink;
  g.lineWidth = 9;
  g.stroke();
}
