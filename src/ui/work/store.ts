// The one place where scenes and solids are kept.

import { commit, idOf, openDatabase } from './database.ts';
import type { Content, Database, Entry, Kind } from './database.ts';
import { markAt } from './marks.ts';
import { migrate } from './migration.ts';

let opening: Promise<Store> | undefined;

/** Never fails. Where storage is blocked, work is kept for as long as the page lives. */
export function openStore(): Promise<Store> {
  const open = async (): Promise<Store> => {
    const database = await openDatabase();
    await migrate(database);
    return new Store(database);
  };
  return (opening ??= open().catch(() => new Store(null)));
}

export class Store {
  /** By key: what is on its way to the database, or would not go in. */
  private readonly unstored = new Map<string, { entry: Entry; content: Content }>();
  /** For each key of `unstored`, the stored ones that it takes the place of. */
  private readonly outdated = new Map<string, string[]>();

  constructor(private readonly database: Database | null) {}

  /** The newest first. Where two have one name, the later made gets a number. */
  async list(kind: Kind): Promise<Entry[]> {
    const stored = (await this.database?.getAll('entries').catch(() => null)) ?? [];
    const hidden = new Set([...this.unstored.keys(), ...[...this.outdated.values()].flat()]);
    const entries = [
      ...stored.filter(({ key }) => !hidden.has(key)),
      ...[...this.unstored.values()].map(({ entry }) => entry),
    ].filter((entry) => entry.kind === kind);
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
  async write(entry: Entry, content: Content, earlier?: Entry): Promise<boolean> {
    const removed = earlier ? this.release(earlier).filter((key) => key !== entry.key) : [];
    const added = { entry, content };
    this.unstored.set(entry.key, added);
    this.outdated.set(entry.key, removed);
    if (!(await this.attempt(removed, added))) return false;
    if (this.unstored.get(entry.key) === added) this.release(entry);
    return true;
  }

  async delete(entry: Entry): Promise<void> {
    await this.attempt(this.release(entry));
  }

  /** Lets go of the copy in memory, and gives every key under which the database may hold this entry. */
  private release({ key }: Entry): string[] {
    const keys = [key, ...(this.outdated.get(key) ?? [])];
    this.unstored.delete(key);
    this.outdated.delete(key);
    return keys;
  }

  private async attempt(removed: string[], added?: { entry: Entry; content: Content }): Promise<boolean> {
    if (!this.database) return false;
    return commit(this.database, removed, added).then(
      () => true,
      () => false,
    );
  }
}

/** `gem.f3d`, or else `gem-2.f3d`, `gem-3.f3d` and so on. */
function nameBeside(name: string, taken: ReadonlySet<string>): string {
  const [, stem, extension = ''] = /^(.*?)(?:-\d{1,3})?(\.\w+)?$/s.exec(name) ?? [];
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem}-${number}${extension}`;
  return free;
}
