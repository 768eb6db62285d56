// A change in the past, and the edits that come after it.

import { PLACEMENT_PARAMETERS } from '../world/placement.ts';
import { withRef, isKept, subjectOf, type Edit, type EntryRef } from './edit.ts';
import { folded, refIn, refOnceChanged } from './fold.ts';
import { startsWith, withValueAt } from './path.ts';
import type { ObjectData, SceneData } from './scene.ts';

export interface History {
  readonly edits: readonly Edit[];
  /** Taken out of it, but in its terms, so that they can be put back. */
  readonly dropped: readonly Edit[];
}

/**
 * The edits after a new one, as they stand with it in. Building stays. What belonged to the old run, such as a
 * throw, is dropped, and so is whatever would undo the new one. `data` has the values from just before it.
 */
export function afterInserting(data: SceneData, inserted: Edit, later: History): History {
  const rewriting = new Rewriting(data);
  const [edits, dropped]: Edit[][] = [[], []];
  rewriting.advance({ old: inserted, isInOld: false, now: inserted, isInNew: true });
  const [own, before] = [rewriting.translate(inserted), refIn(data, inserted)];
  for (const [old, isInOld] of inOrder(later)) {
    const now = rewriting.translate(old);
    const kept = now && isInOld && isKept(now) && besides(now, own, before && data.objects[before[0]]);
    if (kept) edits.push(kept);
    else if (now) dropped.push(now);
    rewriting.advance({ old, isInOld, now: kept || now, isInNew: Boolean(kept) });
  }
  return { edits, dropped };
}

/** A whole history, with its dropped edits in it again. `data` has the starting values. */
export function withDropped(data: SceneData, history: History): Edit[] {
  const rewriting = new Rewriting(data);
  return inOrder(history).flatMap(([old, isInOld]) => {
    const now = rewriting.translate(old);
    rewriting.advance({ old, isInOld, now, isInNew: true });
    return now ?? [];
  });
}

function inOrder({ edits, dropped }: History): (readonly [edit: Edit, isInHistory: boolean])[] {
  const all = [
    ...edits.map((edit) => [edit, true] as const),
    ...dropped.map((edit) => [edit, false] as const),
  ];
  return all.sort(([a], [b]) => a.step - b.step);
}

/** A later edit that leaves an earlier one standing, or null if they set the same thing. `was` is the entry before both. */
function besides(later: Edit, earlier: Edit | undefined, was: ObjectData | undefined): Edit | null {
  if (!earlier) return later;
  if ('set' in later && 'set' in earlier)
    return startsWith(later.set, earlier.set) || startsWith(earlier.set, later.set) ? null : later;
  const [ref, earlierRef] = [subjectOf(later), subjectOf(earlier)];
  if (typeof ref !== 'object' || typeof earlierRef !== 'object' || ref[0] !== earlierRef[0]) return later;
  if ('regroup' in later && 'regroup' in earlier) return null;
  if (!was || !('change' in later && 'change' in earlier)) return later;

  // Each states all of the object's own values, so the later would take back what the earlier changed.
  const [mine, theirs] = [earlier.to, later.to].map((to) => keysChanged(was, to));
  const ownValues = mine.filter((key) => !(key in PLACEMENT_PARAMETERS));
  // Another class may not have the parameters that the other edit gives a value to.
  const breaksClass = (keys: string[], other: string[]): boolean =>
    keys.includes('class') && other.some((key) => !(key in PLACEMENT_PARAMETERS));
  if (mine.some((key) => theirs.includes(key)) || breaksClass(mine, theirs) || breaksClass(theirs, mine))
    return null;
  return { ...later, to: ownValues.reduce((to, key) => withValueAt(to, [key], earlier.to[key]), later.to) };
}

function keysChanged(was: ObjectData, to: ObjectData): string[] {
  // A group's layout is no value of one of its copies.
  const { repeat: _repeat, omit: _omit, jitter, ...own } = was;
  const before: ObjectData = 'jitter' in to ? { ...own, jitter } : own;
  return Object.keys({ ...before, ...to }).filter((key) =>
    key in PLACEMENT_PARAMETERS ? key in to : JSON.stringify(to[key]) !== JSON.stringify(before[key]),
  );
}

interface Turn {
  /** An edit in the old history's terms, and in the new one's unless its object is gone there. */
  readonly old: Edit;
  readonly now: Edit | undefined;
  readonly isInOld: boolean;
  readonly isInNew: boolean;
}

/** Follows two histories from the same values. Entries are numbered as they come, so their numbers drift apart. */
class Rewriting {
  private oldData: SceneData;
  private newData: SceneData;
  /** By the old history's entries: the same entry in the new. */
  private readonly entries: (number | undefined)[];
  /** By old entry and copy, for objects that have left their group in one history and not in the other. */
  private readonly strays = new Map<string, EntryRef>();

  constructor(data: SceneData) {
    this.oldData = this.newData = data;
    this.entries = data.objects.map((_, index) => index);
  }

  translate(edit: Edit): Edit | undefined {
    const subject = subjectOf(edit);
    if (typeof subject !== 'object') return edit;
    const entry = this.entries[subject[0]] ?? -1;
    // Any copy stands for its group.
    const ref: EntryRef = (!('regroup' in edit) && this.strays.get(String(subject))) || [entry, subject[1]];
    const moved = String(ref) === String(subject) ? edit : withRef(edit, ref);
    return refIn(this.newData, moved) ? moved : undefined;
  }

  advance({ old, now, isInOld, isInNew }: Turn): void {
    const { oldData, newData } = this;
    if (isInOld) this.oldData = folded(oldData, old);
    if (isInNew && now) this.newData = folded(newData, now);
    if ('add' in old && isKept(old) && isInOld)
      this.entries.push(isInNew ? newData.objects.length : undefined);
    const [from, to] = [refIn(oldData, old), now && refIn(newData, now)];
    if (!('change' in old) || !from) return;
    const oldRef = isInOld ? refOnceChanged(oldData, from) : from;
    const newRef = to && isInNew ? refOnceChanged(newData, to) : to;
    if (isInOld) this.entries[oldRef[0]] = newRef?.[0];
    if (newRef && (!isInOld || !isInNew)) this.strays.set(String(oldRef), newRef);
    else this.strays.delete(String(oldRef));
  }
}
