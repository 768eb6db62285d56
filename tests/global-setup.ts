import { ensureChromium } from '../scripts/chromium.js';
import { ensureBuilt } from '../scripts/targets.js';

// The command and the page are tested as they ship.
export async function setup() {
  ensureChromium();
  await ensureBuilt(['node', 'app', 'lib', 'core']);
}
