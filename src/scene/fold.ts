// What a change does to a scene's values. It needs no world, so it can be worked out ahead of the clock.

import { isKept, subjectOf, type Change, type EntryRef } from './edit.ts';
import { placementsOf, streamOf } from './entries.ts';
import { withValueAt } from './path.ts';
import { rulesOf } from './rules-of.ts';
import { copyCount, objectCount, type ObjectData, type SceneData } from './scene.ts';

/** The entry and copy that a change names, if the scene has them. For a group, any number will do. */
export function refIn(data: SceneData, change: Change): EntryRef | undefined {
  const subject = subjectOf(change);
  if (typeof subject !== 'object') return undefined;
  const [entry, copy] = [data.objects[subject[0]], subject[1]];
  if (!entry) return undefined;
  const isThere =
    'regroup' in change ? objectCount(entry) > 0 : copy < copyCount(entry) && !entry.omit?.includes(copy);
  return isThere ? subject : undefined;
}

/** The values with a change in them. An object must be named by its entry. */
export function folded(data: SceneData, change: Change): SceneData {
  if (!isKept(change)) return data;
  if ('set' in change) return withValueAt(data, change.set, change.value);
  if ('add' in change) return withValueAt(data, ['objects', data.objects.length], change.add);
  const ref = refIn(data, change);
  if (!ref) return data;
  if ('change' in change) return altered(data, ref, change.to);
  return 'regroup' in change ? regrouped(data, ref, change) : without(data, ref);
}

/** A copy that is changed leaves its group, and becomes an entry of its own. */
export function refOnceChanged(data: SceneData, [entry]: EntryRef): EntryRef {
  return [copyCount(data.objects[entry]) > 1 ? data.objects.length : entry, 0];
}

function without(data: SceneData, [entry, copy]: EntryRef): SceneData {
  return withValueAt(data, ['objects', entry, 'omit'], [...(data.objects[entry].omit ?? []), copy]);
}

function altered(data: SceneData, ref: EntryRef, to: ObjectData): SceneData {
  const [[from, copy], [index]] = [ref, refOnceChanged(data, ref)];
  const start = placementsOf(rulesOf(data, new Map()), data.objects[from], streamOf(data, from))[copy];
  const stated = Object.fromEntries(Object.entries(start).filter(([, value]) => value !== undefined));
  const entry = Object.assign({ class: to.class }, stated, to);
  return withValueAt(index === from ? data : without(data, ref), ['objects', index], entry);
}

function regrouped(
  data: SceneData,
  [index]: EntryRef,
  { repeat, jitter, position }: Pick<ObjectData, 'repeat' | 'jitter' | 'position'>,
): SceneData {
  const old = data.objects[index];
  // The numbers of the omitted copies mean nothing in a grid of another shape.
  const omit = String(old.repeat?.count) === String(repeat?.count) ? old.omit : undefined;
  const values = Object.entries({ position: position ?? old.position, repeat, jitter, omit });
  const entry = values.reduce((made, [key, value]) => withValueAt(made, [key], value), old);
  return withValueAt(data, ['objects', index], entry);
}
