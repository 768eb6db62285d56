import type { World } from '../../world/world.ts';
import type { Panels } from './panels.ts';

const appletInEntry = (): string | null => (history.state as { applet?: string } | null)?.applet ?? null;

/**
 * Gives a played panel an entry in the browser's history, at the same address, so that Back leaves the panel
 * and not the page, and a reload returns to it. It is only for a page that has the window to itself.
 */
export function leavePanelsOnBack(view: { readonly panels: Panels; readonly world: World }): void {
  const { panels } = view;
  let noted = appletInEntry();
  let isGoingBack = false;

  const followPanels = (isGone = false): void => {
    const applet = panels.played?.panel.applet ?? null;
    if (isGoingBack || applet === noted) return;
    // A panel may go with its scene, and going back would then undo the new scene's entry.
    isGoingBack = applet === null && !isGone;
    if (isGoingBack) history.back();
    else history[noted === null ? 'pushState' : 'replaceState']({ ...history.state, applet }, '');
    noted = applet;
  };
  const followEntry = (): void => (noted === null ? panels.play(null) : panels.enter(view.world, noted));

  panels.onPlay = followPanels;
  if (panels.played) followPanels();
  else followEntry();
  addEventListener('popstate', () => {
    const wasOurs = isGoingBack;
    isGoingBack = false;
    noted = appletInEntry();
    // A panel may have been entered again while the browser was on its way back.
    if (wasOurs) followPanels();
    else followEntry();
  });
}
