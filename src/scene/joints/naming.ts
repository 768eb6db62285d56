// Names for the objects that joints hold.

import { isEmptied } from '../entries.ts';
import { mayGrow } from '../formulas/loading.ts';
import { copyCount, type ObjectData } from '../scene.ts';
import { splitName } from './names.ts';

/** Each joined entry gets a name that fits no other. A group that had its name first keeps it. */
export function withNames(
  objects: readonly ObjectData[],
  joined: ReadonlySet<number>,
): readonly ObjectData[] {
  const holders = new Map<string, number[]>();
  objects.forEach((entry, index) => {
    if (!entry.name || isEmptied(entry)) return;
    // An object that is called "link[0]" would be taken for that copy of "link".
    for (const name of new Set([entry.name, splitName(entry.name).base])) {
      if (!holders.get(name)?.push(index)) holders.set(name, [index]);
    }
  });
  const renamed = new Set<number>();
  for (const index of [...joined].sort((first, second) => first - second)) {
    const sharers = holders.get(objects[index].name ?? '') ?? [];
    const keepsName =
      sharers[0] === index &&
      (sharers.length === 1 || mayGrow(objects[index]) || copyCount(objects[index]) > 1);
    for (const each of keepsName ? sharers.slice(1) : [index]) renamed.add(each);
  }
  const freshName = nameMaker(holders.keys());
  const named = objects.map((entry, index) =>
    renamed.has(index) ? withName(entry, freshName(entry)) : entry,
  );
  return renamed.size > 0 ? named : objects;
}

/** Gives names such as "link2" and "sphere1", none of them taken, and none twice. */
export function nameMaker(taken: Iterable<string>): (entry: ObjectData) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return ({ name, shape, class: className }) => {
    const kind =
      typeof shape === 'string' && shape !== 'polyhedron'
        ? shape
        : className.replace(/^(Rigid|Static)(?=.)/, '');
    const base = name || kind[0].toLowerCase() + kind.slice(1);
    let count = counts.get(base) ?? (name ? 2 : 1);
    while (used.has(base + count)) count++;
    counts.set(base, count);
    used.add(base + count);
    return base + count;
  };
}

export function withName(entry: ObjectData, name: string): ObjectData {
  return 'name' in entry ? { ...entry, name } : Object.assign({ class: entry.class, name }, entry);
}
