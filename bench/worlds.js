import { createWorld, loadScene } from '../dist/lib/index.js';

export const worldOf = async (scene) => createWorld(await loadScene(JSON.stringify(scene)));
