import { Narrowphase, type Body, type World as Physics } from 'cannon-es';
import type { Ground } from '../world/rules.ts';
import type { SolidBody } from './body.ts';
import type { Islands } from './islands.ts';
import { Manifold } from './manifold.ts';
import { updateManifold } from './narrow-phase.ts';

/**
 * In place of cannon-es's narrow phase. It keeps manifolds from step to step instead of making equations, and lists
 * them by id, so that the result does not depend on the order in which the pairs were found.
 */
export class Contacts extends Narrowphase {
  bodies: readonly SolidBody[] = [];
  ground: Ground | null = null;
  /** Those that the solver has to deal with in this step. */
  readonly holding: Manifold[] = [];
  tested = 0;
  private readonly spare: Manifold[] = [];

  constructor(
    physics: Physics,
    private readonly islands: Islands,
  ) {
    super(physics);
  }

  override getContacts(larger: Body[], smaller: Body[], { dt, gravity }: Physics): void {
    const { bodies, holding, islands } = this;
    this.tested = larger.length;
    for (let pair = 0; pair < larger.length; pair++) {
      this.manifoldOf(larger[pair] as SolidBody, smaller[pair] as SolidBody).found = true;
    }
    for (const { manifolds } of bodies) this.update(manifolds, dt, -gravity.y * dt * dt);
    islands.wakeMarked(bodies);

    let count = 0;
    for (const { manifolds } of bodies) {
      for (const manifold of manifolds) {
        const { a, b } = manifold;
        if (manifold.count === 0 || ((a.asleep || !a.isRigid) && (b.asleep || !b.isRigid))) continue;
        manifold.readSettings(this.ground);
        if (manifold.holds) holding[count++] = manifold;
      }
    }
    holding.length = count;
  }

  manifoldOf(a: SolidBody, b: SolidBody): Manifold {
    const { manifolds } = b;
    let place = 0;
    while (place < manifolds.length && manifolds[place].a.objectId < a.objectId) place++;
    if (place < manifolds.length && manifolds[place].a === a) return manifolds[place];
    const manifold = this.spare.pop()?.reuseFor(a, b) ?? new Manifold(a, b);
    for (let later = manifolds.length; later > place; later--) manifolds[later] = manifolds[later - 1];
    return (manifolds[place] = manifold);
  }

  private update(manifolds: Manifold[], dt: number, fall: number): void {
    let kept = 0;
    for (const manifold of manifolds) {
      const { a, b, found } = manifold;
      const isActive = a.active || b.active;
      const wasNear = manifold.count > 0;
      manifold.found = false;
      if (found) updateManifold(manifold, dt, fall);
      if (found || !isActive) manifolds[kept++] = manifold;
      else this.spare.push(manifold);
      if (!isActive || !(a.asleep || b.asleep) || !(wasNear || manifold.count > 0)) continue;
      // A sleeper wakes when something comes to push it, and when what it lay on moves off.
      manifold.readSettings(this.ground);
      if (manifold.pushesA) this.islands.mark(a);
      if (manifold.pushesB) this.islands.mark(b);
    }
    if (kept < manifolds.length) manifolds.length = kept;
  }
}
