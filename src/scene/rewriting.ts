// Puts an edit from one history into the terms of another.

import { PLACEMENT_PARAMETERS } from '../world/placement.ts';
import { isKept, subjectOf, withRef, type Edit, type EntryRef } from './edit.ts';
import { overridesOf } from './entries.ts';
import { folded, refIn, refOnceChanged } from './fold.ts';
import { withValueAt } from './path.ts';
import { rulesOf } from './rules-of.ts';
import type { ObjectData, SceneData } from './scene.ts';

interface Turn {
  /** An edit in the old history's terms, and in the new one's unless its object is gone there. */
  readonly old: Edit;
  readonly now: Edit | undefined;
  readonly isInOld: boolean;
  readonly isInNew: boolean;
}

/** Follows two histories from the same values. Entries are numbered as they come, so their numbers drift apart. */
export class Rewriting {
  oldData: SceneData;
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
    if (!refIn(this.newData, moved)) return undefined;
    return 'change' in moved ? { ...moved, to: this.restated(edit, moved, moved.to) } : moved;
  }

  /** `to` has all of an object's own values. Those that the edit left alone become the new history's. */
  private restated(old: Edit, moved: Edit, to: ObjectData): ObjectData {
    const [changed, values] = [keysChanged(this.oldData, old), ownValuesIn(this.newData, moved)];
    // One class's values may mean nothing to another.
    if (!values || (values.class !== to.class && hasOwnValue(changed))) return to;
    const kept = Object.keys({ ...values, ...to }).filter((key) => !changed.includes(key));
    return kept.reduce((made, key) => withValueAt(made, [key], values[key]), to);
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

/** The class, name and overrides of a `change` edit's object, from just before it. */
function ownValuesIn(data: SceneData, edit: Edit): ObjectData | undefined {
  const entry = data.objects[refIn(data, edit)?.[0] ?? -1];
  return entry && { class: entry.class, name: entry.name, ...overridesOf(rulesOf(data, new Map()), entry) };
}

/** The keys to which an edit gives a new value. */
export function keysChanged(data: SceneData, edit: Edit): string[] {
  const before = ownValuesIn(data, edit);
  if (!before || !('change' in edit)) return [];
  const differs = (key: string): boolean => JSON.stringify(edit.to[key]) !== JSON.stringify(before[key]);
  return Object.keys({ ...before, ...edit.to }).filter(differs);
}

export function hasOwnValue(keys: readonly string[]): boolean {
  return keys.some((key) => !(key in PLACEMENT_PARAMETERS));
}
