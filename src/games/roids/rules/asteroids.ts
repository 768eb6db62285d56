import type { Random } from '../../../maths/random.ts';
import { ahead, launch, move, type Body, type Point } from './field.ts';

/** From large to small. Each flies at between `speed` and twice that. */
export const ASTEROID_SIZES = [
  { radius: 30, points: 30, speed: 1 },
  { radius: 15, points: 60, speed: 1.6 },
  { radius: 7, points: 90, speed: 2.2 },
] as const;

const MOST_AT_START = 6;

export interface Asteroid extends Body {
  /** An index into `ASTEROID_SIZES`. */
  readonly size: number;
  /** Picks its outline and its spin, which are only for show. */
  readonly shape: number;
}

export class AsteroidManager {
  all: Asteroid[] = [];

  constructor(private readonly random: Random) {}

  /** Scatters a level's large asteroids, well away from the ship. */
  startLevel(level: number, ship: Point): void {
    const { random } = this;
    this.all = Array.from({ length: Math.min(Math.floor(level / 2) + 1, MOST_AT_START) }, () =>
      this.create(0, ahead(ship, random.between(0, 360), random.between(140, 200)), random.between(0, 360)),
    );
  }

  update(): void {
    this.all.forEach(move);
  }

  shatter(asteroid: Asteroid): void {
    this.all = this.all.filter((other) => other !== asteroid);
    const size = asteroid.size + 1;
    if (size === ASTEROID_SIZES.length) return;
    const heading = this.random.between(0, 360);
    for (const way of [heading, heading + this.random.between(110, 250)])
      this.all.push(this.create(size, ahead(asteroid, way, asteroid.radius / 3), way));
  }

  private create(size: number, at: Point, heading: number): Asteroid {
    const { radius, speed } = ASTEROID_SIZES[size];
    const body = launch(at, heading, this.random.between(speed, 2 * speed), radius);
    return { ...body, size, shape: this.random.below(1000) };
  }
}
