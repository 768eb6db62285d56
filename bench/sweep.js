// What a second core gives a sweep.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { medianBy } from './isolated.js';
import { printTable } from './table.js';

const PILE = {
  variables: { grip: 0.5 },
  objects: [
    {
      class: 'RigidBox',
      friction: '=grip',
      position: [0, 2, 0],
      repeat: { count: [3, 6, 3], spacing: [2.5, 2.5, 2.5] },
      jitter: [0.2, 0, 0.2],
      spin: [40, 0, 70],
    },
  ],
};

/** The whole command, with its start, but without a checkout's look for stale builds. */
function timeSweep(file, threads) {
  const options = `--vary grip=0.01:1:0.01 --seconds 3 --measure total.energy --threads ${threads}`;
  const script = `await (await import(${JSON.stringify(import.meta.resolve('../dist/node/cli.js'))})).main(process.argv.slice(2))`;
  const entry = join(file, '..', 'entry.mjs');
  writeFileSync(entry, script);
  const start = performance.now();
  const csv = execFileSync(process.execPath, [entry, 'sweep', file, ...options.split(' ')], {
    stdio: 'pipe',
  });
  return { seconds: (performance.now() - start) / 1000, csv: String(csv) };
}

export function run() {
  const folder = mkdtempSync(join(tmpdir(), 'facetworld-'));
  const file = join(folder, 'pile.json');
  writeFileSync(file, JSON.stringify(PILE));
  const rounds = Array.from({ length: 3 }, () => [timeSweep(file, 1), timeSweep(file, 2)]);
  rmSync(folder, { recursive: true });
  const [one, two] = [0, 1].map((at) =>
    medianBy(
      rounds.map((round) => round[at]),
      'seconds',
    ),
  );
  if (one.csv !== two.csv || one.csv.split('\n').length !== 102)
    throw new Error('The sweeps differ, or have failed.');
  printTable([
    ['A sweep of 100 piles', 'seconds', 'times as quick (goal: 1.6)'],
    ['1 thread', one.seconds.toFixed(2), '1.00'],
    [
      `2 threads, on ${availableParallelism()} cores`,
      two.seconds.toFixed(2),
      (one.seconds / two.seconds).toFixed(2),
    ],
  ]);
}
