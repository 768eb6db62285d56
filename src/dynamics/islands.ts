import type { SolidBody } from './body.ts';
import type { Manifold } from './manifold.ts';

const STILL_SECONDS = 0.5;
/** Still means slower than this share of the speed that a fall of about its own size would give it. */
const STILL_SHARE = 0.01;

/** Bodies that touch sleep and wake together: one that slept alone would be a wall to the rest. */
export class Islands {
  private readonly marked = new Set<number>();
  private parents = new Int32Array(0);
  private restless = new Uint8Array(0);

  /** Its island will wake at the next `wakeMarked`. */
  mark(body: SolidBody): void {
    if (body.asleep) this.marked.add(body.island);
  }

  wakeMarked(bodies: readonly SolidBody[]): void {
    if (this.marked.size === 0) return;
    for (const body of bodies) {
      if (!this.marked.has(body.island)) continue;
      body.island = -1;
      body.stillFor = 0;
    }
    this.marked.clear();
  }

  /** Puts to sleep each island whose bodies have all been still for long enough. */
  settle(
    bodies: readonly SolidBody[],
    holding: readonly Manifold[],
    gravity: number,
    dt: number,
    maySleep: boolean,
  ): void {
    if (this.parents.length < bodies.length) {
      this.parents = new Int32Array(bodies.length * 2);
      this.restless = new Uint8Array(bodies.length * 2);
    }
    const { parents, restless } = this;
    for (let index = 0; index < bodies.length; index++) parents[index] = index;
    restless.fill(0);
    for (const { a, b } of holding) {
      if (isAwake(a) && isAwake(b)) parents[this.rootOf(a.index)] = this.rootOf(b.index);
      // Whatever rides on a moving thing stays awake.
      else if (!a.isRigid && a.active) b.stillFor = 0;
      else if (!b.isRigid && b.active) a.stillFor = 0;
    }
    for (const body of bodies) {
      if (!isAwake(body)) continue;
      const radius = body.massShape.outerRadius;
      const speed =
        Math.max(body.velocity.length(), body.move.length() / dt) + body.angularVelocity.length() * radius;
      body.stillFor = speed <= STILL_SHARE * Math.sqrt(gravity * radius) ? body.stillFor + dt : 0;
      if (!maySleep || body.stillFor < STILL_SECONDS) restless[this.rootOf(body.index)] = 1;
    }
    for (const body of bodies) {
      if (!isAwake(body) || restless[this.rootOf(body.index)]) continue;
      body.island = bodies[this.rootOf(body.index)].objectId;
      body.velocity.setZero();
      body.angularVelocity.setZero();
    }
  }

  private rootOf(index: number): number {
    const { parents } = this;
    let root = index;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }
}

export function isAwake(body: SolidBody): boolean {
  return body.isRigid && !body.asleep;
}
