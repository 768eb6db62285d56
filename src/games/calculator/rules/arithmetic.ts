export type Operator = '+' | '−' | '×' | '÷';

export const DIGITS_SHOWN = 12;

/** A double holds almost 16 decimal digits, of which the last ones collect rounding errors. */
const DIGITS_TRUSTED = 14;

export function calculate(left: number, operator: Operator, right: number): number {
  switch (operator) {
    case '+':
      return add(left, right);
    case '−':
      return add(left, -right);
    case '×':
      return left * right;
    case '÷':
      return left / right;
  }
}

/** Writes a number to the readout's precision, with an exponent if it is too large or small for that. */
export function format(value: number): string {
  const rounded = Number(value.toPrecision(DIGITS_SHOWN));
  return exponentOf(rounded) < DIGITS_SHOWN ? String(rounded) : rounded.toExponential();
}

/**
 * When leading digits cancel, binary rounding errors move up into view: 1000000.1 − 1000000 is 0.09999999998.
 * So a sum keeps only the decimal places that its larger term can vouch for.
 */
function add(a: number, b: number): number {
  const sum = a + b;
  if (!Number.isFinite(sum)) return sum;
  const cancelled = Math.max(exponentOf(Math.max(Math.abs(a), Math.abs(b))) - exponentOf(sum), 0);
  if (cancelled === 0) return sum;
  return cancelled < DIGITS_TRUSTED ? Number(sum.toPrecision(DIGITS_TRUSTED - cancelled)) : 0;
}

function exponentOf(value: number): number {
  return Number(value.toExponential().split('e')[1]);
}
