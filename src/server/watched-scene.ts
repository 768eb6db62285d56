import { unwatchFile, watchFile } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { loadScene } from '../scene/load.ts';
import type { ServedFiles } from '../scene/served.ts';
import { InputError } from '../text/problem.ts';
import { readerBeside, readExisting } from './disk.ts';

/** Polling, unlike `fs.watch`, follows an editor that saves by renaming, and a file that is not there yet. */
const POLL_MS = 200;

/** A scene file and the solids that it names: all that the server ever reads for the page. */
export class WatchedScene {
  readonly listeners = new Set<() => void>();
  private readonly watched = new Set<string>();
  private loaded: Promise<ServedFiles> | null = null;

  constructor(private readonly path: string) {}

  files(): Promise<ServedFiles> {
    return (this.loaded ??= this.load());
  }

  close(): void {
    for (const path of this.watched) unwatchFile(path, this.changed);
    this.watched.clear();
  }

  private readonly changed = (now: { mtimeMs: number }, before: { mtimeMs: number }): void => {
    // A missing file is reported once as soon as it is watched.
    if (now.mtimeMs === 0 && before.mtimeMs === 0) return;
    this.loaded = null;
    for (const listener of this.listeners) listener();
  };

  private watch(path: string): void {
    if (!this.watched.has(path)) watchFile(path, { interval: POLL_MS }, this.changed);
    this.watched.add(path);
  }

  private async load(): Promise<ServedFiles> {
    const file = basename(this.path);
    const contents = new Map<string, string>();
    const keep = <Content extends Uint8Array | undefined>(name: string, content: Content): Content => {
      if (content) contents.set(name, Buffer.from(content).toString('base64'));
      return content;
    };
    const readFile = async (name: string): Promise<Uint8Array | undefined> => {
      this.watch(resolve(dirname(this.path), name));
      return keep(name, await readerBeside(this.path)(name));
    };
    try {
      this.watch(resolve(this.path));
      await loadScene(keep(file, await readExisting(this.path)), { file, readFile });
      return { file, contents: Object.fromEntries(contents) };
    } catch (error) {
      if (error instanceof InputError) return { problems: error.problems };
      throw error;
    }
  }
}
