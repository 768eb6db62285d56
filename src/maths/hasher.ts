import { scramble } from './random.ts';

const bits = new DataView(new ArrayBuffer(8));

/** A 64-bit fingerprint of plain data, exact to the last bit of each number. Not for security. */
export class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  add(value: unknown): void {
    if (typeof value === 'number' && !Number.isNaN(value)) {
      // Adding 0 turns -0 into 0.
      bits.setFloat64(0, value + 0);
      this.mix(bits.getUint32(0));
      this.mix(bits.getUint32(4));
    } else if (typeof value === 'object' && value !== null) {
      const items = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value);
      this.mix(items.length);
      for (const item of items) this.add(item);
    } else {
      const text = String(value);
      this.mix(text.length);
      for (let index = 0; index < text.length; index++) this.mix(text.charCodeAt(index));
    }
  }

  digest(): string {
    return [this.high, this.low].map((half) => half.toString(16).padStart(8, '0')).join('');
  }

  private mix(word: number): void {
    this.low = scramble((this.low ^ word) + 0x9e3779b9);
    this.high = scramble(this.high + this.low + word);
  }
}
