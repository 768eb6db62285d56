import type { Box } from '../../applet/look.ts';
import type { Key } from './rules/calculator.ts';

const ROWS: readonly (readonly Key[])[] = [
  ['Clear', '⌫', '%', '÷'],
  ['7', '8', '9', '×'],
  ['4', '5', '6', '−'],
  ['1', '2', '3', '+'],
  ['±', '0', '.', '='],
];

/** What a keyboard has in place of the keypad's symbols. */
const STAND_INS: Readonly<Record<string, Key>> = {
  '-': '−',
  '*': '×',
  x: '×',
  '/': '÷',
  ',': '.',
  n: '±',
  c: 'Clear',
  Delete: 'Clear',
  Backspace: '⌫',
  Enter: '=',
};

export const SPOKEN_NAMES: Partial<Record<Key, string>> = { '±': 'Change sign', '⌫': 'Backspace' };

export const KEYPAD = ROWS.flatMap((keys, row) =>
  keys.map((key, column): { key: Key; box: Box } => ({
    key,
    box: [14 + column * 70, 112 + row * 58, 62, 52],
  })),
);

export function keyFor(typed: string): Key | undefined {
  return STAND_INS[typed] ?? KEYPAD.find(({ key }) => key === typed)?.key;
}
