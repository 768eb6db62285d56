// cannon-es's solver, with each contact's numbers set by our rules before it runs.

import {
  Body,
  GSSolver,
  type ContactEquation,
  type FrictionEquation,
  type World as CannonWorld,
} from 'cannon-es';
import type { World } from '../world/world.ts';
import { isPushed, type InterestBroadphase, type Pair } from './pairs.ts';
import { warnOfBouncer, warnOfMasses, warnOfShapes, warnOfWeightlessness } from './warnings.ts';

/** For each kilogram, times a step squared. Its default is in N/m, into which a heavy body sinks. */
const STIFFNESS = 100;
/** It sees only corners that overlap, so a body that sank less would keep losing one, and rock. */
const RESTING_STIFFNESS = 5;
/** Its default: about how many steps an overlap takes to go. */
const RELAXATION = 3;
/** An approach slower than this many steps of falling is a rest, and does not bounce. */
const SLOWEST_BOUNCE_STEPS = 3;

/** The contacts of one pair, and two friction equations for each. */
export interface Manifold extends Pair {
  readonly contacts: ContactEquation[];
  readonly frictions: FrictionEquation[];
}

export class RuledSolver extends GSSolver {
  override iterations = 20;
  /** It is in newton seconds, so any other value would stop early for light bodies. */
  override tolerance = 0;
  /** Those of the last step. */
  manifolds: Manifold[] = [];

  constructor(
    private readonly world: World,
    private readonly broadphase: InterestBroadphase,
  ) {
    super();
  }

  override solve(dt: number, cannon: CannonWorld): number {
    const byPair = new Map<Pair, Manifold>();
    cannon.contacts.forEach((contact, index) => {
      const pair = this.broadphase.pairOf(contact.bi, contact.bj);
      const manifold = byPair.get(pair) ?? { ...pair, contacts: [], frictions: [] };
      byPair.set(pair, manifold);
      manifold.contacts.push(contact);
      manifold.frictions.push(cannon.frictionEquations[2 * index], cannon.frictionEquations[2 * index + 1]);
    });
    this.manifolds = [...byPair.values()];
    for (const manifold of this.manifolds) this.applyRules(manifold, dt);
    return super.solve(dt, cannon);
  }

  private applyRules({ a, b, aHears, bHears, contacts, frictions }: Manifold, dt: number): void {
    const surface = a?.object ?? this.world.ground ?? b.object;
    const friction = Math.min(surface.friction, b.object.friction);
    const bounciness = surface.bounciness * b.object.bounciness;
    const gravity = Math.max(a?.gravity ?? 0, b.gravity);
    const equations = [...contacts, ...frictions];
    let inverseMass = 0;
    for (const [body, hears, other] of [
      [a, aHears, b],
      [b, bHears, a],
    ] as const) {
      if (!body) continue;
      if (isPushed(body, hears, other)) inverseMass += body.invMass;
      else if (body.isRigid) makeImmovable(body, equations);
      if (hears && other && body.object.responseTo(other.object) === 'bounce')
        warnOfBouncer(body.object, other.object);
    }
    if (inverseMass === 0) {
      for (const equation of equations) equation.minForce = equation.maxForce = 0;
      return;
    }
    if (a && gravity > 0 && isPushed(a, aHears, b) && isPushed(b, bHears, a)) warnOfMasses(a, b);
    if (gravity === 0 && friction > 0) warnOfWeightlessness(b.object);
    warnOfShapes(a, b, contacts);

    const massPerStepSquared = 1 / (inverseMass * dt * dt);
    for (const contact of contacts) {
      const isBlow = contact.getImpactVelocityAlongNormal() > SLOWEST_BOUNCE_STEPS * gravity * dt;
      contact.restitution = isBlow ? bounciness : 0;
      contact.maxForce = Infinity;
      contact.setSpookParams((isBlow ? STIFFNESS : RESTING_STIFFNESS) * massPerStepSquared, RELAXATION, dt);
    }
    // Its own bound is the force mu m g at every point, which its solver takes for an impulse.
    const bound = (friction * gravity * dt) / (inverseMass * contacts.length);
    for (const equation of frictions) {
      [equation.minForce, equation.maxForce] = [-bound, bound];
      equation.setSpookParams(STIFFNESS * massPerStepSquared, RELAXATION, dt);
    }
  }
}

/** Puts a kinematic stand-in in its place, since cannon-es has no contact that pushes only one way. */
function makeImmovable(body: Body, equations: readonly (ContactEquation | FrictionEquation)[]): void {
  const { position, velocity, angularVelocity } = body;
  const standIn = new Body({ type: Body.KINEMATIC, position, velocity, angularVelocity });
  standIn.index = body.index;
  for (const equation of equations) equation[equation.bi === body ? 'bi' : 'bj'] = standIn;
}
