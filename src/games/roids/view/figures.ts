// Each thing in the game, painted at the origin and pointing up.

import { COLORS } from '../../../applet/look.ts';
import { Random } from '../../../maths/random.ts';
import { ASTEROID_SIZES } from '../rules/asteroids.ts';
import { SAUCER_KINDS } from '../rules/enemies.ts';
import { flare, glow, glowLines, glowRing, trace, type Line } from './glow.ts';

export const SHIP_COLOR = COLORS.teal;
export const SHIELD_COLOR = COLORS.blue;
export const ASTEROID_COLORS = ['#8f9dff', '#b48cff', '#f08ce0'] as const;
export const SAUCER_COLORS = ['#8fe36b', COLORS.amber, '#ff6b7d'] as const;

const HULL: Line = [0, -12, 8, 9, 3, 5.5, -3, 5.5, -8, 9, 0, -12];

/** For a radius of 1: a dish, a spinning top and a dart. */
const SAUCERS: readonly (readonly Line[])[] = [
  [
    [-1.1, 0.1, -0.5, -0.25, 0.5, -0.25, 1.1, 0.1, 0.5, 0.5, -0.5, 0.5, -1.1, 0.1, 1.1, 0.1],
    [-0.42, -0.25, -0.25, -0.65, 0.25, -0.65, 0.42, -0.25],
  ],
  [
    [-1.15, 0, -0.4, -0.4, 0, -0.9, 0.4, -0.4, 1.15, 0, 0.4, 0.45, -0.4, 0.45, -1.15, 0, 1.15, 0],
    [-0.7, 0.85, -0.4, 0.45],
    [0.7, 0.85, 0.4, 0.45],
  ],
  [
    [-1.1, 0, 0, -0.6, 1.1, 0, 0, 0.6, -1.1, 0],
    [-0.9, -0.7, -1.1, 0, -0.9, 0.7],
    [0.9, -0.7, 1.1, 0, 0.9, 0.7],
    [-0.15, 0, 0.15, 0],
  ],
];

/** For a radius of 1. Facets run from every third corner to a peak near the middle. */
const ROCKS = Array.from({ length: 12 }, (_, index) => {
  const random = new Random(index);
  const corners = Array.from({ length: 11 }, (__, corner) => {
    const angle = ((corner + random.between(-0.3, 0.3)) / 11) * 2 * Math.PI;
    const reach = random.next() < 0.2 ? 0.76 : random.between(0.94, 1.1);
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  const peak = [random.between(-0.3, 0.3), random.between(-0.3, 0.3)];
  return {
    outline: corners.flat(),
    facets: corners.filter((__, corner) => corner % 3 === 0).map((corner) => [...corner, ...peak]),
  };
});

export function paintAsteroid(g: CanvasRenderingContext2D, size: number, shape: number): void {
  const { outline, facets } = ROCKS[shape % ROCKS.length];
  const { radius } = ASTEROID_SIZES[size];
  const color = ASTEROID_COLORS[size];
  g.beginPath();
  trace(g, outline, radius);
  g.closePath();
  g.fillStyle = '#151833';
  g.fill();
  glow(g, color);
  g.beginPath();
  for (const facet of facets) trace(g, facet, radius);
  g.strokeStyle = `${color}50`;
  g.lineWidth = 0.8;
  g.stroke();
}

export function paintSaucer(g: CanvasRenderingContext2D, kind: number): void {
  glowLines(g, SAUCERS[kind], SAUCER_KINDS[kind].radius, SAUCER_COLORS[kind], 1.2);
}

export function paintShip(g: CanvasRenderingContext2D): void {
  glowLines(g, [HULL], 1, SHIP_COLOR);
  g.fillStyle = `${SHIP_COLOR}38`;
  g.fill();
}

/** `time` is in ticks, and makes it flicker. */
export function paintFlame(g: CanvasRenderingContext2D, time: number): void {
  const tip = 21 + 3 * Math.sin(time * 7) + 2 * Math.sin(time * 17);
  glowLines(g, [[-3.5, 8, 0, tip, 3.5, 8]], 1, '#ff7a3c', 1.6);
  glowLines(g, [[0, 8, 0, tip * 0.65]], 1, COLORS.amber, 2);
}

export function paintShield(g: CanvasRenderingContext2D, time: number): void {
  glowRing(g, 16 + Math.sin(time * 2), SHIELD_COLOR);
  g.fillStyle = `${SHIELD_COLOR}28`;
  g.fill();
}

/** Its tail points to (`x`, `y`). */
export function paintShot(g: CanvasRenderingContext2D, x: number, y: number, color: string): void {
  glowLines(g, [[0, 0, x, y]], 1, color, 1.3);
  flare(g, 7, color);
}

export function paintPowerUp(g: CanvasRenderingContext2D, time: number): void {
  glowRing(g, 8.5 + Math.sin(time * 0.6), SHIELD_COLOR, 1.2);
  glowLines(g, [[-4, 0, 4, 0, 0, 0, 0, -4, 0, 4]], 1, SHIELD_COLOR);
}
