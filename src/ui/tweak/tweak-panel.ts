import type { Page } from '../page.ts';
import GUI from 'lil-gui';
export function addTweakPanel(page: Page): GUI {
  return new GUI({ container: page.slots.side, title: 'Tweak' }).addFolder('View');
}
