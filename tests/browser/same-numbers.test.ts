import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { facetworld, folderWith, serveFile } from '../command.ts';
import { DRAWN, nextFrames, report, step, usePages } from './page.ts';

const open = usePages();
const viewport = { width: 200, height: 150 };

async function expectSameAsNode(page, file, folder) {
  await step(page, 600);
  const inBrowser = await report(page);
  const inNode = JSON.parse(
    (await facetworld(['run', file, '--seconds', String(inBrowser.time), '--json'], folder)).stdout,
  );
  expect([inBrowser.steps, inBrowser.hash], file).toEqual([600, inNode.hash]);
  expect(inBrowser.objects.slice(0, 50)).toEqual(inNode.objects.slice(0, 50));
}

// One page serves them all, since software WebGL takes seconds to compile the shaders for each new one.
test(
  'each bundled scene draws, and has the same hash in Chromium and Node',
  { timeout: 180_000 },
  async () => {
    const page = await open('?paused&scene=tower', { ...DRAWN, viewport });
    // Only the last frame of each is painted.
    const showWorld = (visible) =>
      page.evaluate((is) => {
        window.facetworld.internals.view.stage.scene.visible = is;
        window.facetworld.step(0);
      }, visible);
    for (const file of readdirSync('assets/scenes').map((name) => `assets/scenes/${name}`)) {
      const { title, ui } = parse(readFileSync(file, 'utf8'));
      await showWorld(false);
      await page.keyboard.press('g');
      await page.locator('.gallery-card').getByText(title, { exact: true }).dispatchEvent('click');
      await page
        .getByRole('heading', { name: title, exact: true, level: 1, includeHidden: true })
        .first()
        .waitFor({ state: 'attached' });
      await expectSameAsNode(page, file);
      await showWorld(true);
      await nextFrames(page);
      if (ui !== 'player') continue;
      // The gallery's key is the editor's.
      await page
        .getByRole('button', { name: 'Edit', exact: true, includeHidden: true })
        .first()
        .dispatchEvent('click');
      await page.locator('[data-ui="editor"]').waitFor({ state: 'attached' });
    }
  },
);

test('so has a scene with every whole-degree rotation', async () => {
  const objects = Array.from({ length: 360 }, (_, angle) => [
    { class: 'StaticBox', position: [angle * 9, 3, 0], scale: [2, 1, 2], rotation: [0, angle, angle] },
    {
      class: 'BouncingBox',
      polyhedron: 'gem',
      position: [angle * 9, 9, 0],
      rotation: [angle, 359 - angle, angle],
      spin: [angle, 7, -angle],
    },
  ]).flat();
  const folder = folderWith({ 'turned.json': { objects } });
  const { url } = await serveFile('turned.json', folder);
  await expectSameAsNode(await open(`${url}?paused`, { viewport }), 'turned.json', folder);
});
