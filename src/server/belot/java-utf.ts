// Java's writeUTF: a two-byte big-endian length, then modified UTF-8. That takes each UTF-16 unit by itself,
// so an emoji is six bytes, and writes NUL as two.

export function writeUtf(text: string): Buffer {
  const bytes = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit > 0 && unit < 0x80) bytes.push(unit);
    else if (unit < 0x800) bytes.push(0xc0 | (unit >> 6), 0x80 | (unit & 0x3f));
    else bytes.push(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f));
  }
  const frame = Buffer.from(bytes);
  frame.writeUInt16BE(bytes.length - 2);
  return frame;
}

function decodeUnits(bytes: Buffer): string {
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at++];
    const following = first < 0x80 ? 0 : first >> 5 === 0b110 ? 1 : first >> 4 === 0b1110 ? 2 : -1;
    const tail = bytes.subarray(at, (at += Math.max(following, 0)));
    if (tail.length !== following || tail.some((byte) => byte >> 6 !== 0b10)) {
      throw new RangeError('That is not modified UTF-8.');
    }
    text += String.fromCharCode(
      tail.reduce((unit, byte) => (unit << 6) | (byte & 0x3f), first & [0x7f, 0x1f, 0x0f][following]),
    );
  }
  return text;
}

/** Finds the messages in a stream, however it is cut up. */
export class UtfReader {
  private unread: Buffer = Buffer.alloc(0);

  constructor(private readonly mostBytes: number) {}

  /** Throws a RangeError at the first frame that is too long or is no text. */
  *read(chunk: Buffer): Generator<string> {
    this.unread = Buffer.concat([this.unread, chunk]);
    while (this.unread.length >= 2) {
      const length = this.unread.readUInt16BE();
      if (length > this.mostBytes) throw new RangeError(`A message may have ${this.mostBytes} bytes.`);
      if (this.unread.length < 2 + length) return;
      const bytes = this.unread.subarray(2, 2 + length);
      this.unread = this.unread.subarray(2 + length);
      yield decodeUnits(bytes);
    }
  }
}
