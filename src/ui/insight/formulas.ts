// What the plots need to know of a formula: its value, its unit, and whether it is pure theory.

import { FormulaError, type Formula, type Tree } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { variablesOf } from '../../scene/formulas/loading.ts';
import { unitOfLive } from '../../scene/live/names.ts';
import { liveFormula } from '../../scene/live/read.ts';
import type { PlotData, SceneData } from '../../scene/scene.ts';
import type { World } from '../../world/world.ts';

/** Their result has the unit that their parts share. */
const KEEP_UNIT = new Set(['+', '-', 'abs', 'min', 'max', 'clamp', 'floor', 'round']);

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
  const unitOfTree = (tree: Tree): string | null => {
    if (tree.kind === 'number') return null;
    if (tree.kind === 'name') {
      const variable = variablesOf(data).find(({ name }) => name === tree.name);
      return variable?.unit ?? unitOfLive(data, tree.name);
    }
    if (tree.kind === 'member') return unitOfLive(data, memberText(tree));
    if (!('parts' in tree) || !KEEP_UNIT.has(tree.name)) return '';
    const units = new Set(tree.parts.flatMap((part) => unitOfTree(part) ?? []));
    return units.size === 1 ? [...units][0] : '';
  };
  return unitOfTree(parseFormula(formula).tree) ?? '';
}

function memberText({ owner, isQuoted, index, property }: Formula['tree'] & { kind: 'member' }): string {
  return `${isQuoted ? `object(${JSON.stringify(owner)})` : owner}${index ? '[0]' : ''}.${property}`;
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
