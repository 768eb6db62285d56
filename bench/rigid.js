// Piles and towers of rigid bodies, on Facetworld and three other engines, with quality beside time.
import { createWorld, loadScene } from '../dist/lib/index.js';
import { isolated, medianBy, timePerStep } from './isolated.js';
import { bodiesOf } from './peers/bodies.js';
import { printTable } from './table.js';

const ENGINES = {
  facetworld: 'Facetworld',
  rapier: 'Rapier (SIMD)',
  jolt: 'Jolt',
  cannon: 'cannon-es, stock',
};
const SPACING = 1.2;
const ROUNDS = 3;

const worldOf = async (scene) => createWorld(await loadScene(JSON.stringify(scene)));

/** Ten layers of dodecahedra, 1 m from corner to corner, over a walled bin. */
function pileScene(count, sleep = false) {
  const side = Math.sqrt(count / 10);
  const half = (side * SPACING) / 2 + 0.1;
  const first = (-(side - 1) * SPACING) / 2;
  const wall = (x, z) => ({
    class: 'StaticBox',
    position: [x * (half + 0.5), 8, z * (half + 0.5)],
    scale: [x ? 0.5 : half + 1, 8, z ? 0.5 : half + 1],
  });
  const heap = {
    class: 'RigidBox',
    position: [first, 1, first],
    repeat: { count: [side, 10, side], spacing: [SPACING, SPACING, SPACING] },
    jitter: { position: [0.08, 0.08, 0.08], rotation: [180, 180, 180] },
  };
  const classes = { RigidBox: { polyhedron: 'dodecahedron', scale: 0.4, friction: 0.5, bounciness: 0 } };
  return { world: { sleep }, classes, objects: [heap, wall(1, 0), wall(-1, 0), wall(0, 1), wall(0, -1)] };
}

function towerScene(height) {
  const repeat = { count: [1, height, 1], spacing: [0, 1, 0] };
  const cubes = {
    class: 'RigidBox',
    scale: 0.5,
    bounciness: 0,
    position: [0, 0.5, 0],
    repeat,
    jitter: [0.02, 0, 0.02],
  };
  return { world: { sleep: false }, objects: [cubes] };
}

/** Runs a scene on an engine, and leaves the result in a Facetworld world's objects. */
async function simulate(engine, scene, steps) {
  const world = await worldOf(scene);
  const peer =
    engine === 'facetworld'
      ? null
      : await (await import(`./peers/${engine}.js`)).create(bodiesOf(world), { rigid: true });
  const ms = timePerStep(steps, () => (peer ?? world).step());
  peer?.poses().forEach(([position, { x, y, z, w }], index) => {
    world.objects[index].position.copy(position);
    world.objects[index].quaternion.set(x, y, z, w).normalize();
  });
  return { ms, objects: world.objects };
}

/** One ruler for all engines: the solids stand still in a world of their own, and report how far they overlap. */
async function deepestOverlap(scene, objects) {
  const classes = {
    Probe: { extends: 'StaticBox', ...scene.classes.RigidBox, collisions: { StaticBox: 'notice' } },
  };
  const ground = { class: 'StaticBox', position: [0, -50, 0], scale: [1000, 50, 1000] };
  const [heap, ...walls] = scene.objects;
  const world = await worldOf({ classes, objects: [{ ...heap, class: 'Probe' }, ...walls, ground] });
  objects.forEach(({ position, quaternion }, index) => {
    world.objects[index].position.copy(position);
    world.objects[index].quaternion.copy(quaternion);
  });
  let deepest = 0;
  world.onEvent(({ contact }) => (deepest = Math.max(deepest, contact.depth)));
  world.step();
  return deepest;
}

export async function measurePile(engine, count) {
  const scene = pileScene(count);
  const { ms, objects } = await simulate(engine, scene, 300);
  const inside = scene.objects[1].position[0];
  const kept = objects
    .slice(0, count)
    .filter(({ position: { x, y, z } }) => y > 0 && Math.max(Math.abs(x), Math.abs(z)) < inside);
  const height = kept.reduce((sum, { position }) => sum + position.y, 0) / kept.length;
  return { ms, height, lost: count - kept.length, overlap: await deepestOverlap(scene, objects) };
}

export async function measureTower(engine, height) {
  const start = (await worldOf(towerScene(height))).objects.at(-1).position;
  const { ms, objects } = await simulate(engine, towerScene(height), 1800);
  return { ms, moved: objects.at(-1).position.distanceTo(start) };
}

export async function measureSleep(count) {
  const world = await worldOf(pileScene(count, true));
  const moving = timePerStep(300, () => world.step());
  while (world.steps < 6000 && world.objects.slice(0, count).some(({ velocity }) => velocity.length() > 0))
    world.step(10);
  return { moving, seconds: world.time, asleep: timePerStep(600, () => world.step()) };
}

export function run() {
  const engines = Object.keys(ENGINES);
  for (const count of [250, 1000]) {
    // Stock cannon-es takes minutes, so it runs once.
    const rounds = Array.from({ length: ROUNDS }, (_, round) =>
      engines.map((engine) =>
        engine === 'cannon' && round > 0 ? null : isolated(import.meta.url, 'measurePile', engine, count),
      ),
    );
    const results = engines.map((_, index) =>
      medianBy(rounds.map((round) => round[index]).filter(Boolean), 'ms'),
    );
    printTable([
      [`${count} dodecahedra`, 'ms a step', 'times ours', 'deepest overlap, cm', 'mean height, m', 'lost'],
      ...results.map(({ ms, overlap, height, lost }, index) => [
        ENGINES[engines[index]],
        ...[ms, ms / results[0].ms, overlap * 100, height].map((value) => value.toFixed(2)),
        lost,
      ]),
    ]);
  }
  const heights = [5, 10, 20];
  const towerCell = ({ ms, moved }) => `${moved.toFixed(3)} m, ${ms.toFixed(3)} ms`;
  printTable([
    ['How far the top moved in 30 s', ...heights.map((height) => `${height} cubes`)],
    ...engines.map((engine) => [
      ENGINES[engine],
      ...heights.map((height) => towerCell(isolated(import.meta.url, 'measureTower', engine, height))),
    ]),
  ]);
  const { moving, seconds, asleep } = isolated(import.meta.url, 'measureSleep', 250);
  const share = `${((100 * asleep) / moving).toFixed(1)}% of the moving pile's`;
  console.log(
    `With sleep on, the pile of 250 is still after ${seconds.toFixed(1)} s, and a step then takes ${asleep.toFixed(3)} ms: ${share}.`,
  );
}
