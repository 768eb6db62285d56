import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const BIN = resolve('bin/facetworld.js');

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

export function facetworld(args, cwd) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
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
