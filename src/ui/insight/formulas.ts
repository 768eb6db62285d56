// What the plots need to know of a formula: its value, its unit, and whether it is pure theory.

import { FormulaError } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { variablesOf } from '../../scene/formulas/loading.ts';
import { unitOfLive } from '../../scene/live/names.ts';
import { liveFormula } from '../../scene/live/read.ts';
import type { PlotData, SceneData } from '../../scene/scene.ts';
import { formatProblem, InputError } from '../../text/problem.ts';
import type { World } from '../../world/world.ts';

/** Without the `=` that it may have. */
export function bare(formula: string): string {
  return formula.trim().replace(/^=\s*/, '');
}

/** Each once. Time needs no reading. */
export function formulasOf(plots: readonly PlotData[]): string[] {
  const all = plots.flatMap(({ x = 'time', y }) => [x, ...y].map(bare));
  return [...new Set(all)].filter((text) => text !== 'time');
}

/** Whether it reads nothing that the world's objects do. */
export function isTheory(formula: string): boolean {
  return parseFormula(formula).references.every(({ kind }) => kind === 'name');
}

/** Empty where it is not known. */
export function unitOf(data: SceneData, formula: string): string {
  return variablesOf(data).find(({ name }) => name === formula)?.unit ?? unitOfLive(data, formula);
}

/** What to tell the user of a mistake of theirs. Any other error is thrown on. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.problems.map(formatProblem).join('\n');
  if (error instanceof FormulaError || error instanceof RangeError) return error.message;
  throw error;
}

/** Reads the same formulas in any of a scene's worlds. */
export class FormulaReader {
  /** By formula: why it cannot be read, as when an edit has taken its object away. It is NaN then. */
  readonly faults = new Map<string, string>();
  private readonly compiled = new WeakMap<World, (() => number)[]>();

  constructor(private readonly formulas: readonly string[]) {}

  read(world: World): number[] {
    const readers = this.compiled.get(world) ?? this.formulas.map((text) => this.compile(world, text));
    this.compiled.set(world, readers);
    return readers.map((read) => read());
  }

  private compile(world: World, text: string): () => number {
    try {
      return liveFormula(world, text);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.faults.set(text, error.message);
      return () => NaN;
    }
  }
}
