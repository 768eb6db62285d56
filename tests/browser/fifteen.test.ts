import { expect, test } from 'vitest';
import { boardsByDistance, HARD } from '../games/fifteen/boards.ts';
import { HURRIED, PAINTED, usePages } from './page.ts';

const open = usePages();

async function openBoard(tiles, options) {
  const page = await open(`?applet=fifteen&tiles=${tiles.join()}`, options);
  const status = page.getByRole('group', { name: 'Fifteen' }).getByRole('status');
  return {
    page,
    press: (name) => page.getByRole('button', { name, exact: true }).press('Enter'),
    expectReadout: (pattern) => expect.poll(() => status.textContent()).toMatch(pattern),
  };
}

test('Shortest finds the right length in a worker, and plays it', async () => {
  const { page, press, expectReadout } = await openBoard(boardsByDistance(12).at(-1).at(-1), HURRIED);
  await press('Shortest');
  await expectReadout(/\b12 moves/);
  await expectReadout(/^Solved in 12 moves/);
  expect(page.workers()).toHaveLength(1);
});

test('the page keeps drawing during a long search, which can be cancelled and followed by another', async () => {
  const { page, press, expectReadout } = await openBoard(HARD, PAINTED);
  const picture = () => page.evaluate(() => document.querySelector('.flat-applet canvas').toDataURL());
  await press('Shortest');
  await expectReadout(/^Searching at depth/);
  const before = await picture();
  await expect.poll(picture).not.toBe(before);
  await expectReadout(/^Searching at depth/);

  await press('Cancel');
  await expectReadout(/^Cancelled/);
  await press('Shortest');
  await expectReadout(/^Searching at depth/);
  expect(page.workers()).toHaveLength(1);
});
