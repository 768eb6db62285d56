import type { Page } from '../page.ts';
import { distanceToGround, pick } from '../view/pick.ts';

/** Choosing an object, with the pointer or the keys. */
export function addSelecting({ commands, root, session, view }: Page): void {
  view.onClick = (event) => {
    const ray = view.rayThrough(event);
    const hit = pick(session.world, ray);
    session.select(hit && hit.distance <= distanceToGround(session.world, ray) ? hit.object : null);
  };
  const selectAlong = (by: number): void => {
    const { objects } = session.world;
    const from = session.selected ? objects.indexOf(session.selected) : by > 0 ? -1 : 0;
    session.select(objects.at((from + by) % objects.length) ?? null);
  };
  commands.add({ label: 'Select the next object', group: 'Objects', keys: ['n'], run: () => selectAlong(1) });
  commands.add({
    label: 'Select the one before',
    group: 'Objects',
    keys: ['Shift+n'],
    run: () => selectAlong(-1),
  });
  commands.add({ label: 'Select a panel, not play it', group: 'Objects', keys: ['Shift+click'] });
  commands.add({
    label: 'Select nothing',
    group: 'Objects',
    keys: ['Escape'],
    // An open menu has the first claim on the key.
    enabled: () => session.selected !== null && !root.querySelector(':popover-open'),
    run: () => session.select(null),
  });
}
