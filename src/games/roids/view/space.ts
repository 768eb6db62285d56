import { Random } from '../../../maths/random.ts';
import { during, FIELD, type Body } from '../rules/field.ts';
import { ticksLeft } from '../rules/enemies.ts';
import type { GameManager } from '../rules/game.ts';
import { POWER_UP_TICKS } from '../rules/power-ups.ts';
import { paintAsteroid, paintFlame, paintPowerUp, paintSaucer } from './figures.ts';
import { paintShield, paintShip, paintShot } from './figures.ts';
import { placed } from './glow.ts';

/** How far a flame or a halo reaches beyond a body's radius. */
const OVERHANG = 22;
const FADE_TICKS = 4;

const sky = new Random(7);
const STARS = Array.from({ length: 90 }, () => ({
  x: sky.between(0, FIELD),
  y: sky.between(0, FIELD),
  side: sky.between(0.6, 1.5),
  color: ['#39436a', '#566390', '#93a0c8'][sky.below(3)],
}));

export function paintStars(g: CanvasRenderingContext2D): void {
  g.fillStyle = '#060814';
  g.fillRect(0, 0, FIELD, FIELD);
  for (const { x, y, side, color } of STARS) {
    g.fillStyle = color;
    g.fillRect(x, y, side, side);
  }
}

/** Where to paint something so that what hangs over one edge shows at the other. */
function copiesOf(coordinate: number, reach: number): number[] {
  if (coordinate < reach) return [coordinate, coordinate + FIELD];
  return coordinate > FIELD - reach ? [coordinate, coordinate - FIELD] : [coordinate];
}

function fade(ticks: number): number {
  return Math.min(Math.max(ticks / FADE_TICKS, 0), 1);
}

/** Paints the game as it was when `progress` of its last tick was done. */
export function paintBodies(g: CanvasRenderingContext2D, game: GameManager, progress: number): void {
  const show = (body: Body, degrees: number, paint: (time: number) => void): void => {
    // What has not yet moved has no last move to be part of the way through.
    const at = body.age === 0 ? body : during(body, progress);
    for (const x of copiesOf(at.x, body.radius + OVERHANG))
      for (const y of copiesOf(at.y, body.radius + OVERHANG))
        placed(g, x, y, degrees, () => paint(body.age + progress - 1));
  };
  const showShot = (shot: Body, color: string): void =>
    show(shot, 0, (time) => {
      const tail = Math.min(time, 0.5);
      paintShot(g, -shot.vx * tail, -shot.vy * tail, color);
    });

  for (const rock of game.asteroids.all) {
    const spin = ((rock.shape % 7) - 3.5) * (rock.size + 1) * 0.6;
    show(rock, rock.shape + spin * (rock.age + progress), () => paintAsteroid(g, rock.size, rock.shape));
  }
  for (const powerUp of game.powerUps.all)
    show(powerUp, 0, (time) => {
      g.globalAlpha = fade((POWER_UP_TICKS - time) / 8);
      paintPowerUp(g, time);
    });
  for (const saucer of game.enemies.saucers)
    show(saucer, 0, (time) => {
      g.globalAlpha = fade(Math.min(time, ticksLeft(saucer) + 1 - progress));
      paintSaucer(g, saucer.kind);
    });
  for (const shot of game.enemies.shots) showShot(shot, '#ff5468');
  for (const shot of game.player.shots) showShot(shot, '#ffd98a');
  const { ship } = game.player;
  if (!ship) return;
  show(ship, ship.heading - ship.turned * (1 - progress), (time) => {
    if (ship.thrusting) paintFlame(g, time);
    paintShip(g);
    if (ship.shielded) paintShield(g, time);
  });
}
