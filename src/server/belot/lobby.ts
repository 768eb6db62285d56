import { randomBytes, randomInt } from 'node:crypto';
import { CLOSED, encode } from '../../games/belot/table/protocol.ts';
import { Table, type Chance, type Client } from '../../games/belot/table/table.ts';
import type { Limits } from './limits.ts';

const SECURE: Chance = {
  below: (count) => randomInt(count),
  token: () => randomBytes(18).toString('base64url'),
};

interface Room {
  readonly id: string;
  readonly table: Table;
  heardAt: number;
  /** When a seat was last left empty. */
  leftAt: number;
}

/** One connection's side of a table. The transport reports to it. */
export interface Handler {
  /** Without text, the client sent something that is no message, such as a ping. */
  receive(text?: string): void;
  /** The client is no longer at the table, though its connection may still be closing. */
  leave(forGood?: boolean): void;
  closed(): void;
}

/** All the tables of one server. They share nothing. */
export class Lobby {
  private readonly rooms = new Map<string, Room>();
  /** The table at which someone who named none is waiting. */
  private open: Room | null = null;
  private connections = 0;

  constructor(
    private readonly limits: Limits,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get size(): { tables: number; connections: number } {
    return { tables: this.rooms.size, connections: this.connections };
  }

  get isFull(): boolean {
    return this.connections >= this.limits.connections;
  }

  /** Seats a client at the named table, or else with the next to arrive. One that cannot be seated is told why. */
  connect(client: Client, id?: string, token?: string): Handler {
    const refuse = (reason: string): void => {
      client.send(encode('ERROR', reason));
      client.close(CLOSED.refused, reason);
    };
    const room = this.roomFor(id, token);
    const refusal = typeof room === 'string' ? room : room.table.join(client, token);
    this.connections++;
    const closed = (): void => void this.connections--;
    if (refusal || typeof room === 'string') {
      refuse(refusal ?? '');
      return { receive() {}, leave() {}, closed };
    }

    const { burst, perSecond, moveShare } = this.limits;
    let allowance = burst;
    let countedAt = (room.heardAt = this.now());
    const leave = (forGood?: boolean): void => {
      const wasWhole = !room.table.absentSeat;
      room.table.leave(client, forGood);
      if (wasWhole) room.leftAt = this.now();
      this.freeIfOver(room);
    };
    return {
      receive: (text) => {
        if (allowance < 0) return;
        const now = this.now();
        if (text !== undefined) room.heardAt = now;
        allowance = Math.min(allowance + ((now - countedAt) / 1000) * perSecond, burst);
        countedAt = now;
        allowance -= text !== undefined && room.table.receive(client, text) ? moveShare : 1;
        this.freeIfOver(room);
        if (allowance < 0) refuse('Too many messages.');
      },
      leave,
      closed,
    };
  }

  /** Frees the tables that have been abandoned. */
  sweep(): void {
    const now = this.now();
    for (const room of this.rooms.values()) {
      const { table } = room;
      if (table.hasStarted && table.absentSeat && now - room.leftAt > this.limits.awayMs)
        table.quit(table.absentSeat);
      else if (now - room.heardAt > this.limits.idleMs) table.close('The table was idle for too long.');
      this.freeIfOver(room);
    }
  }

  close(): void {
    for (const { table } of this.rooms.values()) table.close('The server is stopping.');
    this.rooms.clear();
  }

  private roomFor(id: string | undefined, token: string | undefined): Room | string {
    const waiting =
      this.open && !this.open.table.hasStarted && !this.open.table.isOver ? this.open : undefined;
    const found = id === undefined ? waiting : this.rooms.get(id);
    if (found) return found;
    if (token !== undefined) return 'That game has ended.';
    if (this.rooms.size >= this.limits.tables) return 'The server has no free table. Try again later.';
    const room = { id: id ?? SECURE.token(), table: new Table(SECURE), heardAt: this.now(), leftAt: 0 };
    this.rooms.set(room.id, room);
    if (id === undefined) this.open = room;
    return room;
  }

  private freeIfOver(room: Room): void {
    if (room.table.isOver && this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }
}
