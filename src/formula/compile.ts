// From a tree to a closure. No text ever becomes code, and a name reaches only what the scope hands over.

import { power } from '../maths/exponential.ts';
import type { Formula, Reference, Tree } from './formula.ts';
import { FUNCTIONS, type FormulaFunction } from './functions.ts';

/** The context is whatever differs from one use to the next, such as a copy's number. */
export type Evaluator<Context> = (context: Context) => number;

/** A number if it is known already. */
export type Compiled<Context> = number | Evaluator<Context>;

/** Looks a reference up, or throws a FormulaError. `index` is a member's, compiled. */
export type Scope<Context> = (reference: Reference, index: Compiled<Context> | null) => Compiled<Context>;

type Operation = FormulaFunction['apply'];

/** What is not a number stays so through any test, so that it is noticed. */
const test =
  (holds: (a: number, b: number) => boolean): Operation =>
  (a, b) =>
    Number.isNaN(a) || Number.isNaN(b) ? NaN : Number(holds(a, b));

const SIGNS: Readonly<Record<string, Operation>> = {
  '+': (a) => a,
  '-': (a) => 0 - a,
  '!': (a) => (Number.isNaN(a) ? a : Number(a === 0)),
};

const OPERATIONS: Readonly<Record<string, Operation>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  // With the sign of b, as in a spreadsheet, so that -90 % 360 is 270.
  '%': (a, b) => (a % b) + ((a % b) * Math.sign(b) < 0 ? b : 0),
  '^': power,
  '<': test((a, b) => a < b),
  '<=': test((a, b) => a <= b),
  '>': test((a, b) => a > b),
  '>=': test((a, b) => a >= b),
  '==': test((a, b) => a === b),
  '!=': test((a, b) => a !== b),
};

/** Every name is looked up now, even in a branch that is never taken. What does not depend on the context is worked out. */
export function compile<Context>({ tree }: Pick<Formula, 'tree'>, scope: Scope<Context>): Compiled<Context> {
  if (tree.kind === 'number') return tree.value;
  if (!('parts' in tree))
    return scope(tree, tree.kind === 'member' && tree.index ? compile({ tree: tree.index }, scope) : null);
  return combined(
    tree,
    tree.parts.map((part) => compile({ tree: part }, scope)),
  );
}

export function evaluatorOf<Context>(compiled: Compiled<Context>): Evaluator<Context> {
  return typeof compiled === 'number' ? () => compiled : compiled;
}

function combined<Context>(
  { kind, name }: Extract<Tree, { parts: unknown }>,
  parts: Compiled<Context>[],
): Compiled<Context> {
  const [first, second, third] = parts;
  if (kind === 'call') {
    const { apply, takesMore } = FUNCTIONS.get(name) as FormulaFunction;
    return takesMore
      ? parts.reduce((sum, part) => applied(apply, sum, part))
      : applied(apply, first, second, third);
  }
  if (name === '?') return chosen(first, second, third);
  if (name === '&&') return chosen(first, chosen(second, 1, 0), 0);
  if (name === '||') return chosen(first, 1, chosen(second, 1, 0));
  return applied((parts.length === 1 ? SIGNS : OPERATIONS)[name], first, second);
}

function applied<Context>(
  apply: Operation,
  a: Compiled<Context>,
  b: Compiled<Context> = 0,
  c: Compiled<Context> = 0,
): Compiled<Context> {
  if (typeof b === 'number' && typeof c === 'number')
    return typeof a === 'number' ? apply(a, b, c) : (context) => apply(a(context), b, c);
  const [first, second, third] = [a, b, c].map(evaluatorOf);
  if (typeof c !== 'number') return (context) => apply(first(context), second(context), third(context));
  return typeof a === 'number'
    ? (context) => apply(a, second(context), c)
    : (context) => apply(a(context), second(context), c);
}

/** Only the branch that is taken is worked out, so `x > 0 ? log(x) : 0` is safe. */
function chosen<Context>(
  condition: Compiled<Context>,
  yes: Compiled<Context>,
  no: Compiled<Context>,
): Compiled<Context> {
  if (typeof condition === 'number') return condition ? yes : condition === 0 ? no : NaN;
  const [ifSo, ifNot] = [yes, no].map(evaluatorOf);
  return (context) => {
    const value = condition(context);
    return value ? ifSo(context) : value === 0 ? ifNot(context) : NaN;
  };
}
