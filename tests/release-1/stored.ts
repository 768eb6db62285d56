import { readFileSync } from 'node:fs';

export const storedText = (file) => readFileSync(`${import.meta.dirname}/stored/${file}`, 'utf8');
export const storedJson = (file) => JSON.parse(storedText(file));

/** Gives a page the storage that release 1 left, once. */
export function withReleaseStorage(page) {
  return page.addInitScript((areas) => {
    if (sessionStorage.filled) return;
    sessionStorage.filled = true;
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
  }, storedJson('storage.json'));
}
