import { quote } from '../../text/problem.ts';

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** A thousands mark in some countries, and a decimal comma in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
/** Groups of three digits, with one mark between them and another before any decimals. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?$/;

/** Reads a number as people write it. Where it cannot be sure, it gives a sentence that says why. */
export function readNumber(typed: string): number | string {
  const text = typed.trim().replace('−', '-');
  if (AMBIGUOUS.test(text)) {
    const [large, small] = ['', '.'].map((mark) => Number(text.replace(',', mark)));
    return `Does ${quote(text)} mean ${large} or ${small}? Type it without the comma.`;
  }
  const groupMark = PLAIN.test(text) ? undefined : GROUPED.exec(text)?.[1];
  const plain = (groupMark ? text.replaceAll(groupMark, '') : text).replace(',', '.');
  return PLAIN.test(plain) ? Number(plain) : `${quote(text)} is not a number. Type one like 12 or 0.5.`;
}

/** A value that someone could have typed is shown in full, and one that was computed is rounded. */
export function shortened(value: number): number {
  if (Number(value.toPrecision(8)) === value) return value;
  const size = Math.abs(value);
  return Number(
    size < 0.01 && size > 1e-6 ? value.toPrecision(3) : value.toFixed(size < 1 ? 4 : size < 1000 ? 2 : 0),
  );
}

/** Some steps up or down from a value. A step grows with the value, so that it shows in the first three digits. */
export function stepped(value: number, steps: number, leastStep: number): number {
  const step = Math.max(leastStep, 10 ** Math.floor(Math.log10(Math.abs(value)) - 2));
  return Number((value + steps * step).toFixed(12));
}

/** How many steps a key asks for: Up and Down give one, ten with Shift. */
export function stepsOf({ key, shiftKey }: KeyboardEvent): number {
  return (key === 'ArrowUp' ? 1 : key === 'ArrowDown' ? -1 : 0) * (shiftKey ? 10 : 1);
}
