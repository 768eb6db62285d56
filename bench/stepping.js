// Falling, bouncing cubes on Facetworld, on four rigid-body engines, and in a bare loop.
import { isolated, medians, timePerStep } from './isolated.js';
import { ENGINES, peerOf } from './peers/engines.js';
import { printTable } from './table.js';
import { worldOf } from './worlds.js';

const STEPS = 600;

/** N spinning cubes on a grid, dropped from 15 to 45 m, with a StaticBox under every tenth. */
function sceneOf({ count, spacing = 4, shelves = true }) {
  const columns = 10 * Math.round(Math.sqrt(count) / 10);
  const rows = Math.ceil(count / columns);
  const boxes = { class: 'BouncingBox', position: [0, 30, 0], spin: [0, 180, 0], jitter: [0, 15, 0] };
  const objects = [{ ...boxes, repeat: { count: [columns, 1, rows], spacing: [spacing, 0, spacing] } }];
  const repeat = { count: [columns / 10, 1, rows], spacing: [40, 0, 4] };
  if (shelves) objects.push({ class: 'StaticBox', position: [0, 10, 0], repeat });
  return { objects };
}

export async function measure(engine, layout) {
  const world = await worldOf(sceneOf(layout));
  const stepper = engine === 'facetworld' ? world : await peerOf(engine, world);
  return { ms: timePerStep(STEPS, () => stepper.step()) };
}

export function run() {
  const count = 10_000;
  const [ours, bare, rapier, havok, jolt, large, spread, heaped] = medians(import.meta.url, 'measure', [
    ['facetworld', { count }],
    ['bare', { count }],
    ['rapier', { count }],
    ['havok', { count }],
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
    row('A bare loop', bare, ours),
    ...Object.entries({ facetworld: ours, rapier, havok, jolt, cannon }).map(([engine, result]) =>
      row(ENGINES[engine], result, ours),
    ),
  ]);
  console.log('The peers solve full contacts, which is more work than a bounce.');
  console.log(`Ours over the fastest peer: ${(ours.ms / Math.min(rapier.ms, havok.ms, jolt.ms)).toFixed(3)}`);
  console.log(
    `Ours over the bare loop, which meets only the floor: ${(ours.ms / bare.ms).toFixed(2)} (goal: at most 4)\n`,
  );
  printTable([
    ['Facetworld', 'ms a step', 'ratio', 'peak MB'],
    row('100,000 cubes, against 10,000', large, ours),
    row('10,000 spread out, no shelves', spread, spread),
    row('10,000 heaped in one place, no shelves', heaped, spread),
  ]);
}
