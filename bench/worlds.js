import { createWorld, loadScene } from '../dist/lib/index.js';

export const worldOf = async (scene, files = {}) =>
  createWorld(await loadScene(JSON.stringify(scene), { readFile: (path) => files[path] }));
