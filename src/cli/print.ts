import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, refuseFile } from '../server/disk.ts';

const READER_LEFT = ['EPIPE', 'ERR_STREAM_DESTROYED'];

/**
 * Writes to standard output, and waits for a slow reader. Resolves to whether anyone still reads: `head` may leave
 * early, which is no failure. A full disk is one.
 */
export async function print(text: string): Promise<boolean> {
  const { stdout } = process;
  try {
    // Node's own stream for a file does not notice when only part of a write fits.
    if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else await new Promise((done, fail) => stdout.write(text, (error) => (error ? fail(error) : done(null))));
    return true;
  } catch (error) {
    return READER_LEFT.includes(codeOf(error)) ? false : refuseFile('standard output', 'written', error);
  }
}

export async function printLine(text: string): Promise<void> {
  await print(`${text}\n`);
}
