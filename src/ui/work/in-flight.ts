// A browser may drop a write to IndexedDB as the page unloads. One to localStorage is done before it returns.

import { siteStore } from '../../applet/storage.ts';
import { put, type Content, type Database, type Entry } from './database.ts';

const PREFIX = 'facetworld.in-flight:';

export interface Write {
  readonly entry: Entry;
  readonly content: Content;
}

export function noteInFlight(write: Write): void {
  siteStore.set(PREFIX + write.entry.key, JSON.stringify(write));
}

export function forgetInFlight(key: string): void {
  siteStore.remove(PREFIX + key);
}

/** Finishes the writes of pages that have gone. One that does not fit waits for the next try. */
export async function finishInFlight(database: Database): Promise<void> {
  for (const name of siteStore.keys().filter((key) => key.startsWith(PREFIX))) {
    try {
      const { entry, content } = JSON.parse(siteStore.get(name) ?? '') as Write;
      await put(database, entry, content);
      siteStore.remove(name);
    } catch {
      continue;
    }
  }
}
