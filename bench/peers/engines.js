import { bodiesOf } from './bodies.js';

export const ENGINES = {
  facetworld: 'Facetworld',
  rapier: 'Rapier (SIMD)',
  havok: 'Havok',
  jolt: 'Jolt',
  cannon: 'cannon-es, stock',
};

/**
 * The world's scene on another engine: `step()`, and `poses()` with each moving body's position and quaternion.
 * With `rigid`, moving bodies meet each other and never sleep.
 */
export async function peerOf(engine, world, { rigid = false } = {}) {
  return (await import(`./${engine}.js`)).create(bodiesOf(world), rigid);
}
