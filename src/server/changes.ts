// Tells of each save of the served files, by an event stream or a WebSocket at the same address.

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { WatchedScene } from './watched-scene.ts';

/** A proxy cuts a connection that stays quiet for long. */
const PING_MS = 30_000;

export function streamChanges(scene: WatchedScene, response: ServerResponse): void {
  response
    .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    .flushHeaders();
  const stop = scene.onSave(() => response.write('data: saved\n\n'));
  response.on('close', stop);
}

export class ChangeSockets {
  /** Pages only listen. */
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 1 });

  constructor(private readonly scene: WatchedScene) {}

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, socket, head, (connection) => {
      const stop = this.scene.onSave(() => connection.send('saved'));
      const timer = setInterval(() => connection.ping(), PING_MS);
      connection.on('error', () => connection.terminate());
      connection.on('close', () => {
        stop();
        clearInterval(timer);
      });
    });
  }

  close(): void {
    for (const connection of this.server.clients) connection.terminate();
  }
}
