// The instructions, a pause and the end of a game. None moves, so a panel that shows one costs nothing.

import { COLORS, fillBox } from '../../../applet/look.ts';
import { label, type Label } from '../../../applet/widgets.ts';
import { ASTEROID_SIZES } from '../rules/asteroids.ts';
import { SAUCER_KINDS } from '../rules/enemies.ts';
import { FIELD } from '../rules/field.ts';
import { paintAsteroid, paintFlame, paintSaucer, paintShip, paintShot } from './figures.ts';
import { flare, placed } from './glow.ts';
import { FIELD_TOP } from './layout.ts';
import { paintHeading } from './lettering.ts';

const TABLE_TOP = 232;
const TABLE = [
  ...ASTEROID_SIZES.map(({ points }, size) => ({
    name: `${['Large', 'Medium', 'Small'][size]} asteroid`,
    points,
    scale: [0.66, 0.85, 1][size],
    paint: (g: CanvasRenderingContext2D) => paintAsteroid(g, size, size + 3),
  })),
  ...SAUCER_KINDS.map(({ points }, kind) => ({
    name: `${['Green', 'Amber', 'Red'][kind]} saucer`,
    points,
    scale: 1.15,
    paint: (g: CanvasRenderingContext2D) => paintSaucer(g, kind),
  })),
];
const columnMiddle = (column: number): number => 50 + column * 60;

const KEY_HELP = 'Q W or ← → turn · O or ↑ thrusts\nP or X fires · Space or ↓ shields · Enter pauses';

function paintLarge(g: CanvasRenderingContext2D, pose: readonly number[], paint: () => void): void {
  const [x, y, degrees, scale] = pose;
  placed(g, x, y, degrees, () => {
    g.scale(scale, scale);
    paint();
  });
}

/** A ship mid-attack, large enough to be made out from across a room. */
function paintPoster(g: CanvasRenderingContext2D): void {
  g.globalAlpha = 0.5;
  placed(g, 70, 70, 0, () => flare(g, 260, '#233fa8', '#233fa8'));
  placed(g, 340, 170, 0, () => flare(g, 240, '#6a2596', '#6a2596'));
  g.globalAlpha = 1;
  paintLarge(g, [328, 156, 20, 1.55], () => paintAsteroid(g, 0, 1));
  paintLarge(g, [250, 200, 0, 1.3], () => paintAsteroid(g, 2, 5));
  paintLarge(g, [258, 122, 0, 1.2], () => paintAsteroid(g, 2, 8));
  placed(g, 284, 160, 0, () => flare(g, 46, '#ff9a4d'));
  paintLarge(g, [92, 176, 85, 2.5], () => {
    paintFlame(g, 0.2);
    paintShip(g);
  });
  for (const x of [168, 214, 260])
    paintLarge(g, [x, 176 - (x - 92) * 0.087, 85, 1.6], () => paintShot(g, 0, 12, '#ffd98a'));
}

export function paintInstructions(g: CanvasRenderingContext2D): void {
  paintPoster(g);
  paintHeading(g, 'ROIDS', 26, 68, COLORS.amber);
  fillBox(g, [12, TABLE_TOP, FIELD - 24, 80], '#060814a0', 12);
  TABLE.forEach(({ scale, paint }, column) =>
    paintLarge(g, [columnMiddle(column), TABLE_TOP + 30, 0, scale], () => paint(g)),
  );
}

export function instructionLabels(): Label[] {
  const top = FIELD_TOP + TABLE_TOP;
  return [
    ...TABLE.flatMap(({ name, points }, column) => [
      label(name, [columnMiddle(column) - 30, top, 60, 54], { look: 'bare' }),
      label(`${points}`, [columnMiddle(column) - 30, top + 55, 60, 20], { size: 15, bold: true }),
    ]),
    label(KEY_HELP, [12, top + 90, FIELD - 24, 44], { size: 15 }),
    label('Blue rings recharge the shield. An extra ship every 10,000.', [12, top + 138, FIELD - 24, 20], {
      size: 12,
      color: COLORS.muted,
    }),
  ];
}

/** Dims the field, under a heading. */
export function paintCurtain(g: CanvasRenderingContext2D, heading: string, color: string): void {
  fillBox(g, [0, 0, FIELD, FIELD], '#060814c0', 0);
  paintHeading(g, heading, 104, 40, color);
}

export function gameOverLabels(score: number, best: number, isRecord: boolean): Label[] {
  return [
    label(`${score}`, [20, FIELD_TOP + 180, FIELD - 40, 64], { size: 56, bold: true }),
    label(isRecord ? 'A new best score!' : `Best score ${best}`, [20, FIELD_TOP + 250, FIELD - 40, 30], {
      size: 20,
      bold: isRecord,
      color: isRecord ? COLORS.amber : COLORS.muted,
    }),
  ];
}
