// What a live force costs beside a steady one.
import { medians } from './isolated.js';
import { printTable } from './table.js';
import { worldOf } from './worlds.js';

const [WARM_UP, STEPS] = [20, 40];

const FORCES = {
  steady: 5,
  'of the time': '=5 * sin(90 * time)',
  'of the time and i': '=5 * sin(90 * time + i)',
  'of its own place': '=4 * ix - p[i].x',
  'of its own velocity': '=-p[i].vx',
};

/** 10,000 cubes that touch nothing, since contacts would hide the force's cost. */
export async function measure(className, force) {
  const repeat = { count: [100, 1, 100], spacing: [4, 0, 4] };
  const world = await worldOf({
    world: { gravity: 0, ground: false },
    objects: [{ class: className, name: 'p', velocity: [1, 0, 0], force: [force, 0, 0], repeat }],
  });
  world.step(WARM_UP);
  const start = performance.now();
  world.step(STEPS);
  return { ms: (performance.now() - start) / STEPS };
}

function timeForces(className, names) {
  const cases = names.map((name) => [className, FORCES[name]]);
  const results = medians(import.meta.url, 'measure', cases);
  printTable([
    [`A force on each of 10,000 of ${className}`, 'ms a step', 'times steady (goal: at most 2)'],
    ...names.map((name, at) => [
      name,
      results[at].ms.toFixed(2),
      (results[at].ms / results[0].ms).toFixed(2),
    ]),
  ]);
}

export function run() {
  timeForces('RigidBox', Object.keys(FORCES));
  timeForces('BouncingBox', ['steady', 'of the time and i']);
}
