import type { Problem } from '../text/problem.ts';
import { startsWith, valueAt, withValueAt, type Path } from './path.ts';

export type Place = Pick<Problem, 'file' | 'line'>;

/** Scene data that is not checked yet, and that can say where each part of it was written. */
export interface Source {
  readonly data: unknown;
  readonly warnings: readonly Problem[];
  /** The folder that polyhedron paths start from, if it is not the file's own. */
  readonly codebase?: string;
  /** The JSON that it was read from, if it was. */
  readonly text?: string;
  locate(paths: readonly Path[]): Place[];
}

/** Data that a program made, so that no part of it has a line. */
export function madeSource(file: string, data: unknown, warnings: readonly Problem[] = []): Source {
  return { data, warnings, locate: (paths) => paths.map(() => ({ file, line: null })) };
}

export function withSetting(source: Source, path: Path, value: unknown, place: Place): Source {
  // The setting also answers for the parts that it had to make on its way, such as a misspelt class.
  const answersFor = (asked: Path): boolean =>
    startsWith(asked, path) || (startsWith(path, asked) && valueAt(source.data, asked) === undefined);
  return {
    ...source,
    data: withValueAt(source.data, path, value),
    locate: (paths) => source.locate(paths).map((found, index) => (answersFor(paths[index]) ? place : found)),
  };
}

/** Applies a command line's `KEY=VALUE`, such as `world.gravity=1.6` or `StaticBox.scale=[4,1,4]`. */
export function withKeySetting(source: Source, key: string, value: unknown): Source {
  const parts = key.split('.');
  const path = ['world', 'classes', 'camera'].includes(parts[0]) ? parts : ['classes', ...parts];
  return withSetting(source, path, value, { file: `--set ${key}`, line: null });
}
