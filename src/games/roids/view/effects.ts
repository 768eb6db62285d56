import { COLORS, easeOut, fillText } from '../../../applet/look.ts';
import { Sprite, SpriteManager } from '../../../applet/sprite.ts';
import { Random } from '../../../maths/random.ts';
import { ASTEROID_SIZES } from '../rules/asteroids.ts';
import type { GameEvent } from '../rules/events.ts';
import { MIDDLE, type Point } from '../rules/field.ts';
import { ASTEROID_COLORS, SAUCER_COLORS, SHIELD_COLOR, SHIP_COLOR } from './figures.ts';
import { flare, glowLines, glowRing } from './glow.ts';

/** Paints an effect when `share` of its life has passed. */
type Look = (g: CanvasRenderingContext2D, share: number) => void;

class Effect extends Sprite {
  private age = 0;

  constructor(
    private readonly manager: EffectManager,
    { x, y }: Point,
    private readonly ticks: number,
    private readonly look: Look,
  ) {
    super(x, y);
  }

  override update(): void {
    if (++this.age >= this.ticks) this.manager.remove(this);
  }

  override paint(g: CanvasRenderingContext2D): void {
    this.look(g, (this.age + this.manager.progress()) / this.ticks);
  }
}

/** A flash, a shock wave, and sparks that slow as they cool. */
function explosion(reach: number, color: string, random: Random): Look {
  const sparks = Array.from({ length: Math.round(8 + reach / 4) }, () => {
    const [angle, range] = [random.between(0, 2 * Math.PI), reach * random.between(0.35, 1.25)];
    return [range * Math.cos(angle), range * Math.sin(angle)];
  });
  return (g, share) => {
    const [head, left] = [easeOut(share), 1 - share];
    const tail = Math.max(head - 0.22 * left, 0);
    g.globalAlpha = Math.min(1.6 * left ** 2, 1);
    flare(g, reach * (0.8 + 0.5 * head), '#ff8a3c');
    g.globalAlpha = 0.7 * left ** 4;
    glowRing(g, reach * head, color, 1);
    g.globalAlpha = left;
    const streaks = sparks.map(([x, y]) => [x * tail, y * tail, x * head, y * head]);
    glowLines(g, streaks.slice(0, streaks.length / 2), 1, color, 1.2);
    glowLines(g, streaks.slice(streaks.length / 2), 1, COLORS.amber, 0.9);
  };
}

function ripple(from: number, to: number, color: string): Look {
  return (g, share) => {
    g.globalAlpha = 1 - share;
    glowRing(g, from + (to - from) * easeOut(share), color);
  };
}

function caption(text: string, size: number, color: string): Look {
  return (g, share) => {
    g.globalAlpha = Math.min(2.5 * (1 - share), 1);
    fillText(g, text, [-150, -30 - 14 * share, 300, 40], { size, color, bold: true });
  };
}

/** Turns the game's events into explosions, ripples and captions, which the rules never hear of. */
export class EffectManager extends SpriteManager {
  private readonly random = new Random(0);

  /** `progress` gives the share of the present tick that has passed. */
  constructor(readonly progress: () => number) {
    super();
  }

  showLevel(level: number): void {
    this.spawn({ x: MIDDLE.x, y: 130 }, 24, caption(`Level ${level}`, 28, COLORS.ink));
  }

  show(event: GameEvent): void {
    switch (event.type) {
      case 'asteroid-hit':
      case 'saucer-hit': {
        const isRock = event.type === 'asteroid-hit';
        const color = (isRock ? ASTEROID_COLORS : SAUCER_COLORS)[event.rank];
        const reach = isRock ? 26 + 1.4 * ASTEROID_SIZES[event.rank].radius : 60;
        this.spawn(event.at, 12, explosion(reach, color, this.random));
        if (event.points > 0) this.spawn(event.at, 14, caption(`${event.points}`, 12, COLORS.ink));
        break;
      }
      case 'ship-lost':
        this.spawn(event.at, 21, explosion(105, SHIP_COLOR, this.random));
        break;
      case 'ship-came':
        this.spawn(event.at, 8, ripple(55, 12, SHIP_COLOR));
        break;
      case 'deflected':
        this.spawn(event.at, 5, ripple(15, 28, SHIELD_COLOR));
        break;
      case 'power-up':
        this.spawn(event.at, 7, ripple(10, 36, SHIELD_COLOR));
        this.spawn(event.at, 16, caption('Shield up', 12, COLORS.ink));
        break;
      case 'extra-life':
        this.spawn({ x: MIDDLE.x, y: 90 }, 28, caption('Extra ship', 22, SHIP_COLOR));
        break;
      default:
    }
  }

  private spawn(at: Point, ticks: number, look: Look): void {
    this.add(new Effect(this, at, ticks, look));
  }
}
