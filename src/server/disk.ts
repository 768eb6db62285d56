import { readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { loadScene, type LoadOptions } from '../scene/load.ts';
import type { Scene } from '../scene/scene.ts';
import { checkFileSize } from '../text/decode.ts';
import { refuse } from '../text/problem.ts';

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Turns a failure of the file system into a message for the user. */
export function refuseFile(path: string, doing: 'read' | 'written', error: unknown): never {
  if (!codeOf(error)) throw error;
  return refuse(path, null, `the file cannot be ${doing}: ${REASONS[codeOf(error)] ?? codeOf(error)}.`);
}

async function readIfPresent(path: string): Promise<Uint8Array | undefined> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) refuse(path, null, 'this is a folder. Name a file in it.');
    checkFileSize(path, stats.size);
    return await readFile(path);
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? undefined : refuseFile(path, 'read', error);
  }
}

export async function readExisting(path: string): Promise<Uint8Array> {
  return (
    (await readIfPresent(path)) ?? refuse(path, null, 'there is no such file. Check its name and folder.')
  );
}

/** Writes to one side and then swaps, so that a failure leaves the old file, and never half a new one. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.part`;
  try {
    const old = await stat(target).catch(() => undefined);
    await writeFile(draft, content, { mode: old?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    refuseFile(path, 'written', error);
  }
}

/** Reads paths from the folder that `file` is in. */
export function readerBeside(file: string): (path: string) => Promise<Uint8Array | undefined> {
  return (path) => readIfPresent(resolve(dirname(file), path));
}

export async function loadSceneFile(file: string, set?: LoadOptions['set']): Promise<Scene> {
  return loadScene(await readExisting(file), { file, set, readFile: readerBeside(file) });
}
