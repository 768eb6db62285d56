// The shipped nginx configuration, with two real servers. It needs nginx, so only `npm run test:nginx` runs it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, serve } from '../command.ts';
import { expectWholeGame, joinByWebSocket, newTable, pairAt, tokenOf } from './players.ts';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function startNginx(servers) {
  const port = await freePort();
  const site = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/127\.0\.0\.1:(1996|1997)/g, (_, old) => new URL(servers[old - 1996].url).host)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  const folder = folderWith({
    'nginx.conf': `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch}\n${site} }`,
  });
  const nginx = spawn(
    existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx',
    ['-p', folder, '-c', 'nginx.conf', '-e', 'errors.log'],
    { stdio: 'inherit' },
  );
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, 'exit'))));
  const url = `http://127.0.0.1:${port}/`;
  await expect.poll(async () => (await fetch(url)).status).toBe(200);
  return url;
}

test('behind nginx both players reach one server, and losing a server ends only its own tables', async () => {
  const servers = [await serve(), await serve()];
  for (const { stop } of servers) onTestFinished(stop);
  const url = await startNginx(servers);
  const tables = [];
  for (let count = 0; count < 30; count++) {
    const id = newTable();
    tables.push({ id, pair: await pairAt(url, id, { origin: new URL(url).origin }) });
  }

  await servers[0].stop();
  // Each table either hears that its server has stopped, or goes on.
  for (const { pair } of tables) pair[0].send('#MESSAGE#still there?#');
  for (const { pair } of tables) await pair[1].hears(/#BYE|still there/);
  const survivors = tables.filter(({ pair }) => !pair[1].heard.join().includes('#BYE'));
  expect(survivors.length).toBeGreaterThan(0);
  expect(survivors.length).toBeLessThan(tables.length);
  for (const { id, pair } of survivors) {
    pair[0].socket.terminate();
    const back = await joinByWebSocket(url, id, { token: tokenOf(pair[0]) });
    await back.hears('#RESUMED#');
    await expectWholeGame([back, pair[1]]);
  }
});
