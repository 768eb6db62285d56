// Runs that end in measurements, and the values that a sweep tries. The page's workers and the command's share it.

import type { World } from '../world/world.ts';
import { createWorld } from './create-world.ts';
import { liveFormula } from './live/read.ts';
import type { Scene } from './scene.ts';
import { refuse } from '../text/problem.ts';

export const MAX_RUNS = 100_000;

export interface Trial {
  /** The longest that it runs. */
  readonly seconds: number;
  /** It stops after the first step at which this is not 0. */
  readonly until?: string;
  readonly measures: readonly string[];
}

/** How many values `sweepValues` gives. A last step that would pass `to` ends there. */
export function sweepCount(from: number, to: number, step: number): number {
  return Math.ceil(Math.abs((to - from) / step) - 1e-9) + 1;
}

/** From `from` to `to`, up or down, with both ends. It throws a RangeError. */
export function sweepValues(from: number, to: number, step: number): number[] {
  const count = from === to ? 1 : sweepCount(from, to, step);
  if (!(count <= MAX_RUNS)) throw new RangeError('A sweep makes at most 100,000 runs. Take a longer step.');
  const decimals = Math.min(Math.max(decimalsOf(from), decimalsOf(step)), 100);
  const stride = Math.abs(step) * Math.sign(to - from);
  return Array.from({ length: count }, (_, index) =>
    index === count - 1 ? to : Number((from + index * stride).toFixed(decimals)) + 0,
  );
}

function decimalsOf(value: number): number {
  const [digits, exponent] = Math.abs(value).toExponential().split('e');
  return Math.max(digits.replace('.', '').length - 1 - Number(exponent), 0);
}

/** Whether a run should stop now. It throws an InputError if the formula has no value. */
export function stopCondition(world: World, until: string): () => boolean {
  const valueOf = liveFormula(world, until);
  return () => {
    const value = valueOf();
    if (!Number.isFinite(value)) refuse('until', null, `at ${world.time} s, ${until} is ${value}.`);
    return value !== 0;
  };
}

/** The measures at the end of one run. It throws a FormulaError for a formula that is wrong, and an InputError if the run fails. */
export function measureRun(scene: Scene, { seconds, until, measures }: Trial): number[] {
  const world = createWorld(scene);
  const isOver = until === undefined ? undefined : stopCondition(world, until);
  const formulas = measures.map((text) => liveFormula(world, text));
  for (let left = Math.round(seconds / world.dt); left > 0; left--) {
    world.step();
    if (isOver?.()) break;
  }
  return formulas.map((valueOf) => valueOf());
}
