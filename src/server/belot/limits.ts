import { HEARTBEAT } from '../../games/belot/table/protocol.ts';

export const LIMITS = {
  messageBytes: 1024,
  connections: 5000,
  tables: 2500,
  /** A client may send this many messages at once, and so many a second after that. */
  burst: 40,
  perSecond: 5,
  /** What a legal move counts for, since a player can only make one in turn. */
  moveShare: 0.02,
  /** A client that leaves this much unread is dropped. */
  unreadBytes: 64 * 1024,
  heartbeatMs: HEARTBEAT.ms as number,
  /** The other player is told long before this. A program that is only busy gets time to answer. */
  missedWhenDropped: 15,
  /** So many ended tables are remembered, for those who come by an old invitation. */
  endedTables: 10_000,
  /** How long a seat waits for its player, and a table for any message. */
  awayMs: 10 * 60_000,
  idleMs: 60 * 60_000,
  /** How long a closing connection gets to say goodbye. */
  graceMs: 1000,
};

export type Limits = Readonly<typeof LIMITS>;
