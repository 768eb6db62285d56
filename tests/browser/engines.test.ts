import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../command.ts';
import { worldOf } from '../worlds.ts';
import { openScene, report, step, usePages } from './page.ts';

const open = usePages();
const viewport = { width: 1100, height: 700 };
const objects = [{ class: 'RigidBox', polyhedron: 'd6', position: [0, 2, 0], rotation: [10, 20, 30] }];

test("the Tweak panel fetches cannon-es when it is chosen, and an export with it gives Node's numbers", async () => {
  const { page } = await openScene(open, { objects }, { viewport });
  const choice = page.locator('[data-parameter="engine"] select');
  await choice.waitFor({ state: 'attached' });
  const fetches = () =>
    page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => /\/engine-/.test(name)).length,
    );
  expect(await fetches()).toBe(0);
  await choice.selectOption('cannon-es');
  await page.waitForFunction(() => window.facetworld.world.rules.engine === 'cannon-es');
  expect(await fetches()).toBe(1);

  await page.getByRole('button', { name: 'File', exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Export HTML', { exact: true }).click(),
  ]);
  const file = join(folderWith(), download.suggestedFilename());
  await download.saveAs(file);
  const exported = await open(`${pathToFileURL(file)}?paused`, { viewport });
  await step(exported, 90);
  const world = await worldOf({ world: { engine: 'cannon-es' }, objects });
  world.step(90);
  expect((await report(exported)).hash).toBe(world.hash());
});
