import { worldOf } from '../worlds.ts';

export const ENGINE = 'cannon-es';

export const cannonWorld = (scene) => worldOf({ ...scene, world: { ...scene.world, engine: ENGINE } });

/** The scene under cannon-es, and under our engine. */
export const bothWorlds = (scene) => Promise.all([cannonWorld(scene), worldOf(scene)]);

export const warningsOf = (world) => [...world.warnings.values()];
