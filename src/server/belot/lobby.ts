import { randomBytes, randomInt } from 'node:crypto';
import { CLOSED, encode, GAME_ENDED, PING } from '../../games/belot/table/protocol.ts';
import { Table, type Chance, type Client, type Papers } from '../../games/belot/table/table.ts';
import type { Limits } from './limits.ts';

const SECURE: Chance = {
  below: (count) => randomInt(count),
  token: () => randomBytes(18).toString('base64url'),
};

interface Room {
  readonly id: string;
  readonly table: Table;
  heardAt: number;
  /** Since when a seat has been waiting for its player. */
  leftAt: number | null;
}

/** One connection's side of a table. The transport reports to it. */
export interface Handler {
  /** Without text, the client sent something that is no message, such as a ping. */
  receive(text?: string): void;
  /** It has stopped answering pings, or answers again. */
  setAway(isAway: boolean): void;
  /** The client is no longer at the table, though its connection may still be closing. */
  leave(forGood?: boolean): void;
  closed(): void;
}

/** All the tables of one server. They share nothing. */
export class Lobby {
  private readonly rooms = new Map<string, Room>();
  /** The table at which someone who named none is waiting. */
  private open: Room | null = null;
  /** Ids, the oldest first. */
  private readonly ended = new Set<string>();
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
  connect(client: Client, id?: string, token?: string, papers: Papers = {}): Handler {
    const refuse = (reason: string): void => {
      client.send(encode('ERROR', reason));
      client.close(CLOSED.refused, reason);
    };
    const room = this.roomFor(id, token, papers);
    const refusal = typeof room === 'string' ? room : room.table.join(client, token, papers);
    this.connections++;
    const closed = (): void => void this.connections--;
    if (refusal || typeof room === 'string') {
      refuse(refusal ?? '');
      return { receive() {}, setAway() {}, leave() {}, closed };
    }

    const { burst, perSecond, moveShare } = this.limits;
    let allowance = burst;
    let countedAt = (room.heardAt = this.now());
    this.review(room);
    return {
      receive: (text) => {
        if (allowance < 0) return;
        const now = this.now();
        const isForTable = text !== undefined && text !== PING;
        if (isForTable) room.heardAt = now;
        if (text === PING) client.send(encode('PONG'));
        allowance = Math.min(allowance + ((now - countedAt) / 1000) * perSecond, burst);
        countedAt = now;
        allowance -= isForTable && room.table.receive(client, text) ? moveShare : 1;
        this.review(room);
        if (allowance < 0) refuse('Too many messages.');
      },
      setAway: (isAway) => room.table.setAway(client, isAway),
      leave: (forGood) => {
        room.table.leave(client, forGood);
        this.review(room);
      },
      closed,
    };
  }

  /** Frees the tables that have been abandoned. */
  sweep(): void {
    const now = this.now();
    for (const room of this.rooms.values()) {
      const { table } = room;
      const abandoned = now - (room.leftAt ?? now) > this.limits.awayMs ? table.absentSeat : null;
      // Before the first deal there is nothing to lose, so its invitation stays good.
      if (abandoned && !table.hasStarted) this.rooms.delete(room.id);
      else if (abandoned) table.quit(abandoned);
      else if (now - room.heardAt > this.limits.idleMs) table.close('The table was idle for too long.');
      this.review(room);
    }
  }

  close(): void {
    for (const { table } of this.rooms.values()) table.close('The server is stopping.');
    this.rooms.clear();
  }

  private roomFor(id: string | undefined, token: string | undefined, { mayClaim }: Papers): Room | string {
    const waiting =
      this.open && !this.open.table.hasStarted && !this.open.table.isOver ? this.open : undefined;
    const found = id === undefined ? waiting : this.rooms.get(id);
    if (found) return found;
    if (token !== undefined && (!mayClaim || this.ended.has(id ?? ''))) return GAME_ENDED;
    if (this.rooms.size >= this.limits.tables) return 'The server has no free table. Try again later.';
    const room = { id: id ?? SECURE.token(), table: new Table(SECURE), heardAt: this.now(), leftAt: null };
    this.rooms.set(room.id, room);
    if (id === undefined) this.open = room;
    return room;
  }

  /** Takes note of an empty seat, and frees a table that is over. */
  private review(room: Room): void {
    room.leftAt = room.table.absentSeat ? (room.leftAt ?? this.now()) : null;
    if (!room.table.isOver || this.rooms.get(room.id) !== room) return;
    this.rooms.delete(room.id);
    this.ended.add(room.id);
    const [oldest] = this.ended;
    if (this.ended.size > this.limits.endedTables) this.ended.delete(oldest);
  }
}
