import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openDatabase } from '../../../src/ui/work/database.ts';
import { migrate } from '../../../src/ui/work/migration.ts';
import { Slot } from '../../../src/ui/work/slot.ts';
import { Store } from '../../../src/ui/work/store.ts';
import { storedJson } from '../../release-1/stored.ts';
import { storageOf } from './storage.ts';

const newTab = async () => new Store(await openDatabase());
const textsOf = async (store, kind) =>
  Promise.all((await store.list(kind)).map(async (entry) => (await store.read(entry)).text));

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("release 1's drafts and unsaved scenes move over whole, once, and what is damaged stays", async () => {
  const old = storedJson('storage.json');
  const damaged = { 'facetworld.draft:cut': '{"version":1,"fi', 'facetworld.draft:later': '{"version":2}' };
  vi.stubGlobal('localStorage', storageOf({ ...old.localStorage, ...damaged }));
  vi.stubGlobal('sessionStorage', storageOf(old.sessionStorage));
  const database = await openDatabase();
  await migrate(database);
  await migrate(database);
  const store = new Store(database);

  const drafts = Object.values(old.localStorage).map((json) => JSON.parse(json));
  expect(await store.list('solid')).toMatchObject(drafts.map(({ file, time }) => ({ name: file, time })));
  expect(await textsOf(store, 'solid')).toEqual(drafts.map(({ text }) => text));
  expect((await store.markedAt('solid', '')).name).toBe('corner.off');
  expect(await store.list('scene')).toHaveLength(2);
  for (const place of ['/?scene=bouncing-boxes', '/']) {
    const { work, file } = JSON.parse(old.sessionStorage[`facetworld.work:${place}`]);
    const entry = await store.markedAt('scene', place);
    expect([entry.name, entry.origin?.place]).toEqual([work.name, file ? undefined : place]);
    expect(await store.read(entry)).toEqual({ text: work.text, step: work.step, original: file?.text });
  }
  expect({ ...localStorage }).toEqual(damaged);
});

test('however tabs take turns at one piece of work, the last text of each is kept or was taken up', async () => {
  const turn = fc.record({ tab: fc.nat(2), takesUp: fc.boolean(), waits: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { maxLength: 15 }), async (turns) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const stores = await Promise.all([newTab(), newTab(), newTab()]);
      const tabs = stores.map((store) => ({ slot: new Slot(store, 'solid'), text: '' }));
      const [written, writes] = [[], []];
      for (const [index, { tab, takesUp, waits }] of turns.entries()) {
        const store = stores[tab];
        if (takesUp) {
          await Promise.all(writes);
          const [entry] = await store.list('solid');
          if (entry) tabs[tab] = { slot: new Slot(store, 'solid', entry), ...(await store.read(entry)) };
        }
        written.push((tabs[tab].text += `${index};`));
        writes.push(tabs[tab].slot.write({ name: 'a.f3d' }, { text: tabs[tab].text }));
        if (waits) await writes.at(-1);
      }
      await Promise.all(writes);
      const tips = written.filter(
        (text) => !written.some((other) => other !== text && other.startsWith(text)),
      );
      const later = await newTab();
      expect((await textsOf(later, 'solid')).sort()).toEqual(tips.sort());
      expect(new Set((await later.list('solid')).map(({ name }) => name)).size).toBe(tips.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('when storage is full, the stored version stays, and the newer one lasts as long as the page', async () => {
  const store = await newTab();
  const slot = new Slot(store, 'scene');
  await slot.write({ name: 'a.json' }, { text: 'first' });
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    queueMicrotask(() => this.name === 'contents' && this.transaction._abort('QuotaExceededError'));
    return put.apply(this, args);
  });
  for (const text of ['second', 'third']) expect(await slot.write({ name: 'a.json' }, { text })).toBe(false);
  expect([await textsOf(store, 'scene'), await textsOf(await newTab(), 'scene')]).toEqual([
    ['third'],
    ['first'],
  ]);
  full.mockRestore();
  expect(await slot.write({ name: 'a.json' }, { text: 'fourth' })).toBe(true);
  expect(await textsOf(await newTab(), 'scene')).toEqual(['fourth']);
  await slot.delete();
  expect(await (await openDatabase()).count('contents')).toBe(0);
});

test('a tab that closes in the middle of a write leaves the old version or the new, and only one', async () => {
  for (const [lost, left] of [
    ['put', 'old'],
    ['delete', 'new'],
  ]) {
    vi.stubGlobal('indexedDB', new IDBFactory());
    const slot = new Slot(await newTab(), 'scene');
    await slot.write({ name: 'a.json' }, { text: 'old' });
    // Such a request never answers, and the rest of its transaction commits.
    const closing = vi.spyOn(IDBObjectStore.prototype, lost).mockImplementation(() => new Promise(() => {}));
    void slot.write({ name: 'a.json' }, { text: 'new' });
    await vi.waitUntil(() => closing.mock.calls.length > 0, { interval: 1 });
    closing.mockRestore();
    expect(await textsOf(await newTab(), 'scene')).toEqual([left]);
    expect(await (await openDatabase()).count('contents')).toBe(1);
  }
});

test('a write that the browser drops as the page unloads is finished by the next page', async () => {
  vi.stubGlobal('localStorage', storageOf({}));
  const store = await newTab();
  const slot = new Slot(store, 'scene');
  await slot.write({ name: 'a.json' }, { text: 'old' });
  const closing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => new Promise(() => {}));
  void slot.write({ name: 'a.json' }, { text: 'on its way' });
  store.setUnloading(true);
  void slot.write({ name: 'a.json' }, { text: 'last' });
  closing.mockRestore();
  expect([await textsOf(await newTab(), 'scene'), Object.keys(localStorage)]).toEqual([['last'], []]);
});

test('a free name counts on from the one that is taken', async () => {
  const store = new Store(null);
  for (const name of ['gem.f3d', 'gem-2.f3d']) await new Slot(store, 'solid').write({ name }, { text: '' });
  const names = ['gem.f3d', 'gem-2.f3d', 'gem.off'].map((name) => store.freeName('solid', name));
  expect(await Promise.all(names)).toEqual(['gem-3.f3d', 'gem-3.f3d', 'gem.off']);
  expect(await store.freeName('scene', 'gem.f3d')).toBe('gem.f3d');
});
