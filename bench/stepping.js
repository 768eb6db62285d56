// Falling, bouncing cubes on Facetworld and on three rigid-body engines.
import { createWorld, loadScene } from '../dist/lib/index.js';
import { isolated, medianBy, timePerStep } from './isolated.js';
import { bodiesOf } from './peers/bodies.js';
import { printTable } from './table.js';

const STEPS = 600;
const ROUNDS = 3;

/** N spinning cubes on a grid, dropped from 15 to 45 m, with a StaticBox under every tenth. */
function sceneText({ count, spacing = 4, shelves = true }) {
  const columns = 10 * Math.round(Math.sqrt(count) / 10);
  const rows = Math.ceil(count / columns);
  const boxes = { class: 'BouncingBox', position: [0, 30, 0], spin: [0, 180, 0], jitter: [0, 15, 0] };
  const objects = [{ ...boxes, repeat: { count: [columns, 1, rows], spacing: [spacing, 0, spacing] } }];
  const repeat = { count: [columns / 10, 1, rows], spacing: [40, 0, 4] };
  if (shelves) objects.push({ class: 'StaticBox', position: [0, 10, 0], repeat });
  return JSON.stringify({ objects });
}

export async function measure(engine, layout) {
  const world = createWorld(await loadScene(sceneText(layout)));
  const stepper =
    engine === 'facetworld' ? world : await (await import(`./peers/${engine}.js`)).create(bodiesOf(world));
  return { ms: timePerStep(STEPS, () => stepper.step()) };
}

/** Takes the cases in turn, round after round, so that a slow spell of the machine hits them all. */
function medians(cases) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    cases.map((args) => isolated(import.meta.url, 'measure', ...args)),
  );
  return cases.map((_, index) =>
    medianBy(
      rounds.map((round) => round[index]),
      'ms',
    ),
  );
}

export function run() {
  const count = 10_000;
  const [ours, rapier, jolt, large, spread, heaped] = medians([
    ['facetworld', { count }],
    ['rapier', { count }],
    ['jolt', { count }],
    ['facetworld', { count: 100_000 }],
    ['facetworld', { count, shelves: false }],
    ['facetworld', { count, shelves: false, spacing: 0 }],
  ]);
  const cannon = isolated(import.meta.url, 'measure', 'cannon', { count });

  const row = (name, { ms, megabytes }, base) => [
    name,
    ms.toFixed(2),
    (ms / base.ms).toFixed(2),
    megabytes.toFixed(0),
  ];
  printTable([
    ['10,000 cubes', 'ms a step', 'times ours', 'peak MB'],
    row('Facetworld', ours, ours),
    row('Rapier (SIMD)', rapier, ours),
    row('Jolt', jolt, ours),
    row('cannon-es, stock', cannon, ours),
  ]);
  console.log('The peers solve full contacts, which is more work than a bounce.');
  console.log(
    `Ours over the faster of Rapier and Jolt: ${(ours.ms / Math.min(rapier.ms, jolt.ms)).toFixed(3)}\n`,
  );
  printTable([
    ['Facetworld', 'ms a step', 'ratio', 'peak MB'],
    row('100,000 cubes, against 10,000', large, ours),
    row('10,000 spread out, no shelves', spread, spread),
    row('10,000 heaped in one place, no shelves', heaped, spread),
  ]);
}
