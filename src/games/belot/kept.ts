// The games that this browser keeps. Each is listed on the first page, and can be discarded there.

import { siteStore, tabStore } from '../../applet/storage.ts';
import type { Transcript } from './computer/sitting.ts';
import { TABLE_ID } from './table/protocol.ts';

const GAME_KEY = 'facetworld.belot.game.';
const TAB_KEY = 'facetworld.belot.seat.';

/** Stands for a table's id in a game against the computer. No real id is this short. */
export const COMPUTER = 'computer';

export interface KeptGame {
  /** At a server's table, this is the seat's token. */
  readonly id: string;
  readonly table: string;
  /** Whether cards have been dealt. */
  readonly started: boolean;
  /** Only against the computer. A server keeps its own games. */
  readonly transcript?: Transcript;
}

export interface DatedGame extends KeptGame {
  readonly keptAt: number;
}

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** Returns whether the browser had room for it. */
export function keep({ id, ...game }: KeptGame): boolean {
  return siteStore.set(GAME_KEY + id, JSON.stringify({ ...game, keptAt: Date.now() }));
}

export function forget(id: string): void {
  siteStore.remove(GAME_KEY + id);
}

/** A damaged one comes as a game against the computer with no transcript, so that it can be discarded. */
export function keptGame(id: string): DatedGame | null {
  const text = siteStore.get(GAME_KEY + id);
  if (text === null) return null;
  try {
    const game = { ...JSON.parse(text), id } as DatedGame;
    const isWhole =
      game.table === COMPUTER ? game.transcript?.totals.length === 2 : TABLE_ID.test(game.table);
    if (isWhole && Number.isFinite(game.keptAt)) return game;
  } catch {
    // It is listed all the same.
  }
  return { id, table: COMPUTER, started: true, keptAt: 0 };
}

/** The latest first. */
export function keptGames(): DatedGame[] {
  return siteStore
    .keys()
    .flatMap((key) => (key.startsWith(GAME_KEY) && keptGame(key.slice(GAME_KEY.length))) || [])
    .sort((a, b) => b.keptAt - a.keptAt);
}

/**
 * Notes which game this tab was playing, for after a reload. The note is there only between two visits:
 * a duplicated tab gets a copy of the tab's storage, and has to be able to take the other seat.
 */
export function leaveInTab({ table, id }: KeptGame): void {
  tabStore.set(TAB_KEY + table, id);
}

export function takeFromTab(table: string): string | null {
  const id = tabStore.get(TAB_KEY + table);
  tabStore.remove(TAB_KEY + table);
  return id;
}
