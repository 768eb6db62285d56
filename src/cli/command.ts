import { parseArgs, type ParseArgsConfig } from 'node:util';
import { formatProblem, quote, type Problem } from '../text/problem.ts';
import { didYouMean } from '../text/suggest.ts';

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** A line for each option: its name, and what it does. */
  readonly help: readonly (readonly [string, string])[];
  /** Resolves to the exit status. */
  run(args: string[]): Promise<number>;
}

/** A mistake in the command line itself. */
export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

export function parse<const Known extends Options>(args: string[], options: Known): Parsed<Known> {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || Object.hasOwn(options, token.name)) continue;
    const names = Object.keys(options).map((name) => `--${name}`);
    throw new UsageError(`there is no option ${quote(token.rawName)}. ${didYouMean(token.rawName, names)}`);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function numberOption(
  name: string,
  text: string,
  wanted: string,
  fits: (value: number) => boolean,
): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (Number.isFinite(value) && fits(value)) return value;
  throw new UsageError(`--${name} must be ${wanted}, not ${quote(text)}.`);
}

export function printProblems(problems: readonly Problem[]): void {
  for (const problem of problems) console.error(printable(formatProblem(problem)));
}

export function printWarning(file: string, message: string): void {
  printProblems([{ severity: 'warning', file, line: null, message }]);
}

/** Keeps a user's text from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function alignColumns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
