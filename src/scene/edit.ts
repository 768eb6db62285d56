import type { Triple } from '../maths/triple.ts';
import type { Path } from './path.ts';
import type { ObjectData } from './scene.ts';

/** A change made while a scene runs. Scene files and links store these, so their shape is a promise. */
export type Change =
  /** A value of the world or of a class, a new class, or the title. With no `value`, back to the default. */
  | { readonly set: Path; readonly value?: unknown }
  /** An object, or a group. With `keep: false` it is no part of the starting scene, like a thrown one. */
  | { readonly add: ObjectData; readonly keep?: boolean }
  /** `to` has the object's whole class, name and overrides, and whichever of its placement changes. */
  | { readonly change: number; readonly to: ObjectData }
  | { readonly remove: number }
  /** A hand holds a rigid body by the point `at` of its own frame, and pulls it `to` a point. With neither, it lets go. */
  | { readonly hold: number; readonly at?: Triple; readonly to?: Triple }
  /** Lays out the group of the object with this id afresh. */
  | ({ readonly regroup: number } & Pick<ObjectData, 'repeat' | 'jitter'>);

/** It is applied after this step, and so before the next. */
export type Edit = Change & { readonly step: number };

export const MAX_EDITS = 100_000;

/** Two changes in a row with the same target are one gesture, such as the drag of a slider. */
export function targetOf(change: Change): string | null {
  if ('set' in change) return JSON.stringify(change.set);
  if ('change' in change) return JSON.stringify([change.change, Object.keys(change.to)]);
  if ('hold' in change) return `hold ${change.hold}`;
  return 'regroup' in change ? 'regroup' : null;
}
