import type { Seat } from '../rules/cards.ts';
import type { Result } from '../rules/score.ts';

export const LONGEST_CHAT = 200;
export const CHAT_KEPT = 20;

/** Each end pings the other, and so notices a dead connection within four beats. */
export const HEARTBEAT = { ms: 2000, missedWhenAway: 3 } as const;
export const PING = '#PING#';

/** Why a seat cannot be had back, ever. */
export const GAME_ENDED = 'That game has ended.';

/** Where a server takes WebSockets, from its page's address. */
export const SOCKET_PATH = 'belot';

/** Long enough that nobody can guess one. */
export const TABLE_ID = /^[\w-]{20,64}$/;

/** Close codes after which there is no point in coming back. The reason says why. */
export const CLOSED = { normally: 1000, refused: 4000 } as const;

export interface Message {
  readonly command: string;
  /** All between the command and the last mark, which chat needs whole. */
  readonly rest: string;
  readonly args: readonly string[];
}

export function encode(command: string, ...args: readonly (string | number)[]): string {
  return `#${[command, ...args].join('#')}#`;
}

export function decode(text: string): Message | null {
  const [, command, rest] = /^#([A-Z\d]+)#(?:(.*)#)?$/s.exec(text) ?? [];
  return command ? { command, rest: rest ?? '', args: rest?.split('#') ?? [] } : null;
}

/** `number` is the deal's place on the score sheet, from 0. */
export function encodeResult(number: number, { caller, contract, cards, bonuses, sweeper }: Result): string {
  return encode('RESULT', number, caller, contract, ...cards, ...bonuses, sweeper);
}

export function decodeResult([, caller, contract, ...rest]: readonly number[]): Result {
  return {
    caller: caller as Seat,
    contract,
    cards: [rest[0], rest[1]],
    bonuses: [rest[2], rest[3]],
    sweeper: rest[4] as Seat | 0,
  };
}
