import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { facetworld, folderWith, serveFile } from '../command.ts';
import { report, step, usePages } from './page.ts';

const open = usePages();
const viewport = { width: 200, height: 150 };

async function expectSameAsNode(page, file, folder) {
  await step(page, 600);
  const inBrowser = await report(page);
  const inNode = JSON.parse(
    facetworld(['run', file, '--seconds', String(inBrowser.time), '--json'], folder).stdout,
  );
  expect([inBrowser.steps, inBrowser.hash]).toEqual([600, inNode.hash]);
  expect(inBrowser.objects.slice(0, 50)).toEqual(inNode.objects.slice(0, 50));
}

test.each(readdirSync('assets/scenes').filter((file) => file.endsWith('.json')))(
  '%s has the same hash in Chromium and Node',
  async (file) => {
    await expectSameAsNode(
      await open(`?paused&scene=${file.replace('.json', '')}`, { viewport }),
      `assets/scenes/${file}`,
    );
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
