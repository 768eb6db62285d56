import { spawn, spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { onTestFinished, vi } from 'vitest';

const BIN = resolve('bin/facetworld.js');
const CLI = resolve('dist/node/cli.js');

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

let lastTurn = Promise.resolve();
let freedPort = '0';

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

/** Runs the built command in this process. */
export function facetworld(args, cwd = '.') {
  return inTurn(cwd, async (main, output) => ({ status: await main(args), ...output }));
}

/** Lends the command the working folder and the console, to one task at a time. */
function inTurn(cwd, task) {
  const turn = lastTurn.then(async () => {
    const { main } = await import(CLI);
    const output = { stdout: '', stderr: '' };
    const [stdout, stderr] = Object.keys(output).map(
      (name) =>
        new Writable({
          write(chunk, _, done) {
            output[name] += chunk;
            this.emit('printed');
            done();
          },
        }),
    );
    const [home, ownConsole] = [process.cwd(), console];
    process.chdir(cwd);
    const swaps = [
      vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
      vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
    ];
    globalThis.console = new Console(stdout, stderr);
    try {
      return await task(main, output);
    } finally {
      globalThis.console = ownConsole;
      for (const swap of swaps) swap.mockRestore();
      process.chdir(home);
    }
  });
  lastTurn = turn.catch(() => {});
  return turn;
}

/** The same as a process of its own, for tests of signals, pipes and exit status. The options are `spawnSync`'s. */
export function facetworldProcess(args, cwd, options) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8', ...options });
}

/** Serves from a process of its own. `stop` signals it, and resolves to its exit status. */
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

/** The same in this process, so a file needs its full path. Resolves to null if the port is taken. */
export function serveHere(args, port = '0') {
  return inTurn('.', async (main, output) => {
    const known = STOP_SIGNALS.flatMap((signal) => process.listeners(signal));
    const exited = main(['serve', '--port', port, ...args]);
    await Promise.race([once(process.stdout, 'printed'), exited]);
    if (port !== '0' && output.stderr.includes('port is in use')) return null;
    if (!output.stdout) throw new Error(output.stderr);
    // The signals are this process's, so the command's listener is taken off them and called directly.
    const listener = process.listeners('SIGTERM').find((each) => !known.includes(each));
    for (const signal of STOP_SIGNALS) process.off(signal, listener);
    return {
      output: output.stdout,
      url: /http:\S+/.exec(output.stdout)[0],
      stop() {
        listener();
        return exited;
      },
    };
  });
}

/** Serves a file in a folder, or a bundled scene, until the end of the test. */
export async function serveFile(file, folder, flags = []) {
  const args = [folder ? join(folder, file) : file, ...flags];
  // At an address that it has seen before, a browser need not compile the scripts again.
  const server = (await serveHere(args, freedPort)) ?? (await serveHere(args));
  onTestFinished(async () => {
    await server.stop();
    freedPort = new URL(server.url).port;
  });
  return server;
}
