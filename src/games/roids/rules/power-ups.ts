import type { Random } from '../../../maths/random.ts';
import { firstTouch, launch, move, type Body, type Point } from './field.ts';

export const POWER_UP_TICKS = 200;
const RADIUS = 10;

/** Looks after the shield charges that drift out of wrecks. */
export class PowerUpManager {
  all: Body[] = [];

  constructor(private readonly random: Random) {}

  maybeDrop(at: Point, chance: number): void {
    if (this.random.next() < chance) this.all.push(launch(at, this.random.between(0, 360), 1, RADIUS));
  }

  update(): void {
    this.all = this.all.filter(({ age }) => age < POWER_UP_TICKS);
    this.all.forEach(move);
  }

  /** Takes away those that the ship touched, and returns them. */
  collect(ship: Body): Body[] {
    const touched = this.all.filter((powerUp) => firstTouch(ship, powerUp) !== null);
    this.all = this.all.filter((powerUp) => !touched.includes(powerUp));
    return touched;
  }
}
