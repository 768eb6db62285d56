import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { SOCKET_PATH, TABLE_ID } from '../../games/belot/table/protocol.ts';
import type { Limits } from './limits.ts';
import type { Lobby } from './lobby.ts';

const UNSUPPORTED_DATA = 1003;

/** Belot over WebSockets, on the page's own port. */
export class WebSockets {
  private readonly server: WebSocketServer;
  /** Those that have not answered the last ping. */
  private readonly silent = new WeakSet<WebSocket>();

  constructor(
    private readonly lobby: Lobby,
    private readonly limits: Limits,
  ) {
    this.server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, isFromOurPage: boolean): void {
    const [path, query] = (request.url ?? '').split('?');
    const id = new URLSearchParams(query).get('table') ?? undefined;
    const refuse = (status: number): void => {
      socket.on('error', () => {});
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    if (path !== `/${SOCKET_PATH}`) refuse(404);
    else if (!isFromOurPage) refuse(403);
    else if (id !== undefined && !TABLE_ID.test(id)) refuse(400);
    else if (this.lobby.isFull) refuse(503);
    else this.server.handleUpgrade(request, socket, head, (connection) => this.seat(connection, socket, id));
  }

  /** A peer that has vanished closes nothing, so each must answer a ping before the next. */
  heartbeat(): void {
    for (const connection of this.server.clients) {
      if (this.silent.has(connection)) connection.terminate();
      else connection.ping();
      this.silent.add(connection);
    }
  }

  private seat(connection: WebSocket, socket: Duplex, id?: string): void {
    const { unreadBytes, graceMs } = this.limits;
    const client = {
      send(text: string): void {
        if (connection.bufferedAmount > unreadBytes) return connection.terminate();
        // One move makes several messages. Corked, they go out in one write.
        if (!socket.writableCorked) {
          socket.cork();
          process.nextTick(() => socket.uncork());
        }
        connection.send(text);
      },
      close(code: number, reason: string): void {
        connection.close(code, reason);
        const timer = setTimeout(() => connection.terminate(), graceMs);
        connection.once('close', () => clearTimeout(timer));
      },
    };
    // The token comes as the subprotocol, which unlike the address stays out of a proxy's log.
    const handler = this.lobby.connect(client, id, connection.protocol || undefined);
    connection.on('message', (data, isBinary) => {
      if (connection.readyState !== connection.OPEN) return;
      if (isBinary) client.close(UNSUPPORTED_DATA, 'Messages are text.');
      else handler.receive(String(data));
    });
    connection.on('ping', () => handler.receive());
    connection.on('pong', () => this.silent.delete(connection) || handler.receive());
    // ws has begun to close it with the right code.
    connection.on('error', () => client.close(UNSUPPORTED_DATA, ''));
    connection.on('close', () => {
      handler.leave();
      handler.closed();
    });
  }
}
