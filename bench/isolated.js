import { execFileSync } from 'node:child_process';

/** Calls a module's export in a process of its own, so that no engine pays for another's heap. */
export function isolated(moduleUrl, name, ...args) {
  const script = `
    const result = await (await import(${JSON.stringify(moduleUrl)})).${name}(...${JSON.stringify(args)});
    console.log(JSON.stringify({ ...result, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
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
