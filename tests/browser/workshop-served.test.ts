import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodingOf, writeEncoded } from '../../src/polyhedron/formats/encoding.ts';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { folderWith, serveFile } from '../command.ts';
import { usePages } from './page.ts';
import { downloaded, editor, listed, press, reopen, shows, typeAtTop } from './workshop.ts';

const open = usePages();
const CUBE = readFileSync('polyhedra/cube.f3d', 'utf8');
const OFF = 'OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n';

test('a served file follows the disk, keeps unsaved typing, and is saved back', async () => {
  const folder = folderWith({ 'a.f3d': '8 broken' });
  const path = join(folder, 'a.f3d');
  const page = await open((await serveFile('a.f3d', folder)).url, { allow: /412/ });
  await shows(page, 'broken');
  writeFileSync(path, `# Second\n${CUBE}`);
  await shows(page, '# Second');
  await typeAtTop(page, '# Saved');
  await editor(page).press('ControlOrMeta+s');
  await page.getByText('Saved a.f3d').waitFor();
  expect(readFileSync(path, 'utf8')).toBe(`# Saved\n# Second\n${CUBE}`);

  await typeAtTop(page, '# Unsaved');
  writeFileSync(path, `# Third\n${CUBE}`);
  await page.getByText('has changed on disk').waitFor();
  const [response] = await Promise.all([
    page.waitForResponse((each) => each.request().method() === 'PUT'),
    press(page, 'Save'),
  ]);
  expect([response.status(), readFileSync(path, 'utf8')]).toEqual([412, `# Third\n${CUBE}`]);
  await page.reload();
  await press(page, 'Overwrite it with my text');
  await page.getByText('Saved a.f3d').waitFor();
  expect(readFileSync(path, 'utf8')).toBe(`# Unsaved\n# Saved\n# Second\n${CUBE}`);
  await reopen(page, 'a-overwritten.f3d');
  expect(await downloaded(page)).toBe(`# Third\n${CUBE}`);
});

test('six tabs on one served file all follow it', async () => {
  const folder = folderWith({ 'a.f3d': CUBE });
  const { url } = await serveFile('a.f3d', folder);
  const tabs = [await open(url)];
  while (tabs.length < 6) {
    tabs.push(await tabs[0].context().newPage());
    await tabs.at(-1).goto(url);
    await editor(tabs.at(-1)).waitFor();
  }
  writeFileSync(join(folder, 'a.f3d'), `# Second\n${CUBE}`);
  for (const tab of tabs) await expect.poll(() => editor(tab).textContent()).toContain('# Second');
});

test('a saved text that another editor replaces is kept, and saving it again asks first', async () => {
  const folder = folderWith({ 'my.off': OFF });
  const path = join(folder, 'my.off');
  const page = await open((await serveFile('my.off', folder)).url, { allow: /412/ });
  const isMarked = () => page.getByText('Unsaved', { exact: true }).isVisible();
  expect(await isMarked()).toBe(false);
  await typeAtTop(page, '# From the page');
  expect(await isMarked()).toBe(true);
  await press(page, 'Save');
  await page.getByText('Saved my.off').waitFor();
  await page.reload();
  await shows(page, '# From the page');
  expect(await isMarked()).toBe(false);

  writeFileSync(path, `# Older\n${OFF}`);
  await page.getByText('is kept in Your work, as my-replaced.off').waitFor();
  expect([await downloaded(page), await isMarked()]).toEqual([`# Older\n${OFF}`, false]);
  expect(await listed(page)).toEqual(['my-replaced.off']);

  await press(page, 'Undo');
  expect(await isMarked()).toBe(true);
  await press(page, 'Save');
  await page.getByText('my.off has changed on disk').waitFor();
  expect(readFileSync(path, 'utf8')).toBe(`# Older\n${OFF}`);
  await reopen(page, 'my-replaced.off');
  expect(await downloaded(page)).toBe(`# From the page\n${OFF}`);
  expect(await page.getByText('has changed on disk').count()).toBe(0);
});

test('a binary STL is saved as binary with its paint, and the error of a failed save goes', async () => {
  const corner = readPolyhedron('a.off', OFF).polyhedron;
  const folder = folderWith({ 'col.stl': writeEncoded('col.stl', corner, 'binary') });
  const [path, away] = [join(folder, 'col.stl'), join(folder, 'away')];
  const page = await open((await serveFile('col.stl', folder)).url, { allow: /409/ });
  await press(page, 'Paint');
  await page.getByLabel('Colour').fill('#00ff00');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.press('ArrowUp');
  await press(page, 'This line');
  renameSync(path, away);
  await page.getByText('col.stl could not be read again').waitFor();
  await press(page, 'Save');
  await page.getByText('col.stl was not saved').waitFor();
  renameSync(away, path);
  await press(page, 'Save');
  await page.getByText('Saved col.stl').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  const bytes = readFileSync(path);
  const { vertices, faces } = readPolyhedron('col.stl', bytes).polyhedron;
  expect(encodingOf('col.stl', bytes)).toBe('binary');
  expect(faces.map(({ color }) => color)).toEqual([null, null, null, 0x00ff00]);
  expect(vertices.toSorted()).toEqual(corner.vertices.toSorted());
});
