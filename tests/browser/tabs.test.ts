import { expect, test } from 'vitest';
import { usePages } from './page.ts';

const open = usePages();
const tabs = new Set();
const before = (page) => page.addInitScript(() => (window.visits = (window.visits ?? 0) + 1));

// The tests lean on this, since they share tabs. A locale of its own keeps other files out of this one.
test.each([1, 2])(
  'a page starts with empty storage, no history and only its own scripts (visit %i)',
  async () => {
    const page = await open('?applet=calculator', { locale: 'en-GB', before });
    const found = await page.evaluate(async () => {
      const state = [
        localStorage.length,
        sessionStorage.length,
        await indexedDB.databases(),
        history.length,
        window.visits,
      ];
      const write = () => [localStorage, sessionStorage].forEach((each) => each.setItem('left', 'behind'));
      write();
      addEventListener('pagehide', write);
      history.pushState(null, '', '#on');
      await new Promise((done) => indexedDB.open('left').addEventListener('success', done));
      return state;
    });
    // The blank page that a tab starts at counts too.
    expect(found).toEqual([0, 0, [], 2, 1]);
    expect(tabs.add(page).size).toBe(1);
  },
);
