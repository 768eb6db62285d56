// All that a formula has built in.

import { arctangent } from '../maths/arctangent.ts';
import { exponential, logarithm } from '../maths/exponential.ts';
import { cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from '../maths/trigonometry.ts';

export interface FormulaFunction {
  /** Its arguments' names. With `takesMore`, it is applied to any further ones in turn. */
  readonly takes: readonly string[];
  readonly takesMore?: boolean;
  readonly help: string;
  readonly apply: (a: number, b: number, c: number) => number;
}

function atan2(y: number, x: number): number {
  const inQuadrant = x === 0 && y === 0 ? 0 : arctangent(Math.abs(y), Math.abs(x)) / RADIANS_PER_DEGREE;
  return (y < 0 ? -1 : 1) * (x < 0 ? 180 - inQuadrant : inQuadrant);
}

const otherSide = (x: number): number => Math.sqrt((1 - x) * (1 + x));
const ofOne = (help: string, apply: (x: number) => number): FormulaFunction => ({
  takes: ['x'],
  help,
  apply,
});

export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  Object.entries<FormulaFunction>({
    sin: ofOne('The sine of an angle in degrees.', sinDegrees),
    cos: ofOne('The cosine of an angle in degrees.', cosDegrees),
    tan: ofOne('The tangent of an angle in degrees.', (x) => sinDegrees(x) / cosDegrees(x)),
    asin: ofOne('The angle with this sine, from -90 to 90.', (x) => atan2(x, otherSide(x))),
    acos: ofOne('The angle with this cosine, from 0 to 180.', (x) => atan2(otherSide(x), x)),
    atan: ofOne('The angle with this tangent, from -90 to 90.', (x) => atan2(x, 1)),
    atan2: { takes: ['y', 'x'], help: 'The angle of the point (x, y), from -180 to 180.', apply: atan2 },
    sqrt: ofOne('The square root.', Math.sqrt),
    exp: ofOne('e to this power.', exponential),
    log: ofOne('The natural logarithm.', logarithm),
    abs: ofOne('Without its sign.', Math.abs),
    min: { takes: ['a', 'b'], takesMore: true, help: 'The least.', apply: (a, b) => Math.min(a, b) },
    max: { takes: ['a', 'b'], takesMore: true, help: 'The greatest.', apply: (a, b) => Math.max(a, b) },
    floor: ofOne('The whole number at or below it.', Math.floor),
    round: ofOne(
      'The nearest whole number. A half goes away from 0.',
      (x) => Math.sign(x) * Math.round(Math.abs(x)),
    ),
    clamp: {
      takes: ['x', 'least', 'most'],
      help: 'x, but no less than the least and no more than the most.',
      apply: (x, least, most) => Math.min(Math.max(x, least), most),
    },
  }),
);

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ['pi', Math.PI],
  ['phi', (1 + Math.sqrt(5)) / 2],
]);

/** These take a name, and not a number. */
export const COUNTERS = ['count', 'dead'] as const;
export const QUOTED_OWNER = 'object';
