import { contains, grown } from './look.ts';
import { idOf, type Button } from './widgets.ts';

/** A finger that has been lifted is taken to hover over its spot for so long. */
const HOVER_MS = 700;
/** How long a new button ignores it. Tapping on renews that, up to the longest. */
const MOMENT_MS = 500;
const LONGEST_MS = 3000;

interface Finger {
  readonly x: number;
  readonly y: number;
  liftedAt: number;
}

const placeOf = ({ label, box }: Button): string => `${label} at ${box}`;

/** Has a button that appears under a finger ignore it for a moment: that tap was meant for what was there before. */
export class SecondTaps {
  private readonly fingers = new Map<number, Finger>();
  private readonly shielded = new Map<string, { readonly since: number; until: number }>();
  private before: readonly Button[] = [];

  /** `buttons` gives those that can be pressed now. `wobble` is how far apart two taps on one spot may land. */
  constructor(
    private readonly buttons: () => readonly Button[],
    private readonly now: () => number,
    private readonly wobble: number,
  ) {}

  /** Call it whenever the buttons may have changed. */
  look(): void {
    const now = this.now();
    for (const [id, { liftedAt }] of this.fingers) if (now - liftedAt > HOVER_MS) this.fingers.delete(id);
    if (this.fingers.size === 0) return;
    const { before } = this;
    this.before = this.buttons();
    for (const button of this.before) {
      const id = idOf(button);
      // One that acts only while it is held decides nothing.
      if (!button.onPress || before.some((old) => idOf(old) === id || placeOf(old) === placeOf(button)))
        continue;
      const reach = grown(button.box, this.wobble, this.wobble);
      if ([...this.fingers.values()].some(({ x, y }) => contains(reach, x, y)))
        this.shielded.set(id, { since: now, until: now + MOMENT_MS });
    }
  }

  /** Notes a press, and returns whether the button under it should get it. */
  press(pointerId: number, x: number, y: number, under?: Button): boolean {
    const now = this.now();
    this.before = this.buttons();
    this.fingers.set(pointerId, { x, y, liftedAt: Infinity });
    const shield = under && this.shielded.get(idOf(under));
    if (shield && now < shield.until) {
      shield.until = Math.min(now + MOMENT_MS, shield.since + LONGEST_MS);
      return false;
    }
    // Whoever aims at another button has seen the change.
    if (under?.onPress) this.shielded.clear();
    return true;
  }

  lift(pointerId: number): void {
    const finger = this.fingers.get(pointerId);
    if (finger?.liftedAt === Infinity) finger.liftedAt = this.now();
  }
}
