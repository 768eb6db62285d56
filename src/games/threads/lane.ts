import { COLORS, fillBox, fillText, type Box } from '../../applet/look.ts';
import { HISTORY_MS, type History } from './rules/history.ts';

const SPIKE_WIDTH = 2.5;

/** A loop's last seconds, with `now` at the right: a spike for each update, and a low bar while it sleeps. */
export function paintLane(
  g: CanvasRenderingContext2D,
  box: Box,
  { runs, updates }: History,
  now: number,
  color: string,
): void {
  const [left, top, width, height] = box;
  const xAt = (time: number): number =>
    left + width * Math.min(Math.max(1 - (now - time) / HISTORY_MS, 0), 1);
  for (const { from, to } of runs) paintSleep(g, xAt(from), xAt(to), top + height, color);
  for (const time of updates) if (time >= now - HISTORY_MS) paintSpike(g, xAt(time), top, height, color);
}

export function paintLegend(g: CanvasRenderingContext2D, left: number, top: number): void {
  const style = { size: 15, align: 'left', color: COLORS.muted } as const;
  paintSpike(g, left + 2, top, 18, COLORS.ink);
  fillText(g, 'updates', [left + 12, top, 76, 18], style);
  paintSleep(g, left + 96, left + 122, top + 12, COLORS.ink);
  fillText(g, 'sleeps', [left + 130, top, 70, 18], style);
  fillText(g, `Each lane shows ${HISTORY_MS / 1000} seconds`, [left + 210, top, 226, 18], {
    ...style,
    align: 'right',
  });
}

function paintSpike(
  g: CanvasRenderingContext2D,
  x: number,
  top: number,
  height: number,
  color: string,
): void {
  fillBox(g, [x - SPIKE_WIDTH / 2, top, SPIKE_WIDTH, height], color, 1);
}

function paintSleep(
  g: CanvasRenderingContext2D,
  from: number,
  to: number,
  floor: number,
  color: string,
): void {
  g.globalAlpha = 0.4;
  fillBox(g, [from, floor - 6, to - from, 6], color, 0);
  g.globalAlpha = 1;
}
