// One case on one engine. To run it alone:
// node -e "import('./bench/rigid/measure.js').then((m) => m.measureHeap('rapier', 'mixed', 1000)).then(console.log)"
import { timePerStep } from '../isolated.js';
import { peerOf } from '../peers/engines.js';
import { worldOf } from '../worlds.js';
import { HEAPS, towerScene } from './scenes.js';

const isRigid = ({ className }) => className === 'RigidBox';

/** Runs a scene on an engine, and leaves the result in a Facetworld world's rigid bodies. */
async function simulate(engine, scene, steps, files) {
  const world = await worldOf(scene, files);
  const bodies = world.objects.filter(isRigid);
  const peer = engine === 'facetworld' ? null : await peerOf(engine, world, { rigid: true });
  const ms = timePerStep(steps, () => (peer ?? world).step());
  peer?.poses().forEach(([position, quaternion], index) => {
    bodies[index].position.fromArray(position);
    bodies[index].quaternion.fromArray(quaternion).normalize();
  });
  return { ms, bodies };
}

/** One ruler for all engines: the solids stand still in a world of their own, and report how far they overlap. */
async function deepestOverlap(scene, bodies, files) {
  const classes = { Probe: { extends: 'StaticBox', collisions: { StaticBox: 'notice' } } };
  const ground = { class: 'StaticBox', position: [0, -50, 0], scale: [1000, 50, 1000] };
  const probes = scene.objects.map((entry) =>
    entry.class === 'RigidBox' ? { ...entry, class: 'Probe' } : entry,
  );
  const world = await worldOf({ classes, objects: [...probes, ground] }, files);
  bodies.forEach(({ position, quaternion }, index) => {
    world.objects[index].position.copy(position);
    world.objects[index].quaternion.copy(quaternion);
  });
  let deepest = 0;
  world.onEvent(({ contact }) => (deepest = Math.max(deepest, contact.depth)));
  world.step();
  return deepest;
}

/** `heap` is a key of HEAPS. */
export async function measureHeap(engine, heap, count, steps = 300) {
  const { scene, reach, files, floor = () => 0 } = HEAPS[heap](count);
  const { ms, bodies } = await simulate(engine, scene, steps, files);
  const kept = bodies.filter(
    ({ position: { x, y, z } }) => y > floor(x, z) && Math.max(Math.abs(x), Math.abs(z)) < reach,
  );
  const height = kept.reduce((sum, { position }) => sum + position.y, 0) / kept.length;
  return { ms, height, lost: count - kept.length, overlap: await deepestOverlap(scene, bodies, files) };
}

export async function measureTower(engine, height) {
  const start = (await worldOf(towerScene(height))).objects.at(-1).position;
  const { ms, bodies } = await simulate(engine, towerScene(height), 1800);
  return { ms, moved: bodies.at(-1).position.distanceTo(start) };
}

export async function measureSleep(count) {
  const world = await worldOf({ ...HEAPS.dodecahedra(count).scene, world: { sleep: true } });
  const bodies = world.objects.filter(isRigid);
  const moving = timePerStep(300, () => world.step());
  while (world.steps < 6000 && bodies.some(({ velocity }) => velocity.length() > 0)) world.step(10);
  return { moving, seconds: world.time, asleep: timePerStep(600, () => world.step()) };
}
