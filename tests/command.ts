import { spawn, spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

const BIN = resolve('bin/facetworld.js');
const CLI = resolve('dist/node/cli.js');

let lastRun = Promise.resolve();

/** A folder with these files in it, removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'facetworld-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
    );
  }
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the built command in this process. Calls take turns, since each borrows the working folder and the console. */
export function facetworld(args, cwd = '.') {
  const run = lastRun.then(() => runHere(args, cwd));
  lastRun = run.catch(() => {});
  return run;
}

async function runHere(args, cwd) {
  const { main } = await import(CLI);
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const [home, ownConsole] = [process.cwd(), console];
  let status;
  process.chdir(cwd);
  const swaps = [
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
  ];
  globalThis.console = new Console(stdout, stderr);
  try {
    status = await main(args);
  } finally {
    globalThis.console = ownConsole;
    for (const swap of swaps) swap.mockRestore();
    process.chdir(home);
    stdout.end();
    stderr.end();
  }
  const [out, errors] = await printed;
  return { status, stdout: out, stderr: errors };
}

/** The same as a process of its own, for tests of signals, pipes and exit status. The options are `spawnSync`'s. */
export function facetworldProcess(args, cwd, options) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8', ...options });
}

export async function serve(args = [], cwd) {
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  return {
    output: String(output),
    url: /http:\S+/.exec(output)[0],
    async stop() {
      child.kill();
      return (await exited)[0];
    },
  };
}

/** Serves until the end of the test. */
export async function serveFile(file, cwd) {
  const server = await serve([file], cwd);
  onTestFinished(server.stop);
  return server;
}
