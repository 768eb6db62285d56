import { MOST_POINTS } from '../collision/patch.ts';
import { isInterested, decidesInCode } from '../world/interest.ts';
import type { ObjectClass } from '../world/object-class.ts';
import type { Ground } from '../world/rules.ts';
import type { SolidBody } from './body.ts';

// Where things lie in a manifold's numbers. All of them affect later steps, and so are saved.
export const COUNT = 0;
/** From a to b, in a's frame. With no points, it is the axis that last kept them apart, or zero. */
export const NORMAL = 1;
/** b's position and rotation, in a's frame, when the points were found; and how far apart a point could then be. */
export const OFFSET = 4;
export const TURN = 7;
export const REACH = 11;
/** The last step's friction impulse on b, as a world vector, and its twist about the normal. */
export const FRICTION = 12;
export const TWIST = 15;
export const TOUCHING = 16;
export const POINTS = 17;
/** Per point: where it is on a and on b, each in that body's frame, and its last impulse. */
export const POINT_SIZE = 7;
export const IMPULSE = 6;
const MANIFOLD_SIZE = POINTS + MOST_POINTS * POINT_SIZE;

/** What is known of two bodies that are near each other. b is the smaller. */
export class Manifold {
  readonly numbers = new Float64Array(MANIFOLD_SIZE);
  /** Whether the broad phase has found the pair in this step. */
  found = false;
  hearsA = false;
  hearsB = false;
  /** Interest is one-sided: only a body that is `solid` towards the other is pushed. */
  pushesA = false;
  pushesB = false;
  friction = 0;
  bounciness = 0;
  private classA: ObjectClass | null = null;
  private classB: ObjectClass | null = null;

  constructor(
    public a: SolidBody,
    public b: SolidBody,
  ) {}

  get count(): number {
    return this.numbers[COUNT];
  }

  /** Whether it has points at which something may be pushed. */
  get holds(): boolean {
    return this.count > 0 && (this.pushesA || this.pushesB);
  }

  /** Makes it ready for another pair. */
  reuseFor(a: SolidBody, b: SolidBody): this {
    this.a = a;
    this.b = b;
    this.classA = this.classB = null;
    this.numbers.fill(0);
    return this;
  }

  /** Has the points found afresh, but keeps their impulses, so that a stack does not flinch. */
  forgetShape(): void {
    this.numbers[REACH] = 0;
  }

  readSettings(ground: Ground | null): void {
    const [a, b] = [this.a.object, this.b.object];
    const surface = a ?? ground;
    if (!b || !surface) return;
    this.friction = Math.min(surface.friction, b.friction);
    this.bounciness = surface.bounciness * b.bounciness;
    if (!a) {
      this.hearsA = this.hearsB = this.pushesA = false;
      this.pushesB = true;
    } else if (a.objectClass !== this.classA || b.objectClass !== this.classB) {
      this.hearsA = isInterested(a, b);
      this.hearsB = isInterested(b, a);
      this.pushesA = this.hearsA && a.responseTo(b) === 'solid';
      this.pushesB = this.hearsB && b.responseTo(a) === 'solid';
      // A rule in code may answer differently in every step.
      const isAsked =
        decidesInCode(a.objectClass, b.objectClass) || decidesInCode(b.objectClass, a.objectClass);
      this.classA = isAsked ? null : a.objectClass;
      this.classB = b.objectClass;
    }
  }
}
