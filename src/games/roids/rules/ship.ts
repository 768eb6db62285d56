import { cosDegrees, sinDegrees } from '../../../maths/trigonometry.ts';
import type { Announce } from './events.ts';
import { ahead, distance, launch, MIDDLE, move, type Body } from './field.ts';

export type Control = 'left' | 'right' | 'thrust' | 'fire' | 'shield';

const TURN = 15;
const THRUST = 1;
const RADIUS = 8;
const NOSE = 11;
const FIRST_LIVES = 3;
const MOST_SHOTS = 5;
const SHOT_SPEED = 23;
const SHOT_TICKS = 14;
/** A held trigger repeats at the pace that keeps five shots in an even stream. */
const REPEAT_TICKS = 3;
const FIRST_SHIELD = 100;
const POWER_UP_SHIELD = 30;
export const MOST_SHIELD = 250;
const WRECK_TICKS = 22;
const CLEAR_RADIUS = 55;

export interface Ship extends Body {
  heading: number;
  /** The degrees that it turned in the last tick. */
  turned: number;
  thrusting: boolean;
  shielded: boolean;
}

function newShip(): Ship {
  return { ...launch(MIDDLE, 0, 0, RADIUS), heading: 0, turned: 0, thrusting: false, shielded: false };
}

/** Looks after the ship, its shots, its shield and its lives. */
export class ShipManager {
  /** Null from a crash until the next ship comes. */
  ship: Ship | null = newShip();
  shots: Body[] = [];
  /** The ship in flight is one of them. */
  lives = FIRST_LIVES;
  shield = FIRST_SHIELD;
  private repeatIn = 0;
  private wreckTicks = 0;

  constructor(private readonly announce: Announce) {}

  /** The last ship is lost, and its wreck has faded. */
  get finished(): boolean {
    return this.lives === 0 && this.wreckTicks === 0;
  }

  update(controls: ReadonlySet<Control>, dangers: readonly Body[]): void {
    this.shots = this.shots.filter(({ age }) => age < SHOT_TICKS);
    if (this.ship) {
      this.steer(this.ship, controls);
      this.workTrigger(this.ship, controls.has('fire'));
      move(this.ship);
    } else this.awaitReturn(dangers);
    this.shots.forEach(move);
  }

  removeShot(shot: Body): void {
    this.shots = this.shots.filter((other) => other !== shot);
  }

  chargeShield(): void {
    this.shield = Math.min(this.shield + POWER_UP_SHIELD, MOST_SHIELD);
  }

  crash(): void {
    this.ship = null;
    this.lives--;
    this.wreckTicks = WRECK_TICKS;
  }

  private steer(ship: Ship, controls: ReadonlySet<Control>): void {
    ship.turned = TURN * (Number(controls.has('right')) - Number(controls.has('left')));
    ship.heading = (ship.heading + ship.turned + 360) % 360;
    ship.thrusting = controls.has('thrust');
    if (ship.thrusting) {
      ship.vx += THRUST * sinDegrees(ship.heading);
      ship.vy -= THRUST * cosDegrees(ship.heading);
      this.announce({ type: 'thrust' });
    }
    ship.shielded = controls.has('shield') && this.shield > 0;
    if (ship.shielded) this.shield--;
  }

  private workTrigger(ship: Ship, pulled: boolean): void {
    this.repeatIn = pulled ? Math.max(this.repeatIn - 1, 0) : 0;
    if (!pulled || this.repeatIn > 0 || this.shots.length >= MOST_SHOTS) return;
    this.shots.push(launch(ahead(ship, ship.heading, NOSE), ship.heading, SHOT_SPEED, 1));
    this.repeatIn = REPEAT_TICKS;
    this.announce({ type: 'shot' });
  }

  private awaitReturn(dangers: readonly Body[]): void {
    this.wreckTicks = Math.max(this.wreckTicks - 1, 0);
    if (this.wreckTicks > 0 || this.lives === 0) return;
    if (dangers.some((danger) => distance(danger, MIDDLE) < CLEAR_RADIUS + danger.radius)) return;
    this.ship = newShip();
    this.shield = FIRST_SHIELD;
    this.announce({ type: 'ship-came', at: MIDDLE });
  }
}
