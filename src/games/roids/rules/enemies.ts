import type { Random } from '../../../maths/random.ts';
import type { Announce } from './events.ts';
import { FIELD, launch, move, wrap, type Body, type Point } from './field.ts';

/** The dearer a saucer, the smaller, faster and more trigger-happy. */
export const SAUCER_KINDS = [
  { radius: 16, points: 500, speed: 2.5, fireChance: 0.04 },
  { radius: 13, points: 750, speed: 3.2, fireChance: 0.06 },
  { radius: 10, points: 1000, speed: 4, fireChance: 0.09 },
] as const;

const ARRIVAL_CHANCE = 0.005;
const SWERVE_CHANCE = 0.05;
const SHOT_SPEED = 8;
const SHOT_TICKS = 26;

export interface Saucer extends Body {
  /** An index into `SAUCER_KINDS`. */
  readonly kind: number;
}

/** A saucer crosses the field once, and leaves. */
export function ticksLeft({ vx, age }: Saucer): number {
  return FIELD / Math.abs(vx) - age;
}

/** Looks after the saucers and their shots. */
export class EnemyManager {
  saucers: Saucer[] = [];
  shots: Body[] = [];

  constructor(
    private readonly random: Random,
    private readonly announce: Announce,
  ) {}

  update(ship: Point): void {
    this.saucers = this.saucers.filter((saucer) => ticksLeft(saucer) > 0);
    this.shots = this.shots.filter(({ age }) => age < SHOT_TICKS);
    if (this.random.next() < ARRIVAL_CHANCE) this.summon(ship);
    for (const saucer of this.saucers) this.fly(saucer);
    this.shots.forEach(move);
  }

  /** Takes away a saucer or a shot. */
  remove(body: Body): void {
    this.saucers = this.saucers.filter((other) => other !== body);
    this.shots = this.shots.filter((other) => other !== body);
  }

  private summon(ship: Point): void {
    const { random } = this;
    const kind = random.below(SAUCER_KINDS.length);
    const { radius, speed } = SAUCER_KINDS[kind];
    // Never level with the ship, which may be at the edge.
    const at = { x: 0, y: wrap(ship.y + random.between(80, FIELD - 80)) };
    this.saucers.push({ ...launch(at, random.next() < 0.5 ? 90 : 270, speed, radius), kind });
    this.announce({ type: 'saucer-came' });
  }

  private fly(saucer: Saucer): void {
    const { random } = this;
    const { speed, fireChance } = SAUCER_KINDS[saucer.kind];
    if (random.next() < SWERVE_CHANCE) saucer.vy = (random.below(3) - 1) * speed * 0.7;
    if (random.next() < fireChance) {
      this.shots.push(launch(saucer, random.between(0, 360), SHOT_SPEED, 2));
      this.announce({ type: 'saucer-shot' });
    }
    move(saucer);
  }
}
