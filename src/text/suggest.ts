import { distance } from 'fastest-levenshtein';
import { quote } from './problem.ts';

const MOST_SLIPS = 3;
const MOST_LISTED = 12;

/** The end of an "unknown name" message: the known name that it is a slip for, or else `otherwise`, or the choice. */
export function didYouMean(name: unknown, known: Iterable<string>, otherwise?: string): string {
  const names = [...new Set(known)];
  const nearest = typeof name === 'string' ? nearestTo(gist(name), names) : undefined;
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  const areFew = names.length > 0 && names.length <= MOST_LISTED;
  return otherwise ?? (areFew ? `Choose from ${names.map(quote).join(', ')}.` : 'Check the name.');
}

/** One slip in three letters is a typing error. More is another word. */
function nearestTo(typed: string, names: readonly string[]): string | undefined {
  const slips = names.map((name) => slipsBetween(typed, gist(name)));
  const least = slips.reduce((a, b) => Math.min(a, b), Infinity);
  if (least <= Math.min(Math.floor(typed.length / 3), MOST_SLIPS)) return names[slips.indexOf(least)];
  return typed.length < 3 ? undefined : names.find((name) => gist(name).startsWith(typed));
}

/** Two letters swapped are one slip. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

/** Without the letter case, an option's dashes or a file's extension. */
function gist(name: string): string {
  return name
    .slice(0, 100)
    .toLowerCase()
    .replace(/^-+|\.\w{3}$/g, '');
}
