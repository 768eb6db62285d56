import type { Vector3 } from 'three';
import type { Aim } from './aim.ts';

/** Something from the tray that is in hand, and acts where the user clicks. */
export interface Tool {
  /** What to do next. `press` is "Click" or "Tap". */
  prompt(press: string): string;
  /** The ends of lines, two by two, that show what a click there would make. Null is off the picture. */
  preview(aim: Aim | null): Vector3[];
  /** Returns whether it has more to do. Throws a Refusal if it cannot act there. */
  use(aim: Aim): boolean;
  /** Whether a change in the world, such as an undo, has taken away what it relies on. */
  isSpoiltByChange?(): boolean;
  /** Whether it has made anything yet. */
  readonly hasActed?: boolean;
  /** For a new object: whether it will be fixed. */
  isFixed?: boolean;
}
