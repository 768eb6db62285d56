// A file inside a scene's `polyhedra`: its text, or a `data:` URL where it is not text.

import { refuse } from '../text/problem.ts';

const DATA_URL = /^data:[^,\n]*;base64,/;
/** Few enough to be one call's arguments. */
const BYTES_AT_ONCE = 8192;

export function base64Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  return btoa(text);
}

/** Throws if the text is not base 64. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function toCarried(content: Uint8Array | string): string {
  if (typeof content === 'string') return content;
  const text = new TextDecoder().decode(content);
  const isText = !text.includes('\0') && !text.includes('\uFFFD') && !DATA_URL.test(text);
  return isText ? text : `data:application/octet-stream;base64,${base64Of(content)}`;
}

export function fromCarried(file: string, carried: string): Uint8Array | string {
  const prefix = DATA_URL.exec(carried)?.[0];
  try {
    return prefix ? fromBase64(carried.slice(prefix.length)) : carried;
  } catch {
    return refuse(file, null, 'its base 64 in "polyhedra" is damaged. Put the file in the scene again.');
  }
}
