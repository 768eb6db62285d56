// What the browser holds of people's work. Every later release reads this, so the shapes are a promise.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export type Kind = 'scene' | 'solid';

/** A piece of work, without its text, so that a list of them is quick to read. */
export interface Entry {
  /** New with each write. A write removes only the key that it follows, so no tab can overwrite another's. */
  readonly key: string;
  /** The keys that it takes the place of. They may still be stored, if its tab closed before removing them. */
  readonly follows?: readonly string[];
  readonly kind: Kind;
  /** Its file name. */
  readonly name: string;
  /** When it was first written and last changed, in milliseconds since 1970. */
  readonly created: number;
  readonly time: number;
  /** A small image, as a `data:` URL. */
  readonly picture?: string;
  /**
   * The address or the served file that it holds changes to, that file's name, and the version of that which they started from.
   * `isSaved` says that this version is the text itself.
   */
  readonly origin?: {
    readonly place: string;
    readonly file?: string;
    readonly version?: string;
    readonly isSaved?: boolean;
  };
}

export interface Content {
  readonly text: string;
  /** For a scene: where the clock stood, and the text that Reset returns to. */
  readonly step?: number;
  readonly original?: string;
  /** The text as the user wrote it, without the history, view and solids that `text` adds. By default, `original`. */
  readonly written?: string;
  /** Text that they typed over `base`, and that does not run. */
  readonly draft?: { readonly text: string; readonly base: string };
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  contents: { key: string; value: Content };
}

const STORES = ['entries', 'contents'] as const;

export type Database = IDBPDatabase<Schema>;

export function openDatabase(): Promise<Database> {
  return openDB<Schema>('facetworld', 1, {
    upgrade(database) {
      database.createObjectStore('entries', { keyPath: 'key' });
      database.createObjectStore('contents');
    },
    // A later release, in another tab, cannot upgrade it while it is open here.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
}

/** It reads nothing and is committed at once, so that it can finish even as the tab closes. */
export async function put(database: Database, entry: Entry, content: Content): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const requests = [
    transaction.objectStore('contents').put(content, entry.key),
    transaction.objectStore('entries').put(entry),
  ];
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

/** Never in one transaction with `put`: as a page unloads, WebKit skips the puts and commits the deletes. */
export async function remove(database: Database, keys: readonly string[]): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const requests = STORES.flatMap((name) => keys.map((key) => transaction.objectStore(name).delete(key)));
  await Promise.all([...requests, transaction.done]);
}

/** What all the keys of one piece of work begin with. */
export function idOf({ key }: Pick<Entry, 'key'>): string {
  return key.split('.')[0];
}

/** The key that follows an entry's, or the first of a new piece of work. */
export function newKey(after?: Entry): string {
  // `crypto.randomUUID` is missing on a page that is served to the network without TLS.
  const [id, revision] = crypto.getRandomValues(new BigUint64Array(2));
  return `${after ? idOf(after) : id.toString(36)}.${revision.toString(36)}`;
}
