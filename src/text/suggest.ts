import { closest } from 'fastest-levenshtein';
import { quote } from './problem.ts';

/** The end of an "unknown name" message: the nearest known name, whatever its letter case. */
export function didYouMean(name: unknown, known: Iterable<string>): string {
  const byLowerCase = new Map([...known].map((candidate) => [candidate.toLowerCase(), candidate]));
  if (typeof name !== 'string' || byLowerCase.size === 0) return '';
  const nearest = closest(name.slice(0, 100).toLowerCase(), [...byLowerCase.keys()]);
  return `Did you mean ${quote(byLowerCase.get(nearest) ?? nearest)}?`;
}
