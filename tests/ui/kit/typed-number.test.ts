import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, stepped } from '../../../src/ui/kit/typed-number.ts';

test('a number is read as people write it', () => {
  const readings = {
    '1,5': 1.5,
    '0,125': 0.125,
    '1.000': 1,
    '1 000': 1000,
    '1234,567': 1234.567,
    '−2': -2,
    '.5': 0.5,
    '1e3': 1000,
  };
  for (const [text, value] of Object.entries(readings)) expect(readNumber(text), text).toBe(value);
});

test('what could be misread gets a question or a reason', () => {
  expect(readNumber('1,000')).toContain('1000 or 1?');
  expect(readNumber('-12,345')).toContain('-12345 or -12.345?');
  for (const text of ['', '0x10', '1,2,3', '12 m', '1 2', 'Infinity', '1,000,5'])
    expect(readNumber(text), text).toContain('is not a number');
});

test('a number with two decimals reads back from the way that each country prints it', () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE');
  fc.assert(
    fc.property(fc.integer(), locales, (cents, locale) => {
      expect(readNumber((cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }))).toBe(
        cents / 100,
      );
    }),
    { seed: 1 },
  );
});

test('a step suits the size of the value, and leaves its other digits be', () => {
  expect([stepped(274, 1, 0.1), stepped(9.81, 1, 0.1), stepped(0, -1, 0.1), stepped(0.2, 1, 0.1)]).toEqual([
    275, 9.91, -0.1, 0.3,
  ]);
});
