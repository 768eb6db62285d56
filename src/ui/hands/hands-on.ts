import { Hammer } from 'lucide';
import { toolbar } from '../kit/element.ts';
import { onDemand } from '../kit/on-demand.ts';
import type { Page } from '../page.ts';
import { rollTool } from '../roll/rolling.ts';
import { makingTools } from './making.ts';
import { addSelecting } from './selecting.ts';
import { selectionTools } from './selection-tools.ts';

/** Selecting, building, adding, throwing, and changing what is selected. */
export function addHandsOn(page: Page): void {
  addSelecting(page);
  const making = toolbar('New objects', buildButton(page), ...makingTools(page), rollTool(page));
  making.classList.add('making-tools');
  page.slots.tools.append(making, selectionTools(page));
}

function buildButton(page: Page): HTMLElement {
  const withTray = onDemand(page, 'The Build tray', async () => {
    const { Tray } = await import('../build/tray.ts');
    return () => new Tray(page, toggle);
  });
  const toggle = (): unknown => withTray((tray) => tray.show(!page.hands.isBuilding));
  page.ui.on('change', () => page.hands.isBuilding && toggle());
  return page.commands.button({
    label: 'Build',
    group: 'Objects',
    icon: Hammer,
    keys: ['u'],
    pressed: () => page.hands.isBuilding,
    run: toggle,
  });
}
