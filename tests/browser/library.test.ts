import { resolve } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../command.ts';
import { examplesIn } from '../examples.ts';
import { storedText } from '../release-1/stored.ts';
import { usePages } from './page.ts';
import { named, press, readouts } from './panels.ts';

const open = usePages();

/** Bundles a program with the built library, as a user would, and opens it. */
async function openProgram(program, options) {
  const html =
    '<link rel="icon" href="data:,"><div id="world" style="height: 95vh"></div><script type="module" src="./main.js"></script>';
  const config = {
    root: folderWith({ 'index.html': html, 'main.js': program }),
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: {
        'facetworld/browser': resolve('dist/lib/browser.js'),
        facetworld: resolve('dist/lib/index.js'),
      },
    },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  onTestFinished(() => server.close());
  return open(server.resolvedUrls.local[0], { reducedMotion: 'reduce', ...options });
}

test('the game in "Writing applets" can be played on its panel', async () => {
  const page = await openProgram(examplesIn('docs/writing-applets.md', 'js')[0]);
  await named(page, 'Blow').waitFor({ state: 'attached' });
  await named(page, 'Play Pop').press('Enter');
  const group = page.getByRole('group', { name: 'Pop' });
  await expect.poll(async () => (await group.boundingBox()).x).toBeGreaterThan(50);
  await press(page, 'Blow');
  const { x, y, width, height } = await group.boundingBox();
  // The bubble rises up the middle, so one of these finds it.
  for (let share = 0.75; share > 0; share -= 0.1) await page.mouse.click(x + width / 2, y + height * share);
  await expect.poll(() => readouts(page)).toEqual(['Score 1']);
});

test('an applet that throws shows the error on its panel, the world goes on, and dispose leaves nothing', async () => {
  const page = await openProgram(
    `import { loadScene } from 'facetworld';
    import { Applet, mount, registerApplet } from 'facetworld/browser';
    registerApplet('broken', class extends Applet { paint() { throw new Error('Out of <b>ink</b>'); } }, { size: [300, 300] });
    loadScene('{ "objects": [{ "class": "Panel", "applet": "broken" }] }').then((scene) => {
      window.mounted = mount(document.getElementById('world'), scene);
    });`,
    { allow: /Out of/ },
  );
  await expect.poll(() => readouts(page)).toEqual(['Out of <b>ink</b>']);
  const steps = await page.evaluate(() => window.mounted.world.steps);
  await page.waitForFunction((before) => window.mounted.world.steps > before + 10, steps);
  await page.evaluate(() => window.mounted.dispose());
  expect(await page.locator('#world').innerHTML()).toBe('');
});

test('a page written against release 1 still works', async () => {
  const page = await openProgram(storedText('page-program.js'));
  await page.evaluate(async () => void (window.shown = await window.showFlat()));
  await named(page, 'Add').press('Enter');
  await named(page, 'Show').press('Enter');
  await page.getByRole('textbox', { name: 'Say' }).fill('hello');
  await page.keyboard.press('Enter');
  await expect.poll(() => readouts(page)).toEqual(['1 dots hello', 'In the note']);
  await page.evaluate(async () => {
    window.shown.dispose();
    window.shown = await window.showWorld();
  });
  await expect.poll(() => readouts(page)).toEqual(['0 dots ']);
  const seen = await page.evaluate(() => {
    const { world, dispose } = window.shown;
    const classes = world.objects.map(({ className }) => className);
    dispose();
    return [world.steps, classes, window.calls.join()];
  });
  expect(seen).toEqual([
    0,
    ['Panel', 'BouncingBox'],
    'init flat,start 7,stop,destroy,init panel,start 7,stop,destroy',
  ]);
});
