import { refuse } from './problem.ts';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;

export function checkFileSize(file: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  refuse(
    file,
    null,
    `the file is ${megabytes(bytes)}, and the limit is ${megabytes(MAX_FILE_BYTES)}. Use a smaller one.`,
  );
}

/** A program that has no types may hand in anything. */
export function checkContent(file: string, content: Uint8Array | string): void {
  if (typeof content === 'string' || ArrayBuffer.isView(content)) return;
  refuse(
    file,
    null,
    'the content must be text or a Uint8Array. Use JSON.stringify(scene) for an object, and new Uint8Array(buffer) for an ArrayBuffer.',
  );
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}

/** A file's text however it was saved (UTF-8, UTF-16, Windows-1252), with no BOM and "\n" line ends. */
export function decodeText(file: string, content: Uint8Array | string): string {
  checkFileSize(file, content.length);
  const text = typeof content === 'string' ? content : decodeBytes(content);
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** Without a BOM, UTF-16 still shows in the zero half of its first ASCII character. */
export function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : null;
}

export function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // In one piece, Node 20 and 22 decode this as Latin-1, which has no dashes or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
