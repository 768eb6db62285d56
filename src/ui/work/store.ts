// The one place where scenes and solids are kept.

import { idOf, openDatabase, put, remove } from './database.ts';
import type { Content, Database, Entry, Kind } from './database.ts';
import { finishInFlight, forgetInFlight, noteInFlight, type Write } from './in-flight.ts';
import { markAt } from './marks.ts';
import { migrate } from './migration.ts';

let opening: Promise<Store> | undefined;

/** Never fails. Where storage is blocked, work is kept for as long as the page lives. */
export function openStore(): Promise<Store> {
  const open = async (): Promise<Store> => {
    const database = await openDatabase();
    await migrate(database);
    const store = new Store(database);
    addEventListener('pagehide', () => store.setUnloading(true));
    addEventListener('pageshow', () => store.setUnloading(false));
    return store;
  };
  return (opening ??= open().catch(() => new Store(null)));
}

export class Store {
  /** By key: what is on its way to the database, or would not go in. */
  private readonly unstored = new Map<string, Write>();
  private isUnloading = false;

  constructor(private readonly database: Database | null) {}

  setUnloading(isUnloading: boolean): void {
    this.isUnloading = isUnloading;
    if (isUnloading) this.unstored.forEach(noteInFlight);
  }

  /** The newest first. Where two have one name, the later made gets a number. */
  async list(kind: Kind): Promise<Entry[]> {
    if (this.database) await finishInFlight(this.database);
    const stored = (await this.database?.getAll('entries').catch(() => null)) ?? [];
    const outdated = new Set(stored.flatMap(({ follows = [] }) => follows));
    await this.remove(stored.flatMap(({ key }) => (outdated.has(key) ? key : [])));
    const unstored = [...this.unstored.values()].map(({ entry }) => entry);
    for (const key of unstored.flatMap(keysOf)) outdated.add(key);
    const entries = [...stored.filter(({ key }) => !outdated.has(key)), ...unstored].filter(
      (entry) => entry.kind === kind,
    );
    const [taken, seen] = [new Set(entries.map(({ name }) => name)), new Set<string>()];
    return entries
      .sort((a, b) => a.created - b.created || a.time - b.time)
      .map((entry) => {
        const name = seen.has(entry.name) ? nameBeside(entry.name, taken) : entry.name;
        taken.add(name);
        seen.add(name);
        return { ...entry, name };
      })
      .sort((a, b) => b.time - a.time);
  }

  /** The entry with this key or, if a tab has written on from it, the newest of the same work. */
  async find(kind: Kind, key: string): Promise<Entry | undefined> {
    const versions = (await this.list(kind)).filter((entry) => idOf(entry) === idOf({ key }));
    return versions.find((entry) => entry.key === key) ?? versions[0];
  }

  /** What this tab last had open at a place. */
  async markedAt(kind: Kind, place: string): Promise<Entry | undefined> {
    const key = markAt(kind, place);
    return key ? this.find(kind, key) : undefined;
  }

  /** Undefined if it has been deleted or written on from since it was listed. */
  async read({ key }: Entry): Promise<Content | undefined> {
    return this.unstored.get(key)?.content ?? this.database?.get('contents', key);
  }

  /** The name, or the first like it that no entry has. */
  async freeName(kind: Kind, name: string): Promise<string> {
    return nameBeside(name, new Set((await this.list(kind)).map((entry) => entry.name)));
  }

  /** Adds an entry, in the place of an earlier one. False where storage is full or blocked. */
  async write(details: Entry, content: Content, earlier?: Entry): Promise<boolean> {
    const follows = earlier ? this.release(earlier).filter((key) => key !== details.key) : [];
    const added = { entry: { ...details, follows }, content };
    this.unstored.set(details.key, added);
    if (this.isUnloading) noteInFlight(added);
    try {
      if (!this.database) return false;
      await put(this.database, added.entry, content);
    } catch {
      return false;
    }
    forgetInFlight(details.key);
    await this.remove(follows);
    if (this.unstored.get(details.key) === added) this.unstored.delete(details.key);
    return true;
  }

  async delete(entry: Entry): Promise<void> {
    await this.remove(this.release(entry));
  }

  /** Lets go of the copy in memory, and gives every key under which the database may hold this entry. */
  private release({ key }: Entry): string[] {
    const unstored = this.unstored.get(key);
    this.unstored.delete(key);
    forgetInFlight(key);
    return unstored ? keysOf(unstored.entry) : [key];
  }

  /** What cannot be removed now is tried again with the next list. */
  private async remove(keys: readonly string[]): Promise<void> {
    if (this.database && keys.length > 0) await remove(this.database, keys).catch(() => {});
  }
}

function keysOf({ key, follows = [] }: Entry): string[] {
  return [key, ...follows];
}

/** `gem.f3d`, or else `gem-2.f3d`, `gem-3.f3d` and so on. */
function nameBeside(name: string, taken: ReadonlySet<string>): string {
  const [, stem, extension = ''] = /^(.*?)(?:-\d{1,3})?(\.\w+)?$/s.exec(name) ?? [];
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem}-${number}${extension}`;
  return free;
}
