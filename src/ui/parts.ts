import { addCameraControls } from './camera/camera-controls.ts';
import { addFileControls } from './files/file-controls.ts';
import { addHandsOn } from './hands/hands-on.ts';
import { addInsight } from './insight/insight.ts';
import { addKeyList } from './key-list.ts';
import { expireNotices } from './notice-expiry.ts';
import type { Page } from './page.ts';
import { addRunNotices } from './run-notices.ts';
import { addTextButton } from './text/text-button.ts';
import { addTimeControls } from './time/time-controls.ts';
import { addTopBar } from './top-bar.ts';
import { addTweakPanel } from './tweak/tweak-panel.ts';

/** Each part of the page, in the order in which their controls appear. */
export function addParts(page: Page): void {
  const bar = addTopBar(page);
  addFileControls(page, bar);
  addTextButton(page, bar);
  addKeyList(page, bar);
  addTimeControls(page);
  addRunNotices(page);
  addCameraControls(page);
  addHandsOn(page);
  addInsight(page, addTweakPanel(page));
  expireNotices(page);
}
