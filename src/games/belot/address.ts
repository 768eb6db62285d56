// A table's id is in the page's address, so that a reload and an invitation both lead to it.

import { publicAddress } from '../../applet/server.ts';
import { TABLE_ID } from './table/protocol.ts';

let lastShown = '';

/** Null if there is none, and an empty text if it is cut short. */
export function tableInAddress(): string | null {
  const id = new URLSearchParams(location.search).get('table');
  return id === null || TABLE_ID.test(id) ? id : '';
}

export function showTableInAddress(id: string | null): void {
  lastShown = withTable(location.href, id);
  history.replaceState(history.state, '', lastShown);
  addEventListener('popstate', showAgain);
}

export function invitationTo(id: string): URL {
  const isFlat = new URLSearchParams(location.search).has('applet');
  return new URL(`?${isFlat ? 'applet=belot' : 'scene=arcade'}&table=${id}`, publicAddress());
}

/** Leaving a panel goes back to the address at which it was entered, whose table may be out of date. */
function showAgain(): void {
  if (withTable(location.href, null) === withTable(lastShown, null))
    history.replaceState(history.state, '', lastShown);
}

function withTable(href: string, id: string | null): string {
  const address = new URL(href);
  if (id === null) address.searchParams.delete('table');
  else address.searchParams.set('table', id);
  return address.href;
}
