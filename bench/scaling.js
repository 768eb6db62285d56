// Costs that must grow with what changes, and not with the size of the world.
import { isolated, medians, timePerStep } from './isolated.js';
import { printTable } from './table.js';
import { worldOf } from './worlds.js';

/** One-metre cubes on the ground, 2 m apart in rows of 100. */
const field = (className, count) => ({
  class: className,
  scale: 0.5,
  position: [0, 0.5, 0],
  repeat: { count: [100, 1, count / 100], spacing: [2, 0, 2] },
});
const placeOf = (index, y) => [2 * (index % 100), y, 2 * Math.floor(index / 100)];

async function timeSteps(scene, warmUp, steps) {
  const world = await worldOf(scene);
  world.step(warmUp);
  return { ms: timePerStep(steps, () => world.step()) };
}

/** A fountain of the class `emits` beside a field of the class `crowd`. Either may be null. */
export function measureEmitter(emits, crowd, count) {
  const jitter = { velocity: [3, 1, 3] };
  const emitter = {
    class: 'Emitter',
    emits: 'Drop',
    rate: 60,
    position: [-20, 1, 50],
    launch: [0, 9, 0],
    jitter,
  };
  const classes = { Drop: { extends: emits ?? 'BouncingBox', scale: 0.05, lifetime: 2 } };
  const objects = [crowd && field(crowd, count), emits && emitter].filter(Boolean);
  // After the warm-up the field sleeps, and there is a birth and a death in every step.
  return timeSteps({ classes, objects }, 240, 600);
}

const EDITS = {
  add: (index) => ({ add: { class: 'StaticBox', position: placeOf(index, 5) } }),
  remove: (index) => ({ remove: [index, 0] }),
  change: (index) => ({
    change: [index, 0],
    to: { class: 'StaticBox', scale: 0.5, position: placeOf(index, 5) },
  }),
};

/** From the text to the end of the step after the edits, which touch each object once. */
export async function measureEdits(kind, count) {
  const timeOf = async (length) => {
    const edits = Array.from({ length }, (_, index) => ({ step: 1, ...EDITS[kind](index) }));
    const objects =
      kind === 'add' ? [] : edits.map((_, index) => ({ class: 'StaticBox', position: placeOf(index, 1) }));
    const start = performance.now();
    (await worldOf({ objects, edits })).step(2);
    return performance.now() - start;
  };
  // Otherwise compiling would pad the smaller case, and flatter the ratio.
  for (let round = 0; round < 3; round++) await timeOf(Math.min(count, 2000));
  return { ms: await timeOf(count) };
}

/** 990 bodies of the class `base`, awake on the ground or falling to it, shared among some subclasses. */
export function measureClasses(base, classCount) {
  const names = Array.from({ length: classCount }, (_, index) => `Kind${index}`);
  const classes = Object.fromEntries(names.map((name) => [name, { extends: base, scale: 0.5 }]));
  const objects = Array.from({ length: 990 }, (_, index) => ({
    class: names[index % classCount],
    position: placeOf(index, 3),
  }));
  return timeSteps({ world: { sleep: false }, classes, objects }, 60, 300);
}

/** Run it isolated, which adds the peak memory. */
export function measureResting(count) {
  return timeSteps({ objects: [field('RigidBox', count)] }, 40, 20);
}

function printEmitters() {
  const crowds = [
    ['10,000 sleepers', 'RigidBox', 10_000],
    ['100,000 static objects', 'StaticBox', 100_000],
  ];
  const rows = crowds.flatMap(([title, ...crowd]) =>
    ['BouncingBox', 'RigidBox'].map((emits) => {
      const cases = [
        [emits, null],
        [null, ...crowd],
        [emits, ...crowd],
      ];
      const [emitter, alone, both] = medians(import.meta.url, 'measureEmitter', cases).map(({ ms }) => ms);
      const times = [emitter, alone, both, 1.5 * (emitter + alone) + 0.05];
      return [`${emits}es beside ${title}`, ...times.map((ms) => ms.toFixed(3))];
    }),
  );
  printTable([['An emitter, ms a step', 'it alone', 'they alone', 'together', 'goal, at most'], ...rows]);
}

/** A row for each kind, with its time at two sizes and their ratio. */
function printGrowth(header, name, kinds, sizes) {
  const rows = kinds.map((kind) => {
    const cases = sizes.map((size) => [kind, size]);
    const [small, large] = medians(import.meta.url, name, cases).map(({ ms }) => ms);
    return [kind, ...[small, large, large / small].map((value) => value.toFixed(2))];
  });
  printTable([header, ...rows]);
}

export function run() {
  printEmitters();
  const editsHeader = ['Edits, ms in all', '2,000', '20,000', 'ratio (goal: at most 15)'];
  printGrowth(editsHeader, 'measureEdits', Object.keys(EDITS), [2000, 20_000]);
  const classesHeader = ['990 bodies, ms a step', 'one class', '990 classes', 'ratio'];
  printGrowth(classesHeader, 'measureClasses', ['BouncingBox', 'RigidBox'], [1, 990]);
  printTable([
    ['Rigid bodies at rest', 'peak MB', 'ms a step'],
    ...[100_000, 250_000].map((count) => {
      const { megabytes, ms } = isolated(import.meta.url, 'measureResting', count);
      return [count.toLocaleString('en'), megabytes.toFixed(0), ms.toFixed(2)];
    }),
  ]);
}
