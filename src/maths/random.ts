/** Scrambles 32 bits so that near inputs give unrelated outputs (MurmurHash3's finaliser). */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Seeded randomness: a scrambled counter, so its whole state is one number. */
export class Random {
  state: number;

  /** Each `stream` of one seed is a separate sequence. */
  constructor(seed: number, stream = 0) {
    this.state = scramble(scramble(seed) + scramble(Math.floor(seed / 0x1_0000_0000) ^ scramble(stream)));
  }

  /** From 0 up to, but never, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / 0x1_0000_0000;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }
}
