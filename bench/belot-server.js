// The server under load, in a process of its own. It answers each message from its parent with its memory use.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { peakMegabytes } from './isolated.js';

async function startEcho() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => socket.on('message', (data) => socket.send(data, { binary: false })));
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

async function startBelot(modules) {
  const [{ startServer }, { CardRoom }] = await Promise.all(modules.map((url) => import(url)));
  return (await startServer({ appFolder: 'dist/app', host: '127.0.0.1', port: 0, cardRoom: new CardRoom() }))
    .url;
}

process.send({
  url: await (process.argv[2] === 'echo' ? startEcho() : startBelot(JSON.parse(process.argv[3]))),
});
process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc();
  process.send({
    heap: process.memoryUsage().heapUsed / 2 ** 20,
    peak: peakMegabytes(),
  });
});
