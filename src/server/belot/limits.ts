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
  heartbeatMs: 30_000,
  /** How long a seat waits for its player, and a table for any message. */
  awayMs: 10 * 60_000,
  idleMs: 60 * 60_000,
  /** How long a closing connection gets to say goodbye. */
  graceMs: 1000,
};

export type Limits = Readonly<typeof LIMITS>;
