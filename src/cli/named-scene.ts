import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { bundledScenes } from '../scene/bundled.ts';
import { loadScene, type LoadOptions } from '../scene/load.ts';
import type { Scene } from '../scene/scene.ts';
import { readerBeside, readExisting } from '../server/disk.ts';
import { printProblems } from './command.ts';
import { refuseToOverwrite } from './output-file.ts';

/**
 * Loads a file or, if there is none of that name, a bundled scene, and prints its warnings. Refuses if `output`,
 * which the command is about to write, is any of the files that are read.
 */
export async function loadNamedScene(file: string, output = '', set?: LoadOptions['set']): Promise<Scene> {
  await refuseToOverwrite(output, file, 'the scene');
  const readFile = async (path: string): Promise<Uint8Array | undefined> => {
    await refuseToOverwrite(output, resolve(dirname(file), path), "one of the scene's solids");
    return readerBeside(file)(path);
  };
  const bundled = existsSync(file) ? undefined : bundledScenes.get(file);
  const scene = await (bundled
    ? loadScene(await bundled(), { file, set })
    : loadScene(await readExisting(file), { file, set, readFile }));
  printProblems(scene.warnings);
  return scene;
}
