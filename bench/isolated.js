import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Calls a module's export in a process of its own, so that no engine pays for another's heap. */
export function isolated(moduleUrl, name, ...args) {
  const script = `
    const result = await (await import(${JSON.stringify(moduleUrl)})).${name}(...${JSON.stringify(args)});
    console.log(JSON.stringify({ ...result, megabytes: (await import(${JSON.stringify(import.meta.url)})).peakMegabytes() }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

/** On Linux, maxRSS starts from the parent's, so the kernel's own mark for this process is read instead. */
export function peakMegabytes() {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return (/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

/** Mean milliseconds per call. */
export function timePerStep(steps, step) {
  const start = performance.now();
  for (let done = 0; done < steps; done++) step();
  return (performance.now() - start) / steps;
}

export function medianBy(results, key) {
  return results.toSorted((a, b) => a[key] - b[key])[results.length >> 1];
}

/**
 * The median of three isolated runs of each case, which is a list of arguments. It takes the cases in turn, round
 * after round, so that a slow spell of the machine hits them all.
 */
export function medians(moduleUrl, name, cases) {
  const rounds = Array.from({ length: 3 }, () => cases.map((args) => isolated(moduleUrl, name, ...args)));
  return cases.map((_, index) =>
    medianBy(
      rounds.map((round) => round[index]),
      'ms',
    ),
  );
}
