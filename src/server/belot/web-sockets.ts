import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { HEARTBEAT, SOCKET_PATH, TABLE_ID } from '../../games/belot/table/protocol.ts';
import type { Client } from '../../games/belot/table/table.ts';
import type { Limits } from './limits.ts';
import type { Handler, Lobby } from './lobby.ts';

const UNSUPPORTED_DATA = 1003;

/** Belot over WebSockets, on the page's own port. */
export class WebSockets {
  private readonly server: WebSocketServer;
  /** `missed` counts the pings since its last answer. */
  private readonly peers = new Map<WebSocket, { readonly handler: Handler; missed: number }>();

  constructor(
    private readonly lobby: Lobby,
    private readonly limits: Limits,
  ) {
    this.server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, isFromOurPage: boolean): void {
    const [path, query] = (request.url ?? '').split('?');
    const asked = new URLSearchParams(query);
    const id = asked.get('table') ?? undefined;
    const mayClaim = asked.has('claim');
    // Tokens come as subprotocols, which unlike the address stay out of a proxy's log.
    const [token, ...spares] = request.headers['sec-websocket-protocol']?.match(/[^,\s]+/g) ?? [];
    const join = (client: Client): Handler => this.lobby.connect(client, id, token, { mayClaim, spares });
    const refuse = (status: number): void => {
      socket.on('error', () => {});
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    if (path !== `/${SOCKET_PATH}`) refuse(404);
    else if (!isFromOurPage) refuse(403);
    else if (id !== undefined && !TABLE_ID.test(id)) refuse(400);
    // A token of the client's own choosing has to be as hard to guess as an id.
    else if (mayClaim && !(id && TABLE_ID.test(token ?? ''))) refuse(400);
    else if (this.lobby.isFull) refuse(503);
    else
      this.server.handleUpgrade(request, socket, head, (connection) => this.seat(connection, socket, join));
  }

  /** A peer that has vanished closes nothing, so each must answer pings. */
  heartbeat(): void {
    for (const [connection, peer] of this.peers) {
      if (peer.missed >= HEARTBEAT.missedWhenAway) peer.handler.setAway(true);
      if (peer.missed++ >= this.limits.missedWhenDropped) connection.terminate();
      else connection.ping();
    }
  }

  private seat(connection: WebSocket, socket: Duplex, join: (client: Client) => Handler): void {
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
    const handler = join(client);
    const peer = { handler, missed: 0 };
    this.peers.set(connection, peer);
    connection.on('message', (data, isBinary) => {
      if (connection.readyState !== connection.OPEN) return;
      if (isBinary) client.close(UNSUPPORTED_DATA, 'Messages are text.');
      else handler.receive(String(data));
    });
    connection.on('ping', () => handler.receive());
    connection.on('pong', () => {
      if (peer.missed === 0) handler.receive();
      peer.missed = 0;
      handler.setAway(false);
    });
    // ws has begun to close it with the right code.
    connection.on('error', () => client.close(UNSUPPORTED_DATA, ''));
    connection.on('close', () => {
      this.peers.delete(connection);
      handler.leave();
      handler.closed();
    });
  }
}
