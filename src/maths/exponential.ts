// Engines round Math.exp, Math.log and Math.pow differently. These use only + - * /, which IEEE 754 fixes.

/** ln 2 in two parts. The first has so few bits that a whole number times it is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const LONGEST_PRODUCT = 1024;

const bits = new DataView(new ArrayBuffer(8));

/** For a power from -1022 to 1023. */
function twoTo(whole: number): number {
  bits.setUint32(0, (whole + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

export function exponential(x: number): number {
  if (!(Math.abs(x) < 746)) return x > 0 ? Infinity : x < 0 ? 0 : NaN;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let order = 14; order > 0; order--) sum = 1 + (sum * rest) / order;
  const half = doublings >> 1;
  return sum * twoTo(half) * twoTo(doublings - half);
}

export function logarithm(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  const lift = x < 1e-300 ? 200 : 0;
  bits.setFloat64(0, x * twoTo(lift));
  const high = bits.getUint32(0);
  bits.setUint32(0, (high & 0xfffff) | 0x3ff00000);
  const isHigh = bits.getFloat64(0) > Math.SQRT2;
  const mantissa = bits.getFloat64(0) / (isHigh ? 2 : 1);
  const doublings = (high >>> 20) - 1023 - lift + Number(isHigh);
  // Twice the series of artanh.
  const ratio = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let order = 23; order > 0; order -= 2) sum = 1 / order + ratio * ratio * sum;
  return doublings * LN2_HIGH + (2 * ratio * sum + doublings * LN2_LOW);
}

/** A whole power is made of products, so that 2^10 and 10^3 are exact. */
export function power(base: number, exponent: number): number {
  if (exponent === 0.5) return Math.sqrt(base);
  const isWhole = Number.isInteger(exponent);
  if (!isWhole || Math.abs(exponent) > LONGEST_PRODUCT) {
    const sign = base >= 0 ? 1 : isWhole ? (exponent % 2 === 0 ? 1 : -1) : NaN;
    return sign * exponential(exponent * logarithm(Math.abs(base)));
  }
  let product = Number.isNaN(base) ? NaN : 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left >>= 1, square *= square)
    if (left & 1) product *= square;
  return exponent < 0 ? 1 / product : product;
}
