// What outlasts a visit to the workshop without being in Your work.

import { tabStore } from '../../applet/storage.ts';
import type { Draft } from './draft.ts';
import type { SolidText } from './solid-text.ts';

const MOST_RECENT = 10;
const ON_SHOW = 'facetworld.on-show:';

/** The newest first. They last as long as the page, so that Undo outlives a trip to the world or to another solid. */
export const recent: Draft[] = [];

export function makeMostRecent(draft: Draft): void {
  forget(draft);
  recent.unshift(draft);
  recent.splice(MOST_RECENT);
}

export function forget(draft: Draft): void {
  if (recent.includes(draft)) recent.splice(recent.indexOf(draft), 1);
}

/** Lets a reload bring back a solid that is only being looked at. */
export function setOnShow(place: string, solid: SolidText | null): void {
  tabStore.remove(ON_SHOW + place);
  if (solid) tabStore.set(ON_SHOW + place, JSON.stringify({ file: solid.file, text: solid.text }));
}

export function onShowAt(place: string): SolidText | null {
  return JSON.parse(tabStore.get(ON_SHOW + place) ?? 'null') as SolidText | null;
}
