// The part of the page's address that says which scene to show.

import { UI_CHOICES, type Ui } from '../../scene/scene.ts';
import { isSceneLink } from './scene-link.ts';

/** `?scene=NAME`, `?work=ID`, a link's fragment, or ''. */
export function presentAddress(): string {
  if (isSceneLink(location.hash)) return location.hash;
  const query = new URLSearchParams(location.search);
  const key = ['work', 'scene'].find((each) => query.has(each));
  return key ? `?${new URLSearchParams({ [key]: query.get(key) ?? '' })}` : '';
}

/** The id of the kept work that an address leads to, if it leads to some. */
export function workAt(address: string): string | null {
  return new URLSearchParams(address).get('work');
}

export function showAddress(address: string, method: 'pushState' | 'replaceState'): void {
  if (address === presentAddress()) return;
  const wanted = new URL(location.pathname + address, location.href);
  // Another scene has a view of its own.
  const parts = queryWithout(method === 'pushState' ? ['scene', 'work', 'ui'] : ['scene', 'work']);
  wanted.search = [wanted.search, ...parts].filter(Boolean).join('&');
  history[method](null, '', wanted);
}

/** What `?ui=` says, if that is a view. */
export function uiInAddress(): Ui | undefined {
  const asked = new URLSearchParams(location.search).get('ui');
  return UI_CHOICES.find((choice) => choice === asked);
}

/** Puts a view in the address, so that a reload keeps it. */
export function showUiInAddress(ui: Ui): void {
  const search = [...queryWithout(['ui']), `ui=${ui}`].join('&');
  history.replaceState(history.state, '', Object.assign(new URL(location.href), { search }));
}

/** The parts stay as they were typed: URLSearchParams would turn `paused` into `paused=`. */
function queryWithout(keys: readonly string[]): string[] {
  return location.search.split(/[?&]/).filter((part) => part && !keys.includes(part.split('=')[0]));
}
