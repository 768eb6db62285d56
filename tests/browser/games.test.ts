// Each game, played through the 3D view with real mouse and key events.

import { expect, test } from 'vitest';
import { cameraAtRest, HURRIED, usePages } from './page.ts';
import { enter, named, openPanels, press, readouts } from './panels.ts';

const open = usePages();

async function play(panel, options) {
  const { page } = await openPanels(open, [panel], options);
  await enter(page, panel);
  return page;
}

const expectReadout = (page, text) =>
  expect.poll(async () => (await readouts(page)).join('\n')).toMatch(text);

test('tic-tac-toe is won, and then lost', async () => {
  const page = await play({ applet: 'tic-tac-toe' }, HURRIED);
  const mark = async (...squares) => {
    for (const [row, column] of squares) await press(page, `Row ${row}, column ${column}`);
  };
  await mark([1, 1], [2, 3], [1, 3], [3, 3]);
  await expectReadout(page, 'You win!');
  await press(page, 'OK');
  // The computer takes the centre, blocks at (3, 1), and is left the diagonal.
  await mark([1, 1], [2, 1], [3, 3]);
  await expectReadout(page, 'I win!');
});

test('a Fifteen scramble with a wrong tile is ended, and solved back to the start', async () => {
  const page = await play({ applet: 'fifteen' }, HURRIED);
  const places = () => Promise.all(['1', '5', '6'].map((tile) => named(page, tile).getAttribute('style')));
  const atStart = await places();
  await press(page, '15');
  await expectReadout(page, /wrong tile/i);
  for (const tile of ['1', '5', '6']) await press(page, tile);
  await expectReadout(page, '3 moves');
  expect(await places()).not.toEqual(atStart);
  await press(page, 'End');
  await expectReadout(page, 'click Solve');
  await page.getByText('Codes: 2 1 2').waitFor();
  await press(page, 'Solve');
  await expectReadout(page, 'puzzle is solved');
  expect(await places()).toEqual(atStart);
});

test('the popup calculator does a sum, and still has it after being hidden', async () => {
  const page = await play({ applet: 'calculator' });
  const toggle = async () => {
    await press(page, 'Calculator');
    await cameraAtRest(page);
  };
  await toggle();
  for (const key of ['.', '1', '+']) await press(page, key);
  await page.keyboard.type('0.2\n');
  await expect.poll(() => readouts(page)).toEqual(['0.3']);
  await toggle();
  expect(await readouts(page)).toEqual([]);
  await toggle();
  expect(await readouts(page)).toEqual(['0.3']);
});

test('an asteroid is shot and scored while the world is paused, and no key stays stuck', async () => {
  const page = await play({ applet: 'roids', params: { seed: 5 } });
  await page.keyboard.down('p');
  await page.keyboard.down('w');
  await page.keyboard.press('Enter');
  await expectReadout(page, /Score [1-9]/);
  const heldKeys = () =>
    page.evaluate(() =>
      ['p', 'w'].filter((key) => window.facetworld.internals.view.panels.all[0].runner.applet.isHeld(key)),
    );
  expect(await heldKeys()).toEqual(['p', 'w']);
  await page.evaluate(() => document.activeElement.blur());
  expect(await heldKeys()).toEqual([]);
});

test('on a phone held sideways Roids has buttons by the thumbs, and Esc pauses it', async () => {
  const page = await open('?applet=roids', {
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    isMobile: true,
  });
  await named(page, 'Play').press('Enter');
  const pad = (name) => page.locator('.thumb-pads').getByText(name);
  await pad('Shield').tap();
  const [left, fire] = await Promise.all(['Turn left', 'Fire'].map((name) => pad(name).boundingBox()));
  expect([left.x < 40, fire.x + fire.width > 804, fire.y + fire.height > 350]).toEqual([true, true, true]);
  await page.mouse.move(fire.x + 20, fire.y + 20);
  await page.mouse.down();
  await page.locator('.thumb-pads .lit', { hasText: 'Fire' }).waitFor();
  await page.keyboard.press('Escape');
  await expectReadout(page, /^Paused/);
});
