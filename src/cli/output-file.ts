import { stat } from 'node:fs/promises';
import { writeWhole } from '../server/disk.ts';
import { quote } from '../text/problem.ts';
import { UsageError } from './command.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Whether two paths lead to one file, through whatever links or spellings. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [a, b].map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  return first !== null && second !== null && first.dev === second.dev && first.ino === second.ino;
}

/** `role` says what the input is, such as "the scene". */
export async function refuseToOverwrite(output: string, input: string, role: string): Promise<void> {
  if (await isSameFile(output, input))
    throw new UsageError(`${quote(output)} would write over ${role}, ${quote(input)}. Name another file.`);
}

/** Replaces the file whole. Ctrl+C waits until the half-made one is cleared away. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  let caught: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (caught = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    await writeWhole(path, content, async () => caught === undefined);
  } finally {
    for (const signal of SIGNALS) process.off(signal, hold);
    if (caught) process.kill(process.pid, caught);
  }
}
