import { COLORS, fillBox, fillText } from '../../../applet/look.ts';
import type { GameManager } from '../rules/game.ts';
import { MOST_SHIELD } from '../rules/ship.ts';
import { paintShip, SHIELD_COLOR } from './figures.ts';
import { placed } from './glow.ts';

const MOST_SHIPS_SHOWN = 4;
const GAUGE_WIDTH = 76;

function paintCaption(g: CanvasRenderingContext2D, text: string, left: number): void {
  fillText(g, text, [left, 5, 100, 12], { size: 10, color: COLORS.muted, align: 'left' });
}

function paintFigure(g: CanvasRenderingContext2D, figure: number, left: number, color: string): void {
  fillText(g, `${figure}`, [left, 18, 76, 24], { size: 22, bold: true, color, align: 'left' });
}

export function paintBestScore(g: CanvasRenderingContext2D, best: number): void {
  paintCaption(g, 'BEST SCORE', 12);
  paintFigure(g, best, 12, COLORS.amber);
}

export function paintScoreBar(g: CanvasRenderingContext2D, { score, level, player }: GameManager): void {
  paintCaption(g, 'SCORE', 12);
  paintFigure(g, score, 12, COLORS.amber);
  paintCaption(g, 'LEVEL', 96);
  paintFigure(g, level, 96, COLORS.ink);

  paintCaption(g, 'SHIPS', 144);
  const crowded = player.lives > MOST_SHIPS_SHOWN;
  for (let index = 0; index < (crowded ? 1 : player.lives); index++)
    placed(g, 150 + index * 16, 31, 0, () => {
      g.scale(0.68, 0.68);
      paintShip(g);
    });
  if (crowded) paintFigure(g, player.lives, 162, COLORS.ink);

  paintCaption(g, `SHIELD ${player.shield}`, 220);
  fillBox(g, [220, 25, GAUGE_WIDTH, 10], COLORS.well, 5);
  const color = player.shield > 25 ? SHIELD_COLOR : COLORS.coral;
  fillBox(g, [220, 25, (GAUGE_WIDTH * player.shield) / MOST_SHIELD, 10], color, 5);
}
