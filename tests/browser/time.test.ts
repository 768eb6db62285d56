import { expect, test } from 'vitest';
import { nextFrames, report, step, usePages } from './page.ts';

const open = usePages();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const atStep = (page, steps) =>
  page.waitForFunction((wanted) => window.facetworld.world.steps === wanted, steps);

test('the timeline goes backwards, and the buttons step, restart and play', async () => {
  const page = await open('?paused&scene=bouncing-boxes');
  await step(page, 333);
  const { hash } = await report(page);
  await step(page, 1000);
  await nextFrames(page);
  await page.getByLabel('Timeline').fill('334');
  await atStep(page, 334);
  await press(page, 'Step back');
  await atStep(page, 333);
  expect((await report(page)).hash).toBe(hash);
  await page.keyboard.press('.');
  await atStep(page, 334);
  await press(page, 'Restart');
  await atStep(page, 0);
  await press(page, 'Play');
  await page.waitForFunction(() => window.facetworld.world.steps > 3);
});

test('the gallery opens another scene, and ? lists the keys', async () => {
  const page = await open('?paused&scene=empty');
  await press(page, 'Scenes');
  await page.getByRole('button', { name: /^Truck and maggots/ }).click();
  await page.getByRole('heading', { name: 'Truck and maggots' }).waitFor();
  expect((await report(page)).objects[0].class).toBe('Truck');
  await page.keyboard.press('?');
  expect(await page.getByRole('dialog').textContent()).toContain('Pause or playSpace');
  const keys = await page.evaluate(() =>
    window.facetworld.internals.page.commands.all.flatMap(({ keys = [], run }) => (run ? keys : [])),
  );
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each([
  [1440, 900],
  [390, 844],
])('at %i by %i no card overlaps another or is cut off', async (width, height) => {
  const page = await open('?paused&scene=bouncing-boxes', { viewport: { width, height } });
  await page.evaluate(() => {
    const { session, notices } = window.facetworld.internals;
    session.select(session.world.objects[1]);
    notices.show(
      'test',
      'warning',
      'A message',
      'With a line or two of detail below its heading, as most have.',
    );
  });
  await step(page, 30);
  await nextFrames(page);
  const boxes = await page
    .locator('.overlay > * > :visible')
    .evaluateAll((cards) =>
      cards.map((card) => ({ name: card.className, ...card.getBoundingClientRect().toJSON() })),
    );
  expect(boxes.length).toBeGreaterThan(4);
  expect(
    boxes.filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height),
  ).toEqual([]);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(
    boxes.flatMap((a, index) =>
      boxes
        .slice(0, index)
        .filter((b) => overlap(a, b))
        .map((b) => [a.name, b.name]),
    ),
  ).toEqual([]);
});
