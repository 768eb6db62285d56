import { unwatchFile, watchFile } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isPolyhedronFile } from '../polyhedron/formats/extensions.ts';
import { loadScene } from '../scene/load.ts';
import type { ServedFiles } from '../scene/served.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { loadSceneFile, readerBeside, readExisting } from './disk.ts';

/** Polling, unlike `fs.watch`, follows an editor that saves by renaming, and a file that is not there yet. */
const POLL_MS = 200;

/** A scene file and the solids that it names: all that the server ever reads for the page. */
export class WatchedScene {
  private readonly listeners = new Set<() => void>();
  private readonly watched = new Set<string>();
  private loaded: Promise<ServedFiles> | null = null;

  constructor(readonly path: string) {}

  /** Whether the file is a lone polyhedron, which the workshop edits. */
  get isSolid(): boolean {
    return isPolyhedronFile(this.path);
  }

  /** Whether it is a scene that the page can write. An applet page or a parameter file is only read. */
  get isJson(): boolean {
    return /\.jsonc?$/i.test(this.path);
  }

  /** What to tell the user at the start. A polyhedron's mistakes do not throw, since the workshop can mend them. */
  async check(): Promise<readonly Problem[]> {
    await readExisting(this.path);
    try {
      return (await loadSceneFile(this.path)).warnings;
    } catch (error) {
      if (this.isSolid && error instanceof InputError) return error.problems;
      throw error;
    }
  }

  /** Returns a function that stops listening. A page left open from an earlier run asks for nothing else. */
  onSave(listener: () => void): () => void {
    this.watch(resolve(this.path));
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The file's own bytes. */
  read(): Promise<Uint8Array> {
    this.watch(resolve(this.path));
    return readExisting(this.path);
  }

  files(): Promise<ServedFiles> {
    return (this.loaded ??= this.load());
  }

  /** The page that has just saved asks again before a poll can notice. */
  forget(): void {
    this.loaded = null;
  }

  close(): void {
    for (const path of this.watched) unwatchFile(path, this.changed);
    this.watched.clear();
  }

  private readonly changed = (now: { mtimeMs: number }, before: { mtimeMs: number }): void => {
    // A missing file is reported once as soon as it is watched.
    if (now.mtimeMs === 0 && before.mtimeMs === 0) return;
    this.forget();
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
      await loadScene(keep(file, await this.read()), { file, readFile });
      return { file, contents: Object.fromEntries(contents) };
    } catch (error) {
      if (error instanceof InputError) return { problems: error.problems };
      throw error;
    }
  }
}
