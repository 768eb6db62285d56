import { calculate, DIGITS_SHOWN, format, type Operator } from './arithmetic.ts';

type Digit = `${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
export type Key = Digit | Operator | '.' | '=' | '%' | '±' | '⌫' | 'Clear';

/** A pocket calculator: it works from left to right, with no precedence. */
export interface Calculator {
  /** Text while it is being typed, a number once it is worked out, and null just after an operator. */
  readonly operand: string | number | null;
  readonly pending: { readonly left: number; readonly operator: Operator } | null;
  /** Whether a minus has followed the operator, as the sign of the number to come. */
  readonly negative: boolean;
  /** What the last equals did, and what another will do again. */
  readonly last: { readonly left: number; readonly operator: Operator; readonly right: number } | null;
  readonly error: string | null;
}

export const CLEARED: Calculator = { operand: '0', pending: null, negative: false, last: null, error: null };

export function press(state: Calculator, key: Key): Calculator {
  if (key === 'Clear') return CLEARED;
  if (state.error) return state;
  if (key === '−' && state.operand === null) return { ...state, negative: !state.negative };
  const blank = state.operand === null && state.negative ? '-0' : '0';
  switch (key) {
    case '+':
    case '−':
    case '×':
    case '÷':
      return chain(state, key);
    case '=':
      return equals(state);
    case '%':
      return withResult(state, percent(state));
    case '±':
      return { ...state, operand: negate(state.operand ?? blank) };
    case '⌫':
      return typeof state.operand === 'string'
        ? { ...state, operand: erase(state.operand) }
        : { ...state, negative: false };
    default:
      return { ...state, operand: append(typeof state.operand === 'string' ? state.operand : blank, key) };
  }
}

export function readout(state: Calculator): string {
  if (state.error) return `Error: ${state.error}`;
  return typeof state.operand === 'string' ? state.operand : format(valueOf(state));
}

/** The small line above the readout: what is being worked out, or just was. */
export function working({ operand, pending, negative, last, error }: Calculator): string {
  if (error) return 'Press Clear';
  if (pending)
    return `${format(pending.left)} ${pending.operator}${negative && operand === null ? ' −' : ''}`;
  if (!last || operand !== calculate(last.left, last.operator, last.right)) return '';
  return `${format(last.left)} ${last.operator} ${format(last.right)} =`;
}

function valueOf({ operand, pending }: Calculator): number {
  return Number(operand ?? pending?.left);
}

/** Finishes the operation before it. Straight after another operator, it replaces that one. */
function chain(state: Calculator, operator: Operator): Calculator {
  const finished = state.pending && state.operand !== null ? equals(state) : state;
  if (finished.error) return finished;
  return { ...CLEARED, operand: null, pending: { left: valueOf(finished), operator } };
}

function equals(state: Calculator): Calculator {
  const value = valueOf(state);
  const last = state.pending
    ? { ...state.pending, right: value }
    : state.last && { ...state.last, left: value };
  if (!last) return withResult(state, value);
  if (last.operator === '÷' && last.right === 0) return { ...CLEARED, error: 'division by zero' };
  return withResult({ ...CLEARED, last }, calculate(last.left, last.operator, last.right));
}

function withResult(state: Calculator, result: number): Calculator {
  return Number.isFinite(result) ? { ...state, operand: result } : { ...CLEARED, error: 'too large' };
}

/** In a sum or a difference it is a share of the first number, so that 200 + 10% is 220. */
function percent(state: Calculator): number {
  const { pending } = state;
  const whole = pending?.operator === '+' || pending?.operator === '−' ? pending.left : 1;
  return (whole * valueOf(state)) / 100;
}

function negate(operand: string | number): string | number {
  if (typeof operand === 'number') return -operand;
  return operand.startsWith('-') ? operand.slice(1) : `-${operand}`;
}

function erase(typed: string): string {
  return /^-?\d$/.test(typed) ? '0' : typed.slice(0, -1);
}

function append(typed: string, key: Digit | '.'): string {
  if (typed.replace(/\D/g, '').length >= DIGITS_SHOWN) return typed;
  if (key === '.') return typed.includes('.') ? typed : `${typed}.`;
  return typed.replace(/^(-?)0$/, '$1') + key;
}
