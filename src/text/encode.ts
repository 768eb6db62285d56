import { decodeBytes, utf16Of } from './decode.ts';

/** Text as an earlier version of its file was saved: with its BOM and line ends, in UTF-16 or else UTF-8. */
export function encodeLike(earlier: Uint8Array, text: string): Uint8Array<ArrayBuffer> {
  const hasMark = earlier[0] >= 0xfe || earlier.subarray(0, 3).join() === '239,187,191';
  const lineEnd = /\r\n?|\n/.exec(decodeBytes(earlier))?.[0] ?? '\n';
  const whole = (hasMark ? '\uFEFF' : '') + text.replaceAll('\n', lineEnd);
  const utf16 = utf16Of(earlier);
  if (!utf16) return new Uint8Array(new TextEncoder().encode(whole));
  const units = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++)
    units.setUint16(2 * at, whole.charCodeAt(at), utf16 === 'utf-16le');
  return new Uint8Array(units.buffer);
}
