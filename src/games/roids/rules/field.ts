// The field wraps both ways. Lengths are in its pixels, times in ticks, and angles in degrees clockwise from up.

import { cosDegrees, sinDegrees } from '../../../maths/trigonometry.ts';

export const FIELD = 400;
export const TICK_MS = 72;

export interface Point {
  x: number;
  y: number;
}

export interface Body extends Point {
  vx: number;
  vy: number;
  readonly radius: number;
  /** How many times it has moved. */
  age: number;
}

export const MIDDLE: Readonly<Point> = { x: FIELD / 2, y: FIELD / 2 };

export function wrap(coordinate: number): number {
  return ((coordinate % FIELD) + FIELD) % FIELD;
}

/** A difference of coordinates, taken the short way round. */
function shortWay(difference: number): number {
  return difference - FIELD * Math.round(difference / FIELD);
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(shortWay(a.x - b.x), shortWay(a.y - b.y));
}

export function ahead({ x, y }: Point, heading: number, reach: number): Point {
  return { x: wrap(x + reach * sinDegrees(heading)), y: wrap(y - reach * cosDegrees(heading)) };
}

export function launch({ x, y }: Point, heading: number, speed: number, radius: number): Body {
  return { x, y, vx: speed * sinDegrees(heading), vy: -speed * cosDegrees(heading), radius, age: 0 };
}

export function move(body: Body): void {
  body.x = wrap(body.x + body.vx);
  body.y = wrap(body.y + body.vy);
  body.age++;
}

/** Where a body was when `share` of its last move was done. */
export function during({ x, y, vx, vy }: Body, share: number): Point {
  return { x: wrap(x - vx * (1 - share)), y: wrap(y - vy * (1 - share)) };
}

/** The share of their last move at which two bodies first touched, or null if they did not. */
export function firstTouch(a: Body, b: Body): number | null {
  const [vx, vy] = [a.vx - b.vx, a.vy - b.vy];
  const speedSquared = vx * vx + vy * vy;
  const reach = a.radius + b.radius;
  // Nothing limits the ship's speed. Over a short leg, only the nearest copy of `b` can be met.
  const legs = Math.floor(length(vx, vy) / (FIELD / 4)) + 1;
  for (let leg = 0; leg < legs; leg++) {
    const start = leg / legs;
    const x = shortWay(a.x - b.x - vx * (1 - start));
    const y = shortWay(a.y - b.y - vy * (1 - start));
    const gap = x * x + y * y - reach * reach;
    if (gap <= 0) return start;
    const closing = -(x * vx + y * vy);
    const discriminant = closing * closing - speedSquared * gap;
    if (closing <= 0 || discriminant < 0) continue;
    const wait = (closing - Math.sqrt(discriminant)) / speedSquared;
    if (wait <= 1 / legs) return start + wait;
  }
  return null;
}

/** Which of `targets` a body met first in its last move, and when. */
export function firstHit<Target extends Body>(
  body: Body,
  targets: readonly Target[],
): { target: Target; share: number } | null {
  let first = null;
  for (const target of targets) {
    const share = firstTouch(body, target);
    if (share !== null && (!first || share < first.share)) first = { target, share };
  }
  return first;
}

/** Bounces a body off a far heavier one that it touched at `share`. Says whether they were closing. */
export function bounce(body: Body, obstacle: Body, share: number): boolean {
  const [from, centre] = [during(body, share), during(obstacle, share)];
  const [x, y] = [shortWay(from.x - centre.x), shortWay(from.y - centre.y)];
  const closing = (obstacle.vx - body.vx) * x + (obstacle.vy - body.vy) * y;
  if (closing <= 0) return false;
  // A little less than the 2 of a perfect bounce, or a crowd of rocks would whip the ship ever faster.
  const kick = (1.6 * closing) / (x * x + y * y);
  body.vx += kick * x;
  body.vy += kick * y;
  body.x = wrap(from.x + body.vx * (1 - share));
  body.y = wrap(from.y + body.vy * (1 - share));
  return true;
}
