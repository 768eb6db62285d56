import { expect, test } from 'vitest';
import { usePages } from './page.ts';

const open = usePages();
const tabs = new Set();

// The tests lean on this, since they share tabs. A locale of its own keeps other files out of this one.
test.each([1, 2])('a page starts with empty storage and no history (visit %i)', async () => {
  const page = await open('?applet=calculator', { locale: 'en-GB' });
  const found = await page.evaluate(async () => {
    const state = [localStorage.length, sessionStorage.length, await indexedDB.databases(), history.length];
    const write = () => [localStorage, sessionStorage].forEach((each) => each.setItem('left', 'behind'));
    write();
    addEventListener('pagehide', write);
    history.pushState(null, '', '#on');
    await new Promise((done) => indexedDB.open('left').addEventListener('success', done));
    return state;
  });
  // The blank page that a tab starts at counts too.
  expect(found).toEqual([0, 0, [], 2]);
  expect(tabs.add(page).size).toBe(1);
});
