import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { LIMITS, type Limits } from './limits.ts';
import { Lobby } from './lobby.ts';
import { createTcpServer } from './tcp.ts';
import { WebSockets } from './web-sockets.ts';

/** A server's Belot tables, and both ways of reaching them. */
export class CardRoom {
  readonly lobby: Lobby;
  readonly webSockets: WebSockets;
  private readonly limits: Limits;
  private readonly timer: NodeJS.Timeout;
  private tcp: Server | null = null;

  constructor(limits?: Partial<Limits>) {
    this.limits = { ...LIMITS, ...limits };
    this.lobby = new Lobby(this.limits);
    this.webSockets = new WebSockets(this.lobby, this.limits);
    this.timer = setInterval(() => {
      this.webSockets.heartbeat();
      this.lobby.sweep();
    }, this.limits.heartbeatMs).unref();
  }

  /** Resolves to the port. */
  async listenForTcp(port: number, host: string): Promise<number> {
    const server = createTcpServer(this.lobby, this.limits);
    await once(server.listen(port, host), 'listening');
    this.tcp = server;
    return (server.address() as AddressInfo).port;
  }

  /** Tells every player why, and closes their connections. */
  close(): void {
    clearInterval(this.timer);
    this.tcp?.close();
    this.lobby.close();
  }
}
