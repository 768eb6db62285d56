import { existsSync } from 'node:fs';
import { bundledScenes } from '../scene/bundled.ts';
import { loadScene, type LoadOptions } from '../scene/load.ts';
import type { Scene } from '../scene/scene.ts';
import { loadSceneFile } from '../server/disk.ts';
import { printProblems } from './command.ts';

/** Loads a file or, if there is none of that name, a bundled scene, and prints its warnings. */
export async function loadNamedScene(file: string, set?: LoadOptions['set']): Promise<Scene> {
  const bundled = existsSync(file) ? undefined : bundledScenes.get(file);
  const scene = await (bundled ? loadScene(await bundled(), { file, set }) : loadSceneFile(file, set));
  printProblems(scene.warnings);
  return scene;
}
