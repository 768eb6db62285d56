import { expect, test } from 'vitest';
import { folderWith, serveFile } from '../command.ts';
import { cameraAtRest, HURRIED, usePages } from './page.ts';
import { named, press, readouts } from './panels.ts';

const open = usePages();
const openInOtherBrowser = usePages();
const OPTIONS = { viewport: { width: 300, height: 460 }, ...HURRIED };
const CARD = / of (clubs|diamonds|hearts|spades)$/;

const handOf = (page) => page.locator('.applet-twin button', { hasText: CARD }).allTextContents();
const offered = (page) => page.locator('.applet-twin button:not([aria-disabled])').allTextContents();

/** Whoever can, calls or plays a card, with a real click. Resolves to what was clicked. */
async function moveOnce(pages) {
  let found;
  const look = async () => {
    for (const page of pages) {
      const name = (await offered(page)).find((text) => CARD.test(text) || /×\d|Next deal/.test(text));
      if (name) return (found = { page, name });
    }
    return undefined;
  };
  await expect
    .poll(async () => (await look()) ?? (await Promise.all(pages.map(readouts))).join(' | '))
    .toBeTypeOf('object');
  if (found.name === 'Next deal') return found;
  await press(found.page, found.name);
  // A card is disabled at once, but stays in the hand until the table has taken it.
  await named(found.page, found.name).waitFor({ state: 'detached' });
  return found;
}

test('two browsers play a deal on their panels and chat, and one reloads and goes on', async () => {
  const folder = folderWith({
    'a.json': { objects: [{ class: 'Panel', applet: 'belot', position: [0, 5, 0] }] },
  });
  const host = await open(`${(await serveFile('a.json', folder)).url}?paused`, OPTIONS);
  await named(host, 'Invite a friend').waitFor({ state: 'attached' });
  await named(host, 'Play Color Belot').press('Enter');
  await cameraAtRest(host);
  await press(host, 'Invite a friend');
  await host.getByText('works only on this machine').waitFor();
  const invitation = await host.getByLabel('Invitation link').inputValue();
  expect(invitation).toMatch(/\?scene=arcade&table=[\da-f]{32}$/);
  const guest = await openInOtherBrowser(`${invitation}&paused`, OPTIONS);
  const pages = [host, guest];
  await guest.getByLabel('Chat').waitFor();
  await cameraAtRest(guest);

  await guest.getByLabel('Chat').click();
  await guest.keyboard.type('<b>hi</b>');
  // How Safari reports the Enter that confirms an IME's word.
  await guest.getByLabel('Chat').dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false });
  await guest.keyboard.type(' #QUIT#\n');
  await expect.poll(() => readouts(host)).toContain('Friend: <b>hi</b> #QUIT#');
  for (let moves = 0; moves < 6; moves++) await moveOnce(pages);

  await expect.poll(async () => (await Promise.all(pages.map(handOf))).flat()).toHaveLength(11);
  const hand = await handOf(host);
  await host.reload();
  await expect.poll(() => handOf(host)).toEqual(hand);
  await cameraAtRest(host);
  for (let moves = 0; moves < 11; moves++) await moveOnce(pages);
  for (const page of pages) await named(page, 'Next deal').waitFor();
  await press(host, 'Scores');
  await host.getByText(/^1\. (You|Friend) called/).waitFor();

  await press(host, 'Quit');
  await named(host, 'Sure?').press('Enter');
  await expect.poll(() => readouts(guest)).toContain('The other player has left.');
}, 180_000);

test('the computer plays from a worker, with no socket, and goes on after a reload', async () => {
  const sockets = [];
  const page = await open('?applet=belot', {
    ...OPTIONS,
    before: (opened) => opened.on('websocket', (socket) => sockets.push(socket)),
  });
  await press(page, 'Play the computer');
  await page.getByRole('button', { name: CARD }).first().waitFor();
  for (let moves = 0; moves < 3; moves++) await moveOnce([page]);
  await page.getByText('Last trick').waitFor();
  expect([page.workers().length, sockets]).toEqual([1, []]);
  await moveOnce([page]);
  const hand = await handOf(page);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);
});

test('two tabs play each other, and a seat outlasts its tab, also one that release 1 stored', async () => {
  const host = await open('?applet=belot', OPTIONS);
  await press(host, 'Invite a friend');
  const invitation = await host.getByLabel('Invitation link').inputValue();
  const openTab = async (before) => {
    const tab = await host.context().newPage();
    await before?.(tab);
    await tab.goto(invitation);
    await expect.poll(() => handOf(tab)).toHaveLength(5);
    return tab;
  };
  const guest = await openTab();
  const hand = await handOf(guest);
  await expect.poll(async () => new Set([...hand, ...(await handOf(host))]).size).toBe(10);
  const leave = async (tab) => {
    await tab.close();
    await expect.poll(async () => (await readouts(host)).join()).toContain('lost the connection');
  };
  await leave(guest);
  const reopened = await openTab();
  expect(await handOf(reopened)).toEqual(hand);

  // Release 1 kept only this, in the tab.
  const stored = await reopened.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    localStorage.clear();
    return Object.values(sessionStorage)[0];
  });
  await leave(reopened);
  const key = `facetworld.belot.seat.${new URL(invitation).searchParams.get('table')}`;
  const upgraded = await openTab((tab) =>
    tab.addInitScript((entry) => sessionStorage.setItem(...entry), [key, stored]),
  );
  expect(await handOf(upgraded)).toEqual(hand);
});
