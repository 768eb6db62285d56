import { createServer, type Server, type Socket } from 'node:net';
import { encode } from '../../games/belot/table/protocol.ts';
import { UtfReader, writeUtf } from './java-utf.ts';
import type { Limits } from './limits.ts';
import type { Lobby } from './lobby.ts';

/** Belot over plain TCP. Clients are paired in order of arrival, and have no way back to a seat. */
export function createTcpServer(lobby: Lobby, limits: Limits): Server {
  const keepAliveInitialDelay = limits.heartbeatMs * limits.missedWhenDropped;
  const options = { noDelay: true, keepAlive: true, keepAliveInitialDelay };
  return createServer(options, (socket) => {
    // A reset or a broken pipe is followed by 'close', which is all that matters here.
    socket.on('error', () => {});
    if (lobby.isFull)
      socket.end(writeUtf(encode('ERROR', 'The server is full. Try again later.')), () => socket.destroy());
    else seat(socket, lobby, limits);
  });
}

function seat(socket: Socket, lobby: Lobby, { messageBytes, unreadBytes, graceMs }: Limits): void {
  const client = {
    send(text: string): void {
      if (socket.writableLength > unreadBytes) socket.destroy();
      else if (socket.writable) socket.write(writeUtf(text));
    },
    close(): void {
      socket.end();
      const timer = setTimeout(() => socket.destroy(), graceMs);
      socket.once('close', () => clearTimeout(timer));
    },
  };
  const handler = lobby.connect(client);
  const reader = new UtfReader(messageBytes);
  socket.on('data', (chunk: Buffer) => {
    if (!socket.writable) return;
    try {
      for (const text of reader.read(chunk)) handler.receive(text);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      client.send(encode('ERROR', error.message));
      client.close();
      handler.leave(true);
    }
  });
  socket.on('close', () => {
    handler.leave(true);
    handler.closed();
  });
  socket.on('end', () => handler.leave(true));
}
