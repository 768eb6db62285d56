// Which piece of work this tab has open at each place, so that a reload returns to its own and not another tab's.

import { tabStore } from '../../applet/storage.ts';
import type { Kind } from './database.ts';

const nameOf = (kind: Kind, place: string): string => `facetworld.open:${kind}:${place}`;

/** An entry's key; '' if the tab has chosen to have none there; null if it has never said. */
export function markAt(kind: Kind, place: string): string | null {
  return tabStore.get(nameOf(kind, place));
}

export function setMark(kind: Kind, place: string, key: string): void {
  tabStore.set(nameOf(kind, place), key);
}
