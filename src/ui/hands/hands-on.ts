import { toolbar } from '../kit/element.ts';
import type { Page } from '../page.ts';
import { rollTool } from '../roll/rolling.ts';
import { addGrabbing } from './grabbing.ts';
import { makingTools } from './making.ts';
import { addSelecting } from './selecting.ts';
import { selectionTools } from './selection-tools.ts';

/** Selecting, adding, throwing, and changing what is selected. */
export function addHandsOn(page: Page): void {
  addSelecting(page);
  addGrabbing(page);
  const making = toolbar('New objects', ...makingTools(page), rollTool(page));
  const changing = toolbar('Selection tools', ...selectionTools(page));
  changing.classList.add('selection-tools');
  const show = (): void => {
    const isIdle = !page.session.selected;
    if (changing.hidden !== isIdle) changing.hidden = isIdle;
  };
  page.onFrame(show);
  show();
  page.slots.tools.append(making, changing);
}
