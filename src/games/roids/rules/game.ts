import { Random } from '../../../maths/random.ts';
import { ASTEROID_SIZES, AsteroidManager, type Asteroid } from './asteroids.ts';
import { EnemyManager, SAUCER_KINDS, type Saucer } from './enemies.ts';
import type { Announce, GameEvent } from './events.ts';
import { bounce, during, firstHit, MIDDLE, type Point } from './field.ts';
import { PowerUpManager } from './power-ups.ts';
import { ShipManager, type Control, type Ship } from './ship.ts';

const POINTS_PER_LIFE = 10_000;
const TICKS_BETWEEN_LEVELS = 20;
const ASTEROID_DROP_CHANCE = 0.08;

/** One game: it keeps the score and the level, and settles collisions between its managers' charges. */
export class GameManager {
  readonly player: ShipManager;
  readonly asteroids: AsteroidManager;
  readonly enemies: EnemyManager;
  readonly powerUps: PowerUpManager;
  score = 0;
  level = 1;
  private ticksCleared = 0;
  private events: GameEvent[] = [];
  private readonly announce: Announce = (event) => void this.events.push(event);

  /** A `harmless` game is the test drive: it has no saucers, no crashes and no score. */
  constructor(
    seed: number,
    readonly harmless = false,
  ) {
    this.player = new ShipManager(this.announce);
    this.asteroids = new AsteroidManager(new Random(seed, 1));
    this.enemies = new EnemyManager(new Random(seed, 2), this.announce);
    this.powerUps = new PowerUpManager(new Random(seed, 3));
    this.asteroids.startLevel(this.level, MIDDLE);
  }

  get over(): boolean {
    return this.player.finished;
  }

  /** Everything moves, and then collisions are sought along the whole of each move. */
  tick(controls: ReadonlySet<Control>): readonly GameEvent[] {
    const { player, enemies } = this;
    this.events = [];
    this.advanceLevel();
    this.asteroids.update();
    if (!this.harmless) enemies.update(player.ship ?? MIDDLE);
    this.powerUps.update();
    player.update(controls, [...this.targets(), ...enemies.shots]);
    this.landShots();
    if (player.ship) this.collectPowerUps(player.ship);
    if (player.ship) this.meetObstacles(player.ship);
    if (player.ship) this.takeFire(player.ship);
    return this.events;
  }

  private targets(): (Asteroid | Saucer)[] {
    return [...this.asteroids.all, ...this.enemies.saucers];
  }

  private advanceLevel(): void {
    if (this.asteroids.all.length > 0 || ++this.ticksCleared < TICKS_BETWEEN_LEVELS) return;
    this.ticksCleared = 0;
    if (!this.harmless) {
      this.level++;
      this.announce({ type: 'level' });
    }
    this.asteroids.startLevel(this.level, this.player.ship ?? MIDDLE);
  }

  private landShots(): void {
    for (const shot of this.player.shots) {
      const hit = firstHit(shot, this.targets());
      if (!hit) continue;
      this.player.removeShot(shot);
      this.destroy(hit.target);
    }
  }

  private collectPowerUps(ship: Ship): void {
    for (const { x, y } of this.powerUps.collect(ship)) {
      this.player.chargeShield();
      this.announce({ type: 'power-up', at: { x, y } });
    }
  }

  private meetObstacles(ship: Ship): void {
    const hit = firstHit(ship, this.targets());
    if (!hit) return;
    const at = during(ship, hit.share);
    if (ship.shielded || this.harmless) {
      if (bounce(ship, hit.target, hit.share)) this.announce({ type: 'deflected', at });
      return;
    }
    this.crash(at);
    this.destroy(hit.target);
  }

  private takeFire(ship: Ship): void {
    const hit = firstHit(ship, this.enemies.shots);
    if (!hit) return;
    const at = during(ship, hit.share);
    this.enemies.remove(hit.target);
    if (ship.shielded) this.announce({ type: 'deflected', at });
    else this.crash(at);
  }

  private crash(at: Point): void {
    this.player.crash();
    this.announce({ type: 'ship-lost', at });
  }

  private destroy(target: Asteroid | Saucer): void {
    const at = { x: target.x, y: target.y };
    if ('size' in target) {
      const points = this.harmless ? 0 : ASTEROID_SIZES[target.size].points;
      this.asteroids.shatter(target);
      this.powerUps.maybeDrop(at, ASTEROID_DROP_CHANCE);
      this.announce({ type: 'asteroid-hit', at, rank: target.size, points });
      this.award(points);
    } else {
      const { points } = SAUCER_KINDS[target.kind];
      this.enemies.remove(target);
      this.powerUps.maybeDrop(at, 1);
      this.announce({ type: 'saucer-hit', at, rank: target.kind, points });
      this.award(points);
    }
  }

  private award(points: number): void {
    const earnsLife = (this.score % POINTS_PER_LIFE) + points >= POINTS_PER_LIFE;
    this.score += points;
    if (!earnsLife) return;
    this.player.lives++;
    this.announce({ type: 'extra-life' });
  }
}
