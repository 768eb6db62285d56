// Engines round Math.sin and Math.cos differently. These use only + - * /, which IEEE 754 fixes.

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Taylor series, within an ulp or so for |x| <= π/4. */
function sinNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000)));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s * (1 / 20922789888000)));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

/** Working in degrees makes the reduction exact, so right angles give exactly 0 and 1. */
function sinAfterQuarterTurns(degrees: number, extraTurns: number): number {
  const turns = Math.floor(degrees / 90 + 0.5);
  const x = (degrees - turns * 90) * RADIANS_PER_DEGREE;
  const quadrant = (turns + extraTurns) & 3;
  const value = quadrant & 1 ? cosNearZero(x) : sinNearZero(x);
  return quadrant & 2 ? 0 - value : value;
}

export function sinDegrees(degrees: number): number {
  return sinAfterQuarterTurns(degrees, 0);
}

export function cosDegrees(degrees: number): number {
  return sinAfterQuarterTurns(degrees, 1);
}
