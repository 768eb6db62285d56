// Heaps and towers of rigid bodies, on Facetworld and four other engines, with quality beside time.
import { isolated, medians } from './isolated.js';
import { ENGINES } from './peers/engines.js';
import { run as runChains } from './rigid/chains.js';
import { printTable } from './table.js';

const MEASURE = import.meta.resolve('./rigid/measure.js');

function printHeap(title, heap, count, { withCannon = false, peers = ['rapier', 'havok', 'jolt'] } = {}) {
  const engines = ['facetworld', ...peers];
  const cases = engines.map((engine) => [engine, heap, count]);
  const results = medians(MEASURE, 'measureHeap', cases);
  // Stock cannon-es takes minutes, so it runs once, and on the smallest heap alone.
  if (withCannon) {
    engines.push('cannon');
    results.push(isolated(MEASURE, 'measureHeap', 'cannon', heap, count));
  }
  printTable([
    [title, 'ms a step', 'times ours', 'deepest overlap, cm', 'mean height, m', 'lost'],
    ...results.map(({ ms, overlap, height, lost }, index) => [
      ENGINES[engines[index]],
      ...[ms, ms / results[0].ms, overlap * 100, height].map((value) => value.toFixed(2)),
      lost,
    ]),
  ]);
}

function printTowers(heights) {
  const cell = ({ ms, moved }) => `${moved.toFixed(3)} m, ${ms.toFixed(3)} ms`;
  printTable([
    ['How far the top moved in 30 s', ...heights.map((height) => `${height} cubes`)],
    ...Object.entries(ENGINES).map(([engine, name]) => [
      name,
      ...heights.map((height) => cell(isolated(MEASURE, 'measureTower', engine, height))),
    ]),
  ]);
}

export function run() {
  printHeap('250 dodecahedra', 'dodecahedra', 250, { withCannon: true });
  printHeap('1,000 dodecahedra', 'dodecahedra', 1000);
  printHeap('A pyramid of 1,000 cubes', 'pyramid', 1000);
  printHeap('1,000 mixed solids, 10 cm to 2 m', 'mixed', 1000);
  printHeap('1,000 spheres', 'spheres', 1000, { peers: ['rapier'] });
  printHeap('500 solids on 100,000 triangles', 'hills', 500, { peers: ['rapier'] });
  runChains();
  printTowers([5, 10, 20]);
  const { moving, seconds, asleep } = isolated(MEASURE, 'measureSleep', 250);
  const share = `${((100 * asleep) / moving).toFixed(1)}% of the moving pile's`;
  console.log(
    `With sleep on, the pile of 250 is still after ${seconds.toFixed(1)} s, and a step then takes ${asleep.toFixed(3)} ms: ${share}.`,
  );
}
