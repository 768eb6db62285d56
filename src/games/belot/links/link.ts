import type { KeptGame } from '../kept.ts';

/** The way to a table. It keeps its game in the browser for as long as the game can go on. */
export interface Link {
  readonly game: KeptGame;
  /** False if the browser's storage is full or blocked. */
  readonly isKept: boolean;
  send(text: string): void;
  close(): void;
}

export interface Listener {
  message(text: string): void;
  /** The connection is down, and is being tried again. */
  interrupted(): void;
  ended(reason: string): void;
}
