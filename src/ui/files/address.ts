// The part of the page's address that says which scene to show.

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
  // The other parts are kept as they were typed: URLSearchParams would turn `paused` into `paused=`.
  const parts = location.search.split(/[?&]/).filter((part) => !/^(scene|work)(=|$)/.test(part));
  wanted.search = [wanted.search, ...parts].filter(Boolean).join('&');
  history[method](null, '', wanted);
}
