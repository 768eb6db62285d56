import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { folderWith, serveFile } from '../command.ts';
import { gravityOf, notices, reload, setGravity } from './files.ts';
import { pixelOf, usePages } from './page.ts';
import { press } from './workshop.ts';

const open = usePages();
const TEXT = `{
  // The moon is 1.6.
  "world": { "gravity": 9 },
  "objects": [
    { "class": "StaticBox", "name": "shelf", "polyhedron": "gem.f3d", "scale": 12 }
  ]
}
`;
const onWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const editor = (page) => page.getByRole('textbox', { name: 'Scene text' });
const shows = (page, words) => page.getByText(words).first().waitFor();
const runsWith = (page, gravity) =>
  page.waitForFunction((g) => window.facetworld.world.gravity === g, gravity);

/** Types over the first word or number that is coloured apart and reads `old`. */
async function retype(page, old, typed) {
  await editor(page).getByText(old, { exact: true }).dblclick();
  await page.keyboard.insertText(typed);
}

/** The picture starts where the text ends. */
async function pixelBesideText(page, point) {
  const { x: left, width } = await page.locator('.viewport').boundingBox();
  const [x, y] = await pixelOf(page, point);
  return [left + (x * width) / page.viewportSize().width, y];
}

async function openServed() {
  const folder = folderWith({
    'a.json': onWindows(TEXT),
    'gem.f3d': readFileSync('polyhedra/cube.f3d', 'utf8'),
  });
  const url = `${(await serveFile('a.json', folder)).url}?paused`;
  const page = await open(url, { viewport: { width: 1200, height: 500 } });
  await page.keyboard.press('t');
  await page.getByRole('button', { name: 'Save to disk' }).waitFor();
  const path = join(folder, 'a.json');
  return { page, url, folder, path, onDisk: () => readFileSync(path, 'utf8') };
}

test('text and panel share one undo, a mistake outlives a reload, and a save changes only what was changed', async () => {
  const { page, folder, onDisk } = await openServed();
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run('.text-pane'))).violations.map(({ id }) => id)).toEqual(
    [],
  );
  await retype(page, '9', '2');
  await runsWith(page, 2);
  await setGravity(page, 3);
  await shows(page, '"gravity": 3');
  await page.keyboard.press('ControlOrMeta+z');
  await shows(page, '"gravity": 2');
  await editor(page).getByText('"shelf"').click();
  await page.waitForFunction(() =>
    window.facetworld.internals.view.stage.selectionMarks.children.some(
      (mark) => mark.children[0]?.isLineSegments2,
    ),
  );
  await editor(page).getByText('The moon').click();
  await page.mouse.click(...(await pixelBesideText(page, [0, 3, 0])));
  await page.locator('.cm-activeLine', { hasText: 'shelf' }).waitFor();

  await retype(page, '2', 'oops');
  await shows(page, 'Line 3:');
  await page.keyboard.press('ControlOrMeta+s');
  await shows(page, 'Not saved: the text has a mistake');
  await reload(page);
  await press(page, 'Text');
  await shows(page, '"gravity": oops');
  expect([await gravityOf(page), onDisk()]).toEqual([2, onWindows(TEXT)]);

  await page.getByRole('button', { name: /^Line 3:/ }).click();
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText('  "world": { "gravity": 4 },');
  await page.keyboard.press('ControlOrMeta+s');
  await shows(page, 'Saved a.json');
  expect([onDisk(), readdirSync(folder)]).toEqual([onWindows(TEXT.replace('9', '4')), ['a.json', 'gem.f3d']]);
  await reload(page);
  expect([await gravityOf(page), await notices(page)]).toEqual([4, '']);

  // With the text closed, the same key downloads a copy. A view that was never moved adds no camera to it.
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('ControlOrMeta+s'),
  ]);
  expect(Object.keys(parse(readFileSync(await download.path(), 'utf8')))).toEqual([
    'world',
    'objects',
    'polyhedra',
  ]);
});

test('a save from another tab or editor is followed, and over unsaved text it asks and keeps both', async () => {
  const { page, url, path, onDisk } = await openServed();
  const other = await page.context().newPage();
  await other.goto(url);
  await press(other, 'Text');
  await retype(other, '9', '5');
  await press(other, 'Save to disk');
  await shows(page, '"gravity": 5');
  await other.close();

  await retype(page, '5', '6');
  writeFileSync(path, TEXT.replace('9', '7'));
  await shows(page, 'has changed on disk');
  await press(page, 'Overwrite it with my text');
  await shows(page, 'kept in Your work, as a-overwritten.json');
  expect(onDisk()).toBe(TEXT.replace('9', '6'));

  await retype(page, '6', 'mine');
  writeFileSync(path, TEXT.replace('9', '8'));
  await press(page, 'Take the file from disk');
  await runsWith(page, 8);
  for (const [name, words] of [
    ['a-overwritten.json', '"gravity": 7'],
    ['a-replaced.json', '"gravity": mine'],
  ]) {
    await press(page, 'Scenes');
    await page.getByRole('region', { name: 'Your work' }).getByText(name).click();
    await shows(page, words);
  }
  expect(onDisk()).toBe(TEXT.replace('9', '8'));
});
