import { COLORS, easeOut, fillBox, fillText, type Box } from '../../applet/look.ts';
import { Sprite } from '../../applet/sprite.ts';
import { BLANK, columnOf, rowOf, SIDE, type Board } from './rules/board.ts';

const TRAY: Box = [12, 80, 376, 376];
const RIM = 10;
const GAP = 6;
const TILE = (TRAY[2] - 2 * RIM - (SIDE - 1) * GAP) / SIDE;
const THICKNESS = 5;

const SLIDE_MS = 150;
const MIX_MS = 550;
const BLUSH_MS = 380;
const CHEER_MS = 420;
const CHEER_STAGGER_MS = 70;

/** The top and the bottom of a tile's face, and its side. */
const GREY = ['#e3e7ee', '#b7bfcd', '#7c8699'];
const BLUE = ['#62aeff', '#2a72e0', '#1a4796'];
const RED = ['#ff6a5c', '#dc2a2a', '#8f1a1e'];

export function cellBox(cell: number): Box {
  const [left, top] = TRAY;
  return [left + RIM + columnOf(cell) * (TILE + GAP), top + RIM + rowOf(cell) * (TILE + GAP), TILE, TILE];
}

/** From 0 up to 1 and back, as a share goes from 0 to 1. */
const swell = (share: number): number => (share > 0 && share < 1 ? Math.sin(share * Math.PI) : 0);

class Tile extends Sprite {
  colors: readonly string[];
  /** From 0 to 1: gold and lifted for a win, and coral for a wrong click. */
  glow = 0;
  blush = 0;
  private glide = { fromX: 0, fromY: 0, start: -Infinity, ms: 1 };

  constructor(
    readonly number: number,
    public cell: number,
  ) {
    super();
    this.colors = number === BLANK ? BLUE : GREY;
  }

  /** It sets off from where it is seen, so that quick moves never make it jump. */
  glideTo(cell: number, now: number, ms: number): void {
    this.pose(now);
    this.glide = { fromX: this.x, fromY: this.y, start: now, ms };
    this.cell = cell;
  }

  pose(now: number): void {
    const { fromX, fromY, start, ms } = this.glide;
    const [x, y] = cellBox(this.cell);
    const share = easeOut((now - start) / ms);
    this.x = fromX + (x - fromX) * share;
    this.y = fromY + (y - fromY) * share - 7 * this.glow;
  }

  override paint(g: CanvasRenderingContext2D): void {
    const [light, shade, side] = this.colors;
    const face: Box = [0, 0, TILE, TILE - THICKNESS];
    const sheen = g.createLinearGradient(0, 0, 0, TILE);
    sheen.addColorStop(0, light);
    sheen.addColorStop(1, shade);
    fillBox(g, [0, THICKNESS, TILE, TILE - THICKNESS], side, 12);
    fillBox(g, face, sheen, 12);
    if (this.number === BLANK) {
      fillBox(g, [TILE / 2 - 13, face[3] / 2 - 13, 26, 26], '#ffffff38', 13);
      return;
    }
    g.globalAlpha = 0.85 * Math.max(this.glow, this.blush);
    fillBox(g, face, this.blush > 0 ? COLORS.coral : COLORS.amber, 12);
    g.globalAlpha = 1;
    fillText(g, String(this.number), face, { size: 42, bold: true, color: COLORS.background });
    if (this.cell === this.number) fillBox(g, [TILE / 2 - 12, face[3] - 12, 24, 4], '#149484', 2);
  }
}

/** The tray and its tiles, which glide after the board as it changes. Times are the applet's. */
export class Tiles {
  /** By number, so that the blank is painted first and the others slide over it. */
  private readonly tiles: Tile[];
  private wrong = { number: BLANK, start: -Infinity };
  private cheerStart = -Infinity;
  private restsAt = -Infinity;

  constructor(board: Board) {
    this.tiles = board.map((_, number) => new Tile(number, board.indexOf(number)));
  }

  /** Returns how many tiles set off. */
  follow(board: Board, now: number): number {
    const moved = this.tiles.filter(({ number, cell }) => board[cell] !== number);
    const ms = moved.length > 2 ? MIX_MS : SLIDE_MS;
    for (const tile of moved) tile.glideTo(board.indexOf(tile.number), now, ms);
    if (moved.length > 0) this.moveUntil(now + ms);
    return moved.length;
  }

  blush(number: number, now: number): void {
    this.wrong = { number, start: now };
    this.moveUntil(now + BLUSH_MS);
  }

  /** Sends a golden wave across the board, once the last tile has landed. */
  cheer(now: number): void {
    this.cheerStart = now + SLIDE_MS;
    this.moveUntil(this.cheerStart + 2 * (SIDE - 1) * CHEER_STAGGER_MS + CHEER_MS);
  }

  isMoving(now: number): boolean {
    return now < this.restsAt;
  }

  paint(g: CanvasRenderingContext2D, now: number, isRetracing: boolean): void {
    fillBox(g, TRAY, COLORS.raised, 20);
    fillBox(g, [TRAY[0] + 3, TRAY[1] + 3, TRAY[2] - 6, TRAY[3] - 6], COLORS.well, 17);
    this.tiles[BLANK].colors = isRetracing ? RED : BLUE;
    const blush = swell((now - this.wrong.start) / BLUSH_MS);
    for (const tile of this.tiles) {
      const waveArrives = this.cheerStart + (rowOf(tile.cell) + columnOf(tile.cell)) * CHEER_STAGGER_MS;
      tile.glow = swell((now - waveArrives) / CHEER_MS);
      tile.blush = tile.number === this.wrong.number ? blush : 0;
      tile.pose(now);
      g.save();
      g.translate(tile.x, tile.y);
      tile.paint(g);
      g.restore();
    }
  }

  private moveUntil(time: number): void {
    this.restsAt = Math.max(this.restsAt, time);
  }
}
