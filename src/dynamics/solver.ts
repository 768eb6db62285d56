import { Solver, type ContactEquation, type World as Physics } from 'cannon-es';
import { MOST_POINTS } from '../collision/patch.ts';
import type { SolidBody } from './body.ts';
import { isAwake } from './islands.ts';
import { pullJoint } from './joint.ts';
import * as Saved from './manifold.ts';
import { SLOP } from './narrow-phase.ts';
import { sweepContacts, warmStart, type Softness } from './passes.ts';
import { writeContact, writeGive } from './prepare.ts';
import { bounce, writeRebounds } from './rebound.ts';
import * as Row from './rows.ts';

/** Short substeps with one sweep each hold a stack better than many sweeps of one long step. */
const SUBSTEPS = 4;
/** Small things fall their own size sooner, so below this radius they get more substeps, up to a limit. */
const SMALL_RADIUS = 0.1;
const MOST_SUBSTEPS = 16;
/** The contact spring: radians of its swing per substep. */
const STIFFNESS = Math.PI / 2;
/** Its damping ratio. Much more, and the spring is slow enough to feed a short tower's rocking instead of calming it. */
const DAMPING = 4;
/** In metres a second. */
const FASTEST_PUSH = 3;
const LANDING_SWEEPS = 4;

/** In place of cannon-es's solver: warm-started impulses in substeps, over our manifolds and its constraints. */
export class SubstepSolver extends Solver {
  /** The ground comes last. */
  bodies: readonly SolidBody[] = [];
  private motion = new Float64Array(0);
  private gives = new Float64Array(0);
  private rows = new Float64Array(0);
  private readonly landings: number[] = [];

  constructor(private readonly holding: readonly Saved.Manifold[]) {
    super();
  }

  override solve(dt: number, { gravity }: Physics): number {
    this.readBodies();
    const end = this.readContacts(-gravity.y, dt);
    const { rows, motion, gives } = this;
    const substeps = this.substepsNeeded();
    const h = dt / substeps;
    const firm = STIFFNESS * (2 * DAMPING + STIFFNESS);
    const pushing: Softness = {
      rate: 1 / h,
      push: STIFFNESS / (2 * DAMPING + STIFFNESS) / h,
      fastest: FASTEST_PUSH,
      firmness: firm / (1 + firm),
    };
    // Once the bodies have moved, a sweep with no push takes back the speed that pushing out gave them.
    const relaxing: Softness = { rate: 1 / h, push: 0, fastest: 0, firmness: 1 };
    for (let substep = 0; substep < substeps; substep++) {
      this.accelerate(h);
      warmStart(rows, end, motion);
      for (const equation of this.equations) pullJoint(equation as ContactEquation, motion, gives, h);
      this.sweep(end, pushing, false);
      this.advance(h);
      this.sweep(end, relaxing, true);
    }
    this.writeContacts();
    bounce(rows, this.landings, motion);
    this.writeBodies(dt);
    return substeps;
  }

  private sweep(end: number, softness: Softness, withFriction: boolean): void {
    const { rows, motion } = this;
    // A face that lands flat must meet at all its corners at once, or it would leave spinning.
    for (const contact of this.landings) {
      const sweeps = rows[contact + Row.POINT_COUNT] > 1 ? LANDING_SWEEPS : 0;
      for (let sweep = 0; sweep < sweeps; sweep++)
        sweepContacts(rows, contact, contact + 1, motion, softness, false);
    }
    sweepContacts(rows, 0, end, motion, softness, withFriction);
  }

  private substepsNeeded(): number {
    let radius = SMALL_RADIUS;
    for (const { solved, massShape } of this.bodies)
      if (solved) radius = Math.min(radius, massShape.outerRadius);
    return Math.min(Math.round(SUBSTEPS * Math.sqrt(SMALL_RADIUS / radius)), MOST_SUBSTEPS);
  }

  private readBodies(): void {
    const { bodies } = this;
    if (this.motion.length < bodies.length * Row.MOTION_SIZE) {
      this.motion = new Float64Array(bodies.length * 2 * Row.MOTION_SIZE);
      this.gives = new Float64Array(bodies.length * 2 * Row.GIVE_SIZE);
    }
    for (const { a, b, pushesA, pushesB } of this.holding) {
      a.solved ||= pushesA && !a.asleep;
      b.solved ||= pushesB && !b.asleep;
    }
    for (const { bi } of this.equations) (bi as SolidBody).solved = true;
    const { motion } = this;
    motion.fill(0, 0, bodies.length * Row.MOTION_SIZE);
    for (const body of bodies) {
      const { velocity, angularVelocity } = body;
      const at = body.index * Row.MOTION_SIZE;
      motion[at] = velocity.x;
      motion[at + 1] = velocity.y;
      motion[at + 2] = velocity.z;
      motion[at + Row.SPIN] = angularVelocity.x;
      motion[at + Row.SPIN + 1] = angularVelocity.y;
      motion[at + Row.SPIN + 2] = angularVelocity.z;
      if (body.solved) writeGive(this.gives, body);
    }
  }

  private readContacts(gravity: number, dt: number): number {
    const needed = this.holding.length * (Row.CONTACT_SIZE + MOST_POINTS * Row.POINT_SIZE);
    if (this.rows.length < needed) this.rows = new Float64Array(Math.ceil(needed * 1.5));
    const { rows, landings } = this;
    landings.length = 0;
    let contact = 0;
    for (const manifold of this.holding) {
      writeContact(rows, contact, manifold, this.gives);
      if (manifold.bounciness > 0 && writeRebounds(rows, contact, manifold, this.motion, gravity, dt))
        landings.push(contact);
      contact = Row.nextContact(rows, contact);
    }
    return contact;
  }

  private accelerate(h: number): void {
    const { motion } = this;
    for (const body of this.bodies) {
      if (!isAwake(body)) continue;
      const at = body.index * Row.MOTION_SIZE;
      motion[at] += body.force.x * body.invMass * h;
      motion[at + 1] += body.force.y * body.invMass * h;
      motion[at + 2] += body.force.z * body.invMass * h;
    }
  }

  private advance(h: number): void {
    const { motion } = this;
    for (let at = 0; at < this.bodies.length * Row.MOTION_SIZE; at += Row.MOTION_SIZE) {
      for (let k = at; k < at + Row.MOVED; k++) motion[k + Row.MOVED] += motion[k] * h;
    }
  }

  /** Keeps the impulses for the next step, and calls off the rebound of each point that did not get there. */
  private writeContacts(): void {
    const { rows, motion } = this;
    let contact = 0;
    for (const { numbers, count, b } of this.holding) {
      let touching = false;
      for (let index = 0; index < count; index++) {
        const point = contact + Row.CONTACT_SIZE + index * Row.POINT_SIZE;
        const touches =
          rows[point + Row.FELT] > 0 ||
          rows[point + Row.GAP] + Row.parting(rows, contact, point, motion, Row.MOVED) <
            (SLOP / 4) * b.massShape.outerRadius;
        // A blow is no guide to the next step, as a load is.
        const load = rows[point + Row.REBOUND] > 0 ? 0 : rows[point + Row.IMPULSE];
        numbers[Saved.POINTS + index * Saved.POINT_SIZE + Saved.IMPULSE] = load;
        // The bounce may take back what this step gave, but it may not pull.
        rows[point + Row.IMPULSE] = rows[point + Row.FELT];
        if (!touches) rows[point + Row.REBOUND] = 0;
        touching ||= touches;
      }
      for (let k = 0; k < 4; k++) numbers[Saved.FRICTION + k] = rows[contact + Row.FRICTION + k];
      numbers[Saved.TOUCHING] = Number(touching);
      contact = Row.nextContact(rows, contact);
    }
  }

  private writeBodies(dt: number): void {
    const { motion } = this;
    for (const body of this.bodies) {
      if (!body.solved) continue;
      const at = body.index * Row.MOTION_SIZE;
      body.velocity.set(motion[at], motion[at + 1], motion[at + 2]);
      body.angularVelocity.set(motion[at + Row.SPIN], motion[at + Row.SPIN + 1], motion[at + Row.SPIN + 2]);
      body.move.fromArray(motion, at + Row.MOVED);
      body.meanSpin.fromArray(motion, at + Row.TURNED).divideScalar(dt);
    }
  }
}
