import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEYPAD } from '../../../src/games/calculator/keypad.ts';
import { CLEARED, press, readout, working } from '../../../src/games/calculator/rules/calculator.ts';

/** One character a key, with C for Clear. */
const after = (keys) =>
  [...keys.replaceAll(' ', '')].reduce((state, key) => press(state, key === 'C' ? 'Clear' : key), CLEARED);

test.each([
  ['decimal fractions add as on paper', '0.1 + 0.2 =', '0.3'],
  ['cancelling digits uncovers no binary noise', '1000000.1 − 1000000 =', '0.1'],
  ['what should cancel leaves nothing', '0.1 + 0.2 − 0.3 =', '0'],
  ['a quotient is rounded to twelve digits', '2 ÷ 3 =', '0.666666666667'],
  ['hidden digits are kept', '1 ÷ 3 × 3 =', '1'],
  ['operations run from left to right', '2 + 3 × 4 =', '20'],
  ['an operator shows the result so far', '2 + 3 ×', '5'],
  ['a second operator replaces the first', '6 × + 2 =', '8'],
  ['a minus after an operator is a sign', '6 + − 2 =', '4'],
  ['so a product can have a negative factor', '5 × − 3 =', '-15'],
  ['and a quotient a negative fraction', '1 ÷ − .5 =', '-2'],
  ['taking away a negative number adds it', '5 − − 3 =', '8'],
  ['backspace takes that sign off', '5 × − ⌫ 3 =', '15'],
  ['and so does another operator', '5 × − + 3 =', '8'],
  ['equals repeats the last operation', '2 + 3 = = =', '11'],
  ['equals repeats it on a new number', '2 × 3 = 5 =', '15'],
  ['a missing second number is the first again', '5 × =', '25'],
  ['a digit after equals starts a new number', '2 + 3 = 7', '7'],
  ['percent alone is a hundredth', '50 %', '0.5'],
  ['percent in a sum is a share of the first number', '200 + 10 % =', '220'],
  ['percent in a product is a hundredth', '200 × 10 % =', '20'],
  ['the sign can change while typing', '1 ± 2', '-12'],
  ['the sign can come before the digits', '5 × ± 3 =', '-15'],
  ['the sign of a result can change', '2 + 3 = ±', '-5'],
  ['no result is minus zero', '5 ± × 0 =', '0'],
  ['a number has one point, and no leading zeros', '007.5.0', '7.50'],
  ['a number has at most twelve digits', '1234567890123', '123456789012'],
  ['backspace takes off the last digit', '123 ⌫', '12'],
  ['backspace leaves no lone minus', '5 ± ⌫', '0'],
  ['backspace leaves a result alone', '12 + 3 = ⌫', '15'],
  ['a large result gets an exponent', '1000000 × =', '1e+12'],
  ['division by zero is an error that stays', '1 ÷ 0 = 5 + 2 =', 'Error: division by zero'],
  ['division by zero is an error within a chain too', '0 ÷ 0 +', 'Error: division by zero'],
  ['Clear recovers from an error', '1 ÷ 0 = C 2 + 2 =', '4'],
  ['overflow is an error', `999999999999 × ${'='.repeat(30)}`, 'Error: too large'],
])('%s: %s shows %s', (_behaviour, keys, shown) => {
  expect(readout(after(keys))).toBe(shown);
});

test('the line above the readout shows the operation for as long as it explains the number', () => {
  const lines = ['12 +', '12 + 3 =', '12 + 3 = ±', '12 + 3 = 4'].map((keys) => working(after(keys)));
  expect(lines).toEqual(['12 +', '12 + 3 =', '', '']);
});

test('amounts of money subtract exactly, however close they are', () => {
  const exact = fc.property(fc.nat(1e11), fc.nat(999), (cents, more) => {
    const [larger, smaller] = [cents + more, cents].map((amount) => (amount / 100).toFixed(2));
    expect(readout(after(`${larger} − ${smaller} =`))).toBe(String(more / 100));
  });
  fc.assert(exact, { seed: 1 });
});

test('whatever is pressed, the readout is a number or an error', () => {
  const anyKeys = fc.array(fc.constantFrom(...KEYPAD.map(({ key }) => key)), { size: 'medium' });
  const readable = fc.property(anyKeys, (keys) => {
    expect(readout(keys.reduce(press, CLEARED))).toMatch(/^(-?\d+\.?\d*(e[+-]\d+)?|Error: .+)$/);
  });
  fc.assert(readable, { seed: 1, numRuns: 300 });
});
