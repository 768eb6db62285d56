// Remakes the manual's pictures. Names on the command line choose some of them.
import { join } from 'node:path';
import { preview } from 'vite';
import { launchChromium } from './chromium.js';
import { ensureBuilt } from './targets.js';

const root = join(import.meta.dirname, '..');
const PICTURES = [
  { path: 'docs/images/bouncing-boxes.jpg', scene: 'bouncing-boxes', steps: 1035 },
  { path: 'docs/images/arcade.jpg', scene: 'arcade', steps: 30 },
];

await ensureBuilt(['app']);
const server = await preview({
  root,
  build: { outDir: 'dist/app' },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await launchChromium();
const asked = process.argv.slice(2);
for (const { path, scene, steps } of PICTURES) {
  if (asked.length > 0 && !asked.some((name) => path.includes(name))) continue;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.resolvedUrls.local[0]}?paused&scene=${scene}`);
  await page.evaluate((count) => window.facetworld.ready.then(() => window.facetworld.step(count)), steps);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: join(root, path), quality: 85 });
  await page.close();
  console.log(path);
}
await browser.close();
await server.close();
