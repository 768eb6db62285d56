import type { Clock } from '../../../applet/clock.ts';
import { forget, keep, keptGame, keptGames, randomId, type KeptGame } from '../kept.ts';
import { CLOSED, decode, encode, GAME_ENDED, HEARTBEAT, PING, SOCKET_PATH } from '../table/protocol.ts';
import type { Link, Listener } from './link.ts';

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

function openSocket(table: string, tokens: string[], mayClaim: boolean): WebSocket {
  const address = new URL(`${SOCKET_PATH}?table=${table}${mayClaim ? '&claim' : ''}`, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  return new WebSocket(address, tokens);
}

/** Gives up a seat that this page is not sitting in, so that the other player is not left waiting. */
export function giveUpSeat({ table, id }: KeptGame): void {
  const socket = openSocket(table, [id], false);
  socket.onopen = () => socket.send(encode('QUIT'));
}

/** A seat at a table on the page's own server. It comes back to that seat whenever the connection drops. */
export class TableLink implements Link {
  game: KeptGame;
  isKept = true;
  /** The seats that other tabs of this browser have had here. The server knows whether they are still in use. */
  private spares: KeptGame[];
  /** Whether our token is a new one, which the server has not taken yet. */
  private isProposal: boolean;
  private socket!: WebSocket;
  private silentBeats = 0;
  private retryMs = FIRST_RETRY_MS;
  private cancelTimer = (): void => {};

  /** `token` is that of a seat which is to be ours, whoever sits in it now. */
  constructor(
    private readonly listener: Listener,
    private readonly clock: Clock,
    table: string,
    token: string | null,
  ) {
    this.isProposal = token === null;
    this.spares = keptGames().filter((game) => game.table === table && token === null);
    this.game = {
      id: token ?? randomId(),
      table,
      started: token !== null && (keptGame(token)?.started ?? true),
    };
    this.keep({});
    this.connect();
  }

  send(text: string): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  close(): void {
    this.cancelTimer();
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private connect(): void {
    const seats = [this.game, ...this.spares];
    const tokens = seats.map(({ id }) => id);
    this.socket = openSocket(this.game.table, tokens, !seats.some(({ started }) => started));
    this.socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(data);
    this.socket.onclose = ({ code, reason }) =>
      code === CLOSED.normally || code === CLOSED.refused ? this.end(code, reason) : this.retry();
    this.silentBeats = 0;
    this.awaitBeat();
  }

  /** A dead connection closes nothing. Beats are counted, not seconds, since a hidden tab's timers are slowed. */
  private awaitBeat(): void {
    this.cancelTimer = this.clock.after(HEARTBEAT.ms, () => {
      if (this.silentBeats++ >= HEARTBEAT.missedWhenAway) return this.retry();
      this.send(PING);
      this.awaitBeat();
    });
  }

  private hear(text: string): void {
    const { command, rest = '' } = decode(text) ?? {};
    this.silentBeats = 0;
    this.retryMs = FIRST_RETRY_MS;
    if (command === 'PONG') return;
    if (command === 'CLIENT') this.isProposal = false;
    if (command === 'CARDS') this.keep({ started: true });
    if (command === 'TOKEN') {
      forget(this.game.id);
      this.keep({ id: rest });
      this.spares = [];
    }
    this.listener.message(text);
  }

  private retry(): void {
    this.close();
    this.cancelTimer = this.clock.after(this.retryMs, () => this.connect());
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    this.listener.interrupted();
  }

  private end(code: number, reason: string): void {
    this.cancelTimer();
    const isOver = code === CLOSED.normally || reason === GAME_ENDED;
    for (const { id, table } of keptGames())
      if (table === this.game.table && (isOver || (this.isProposal && id === this.game.id))) forget(id);
    this.listener.ended(reason);
  }

  private keep(change: Partial<KeptGame>): void {
    this.game = { ...this.game, ...change };
    this.isKept = keep(this.game);
  }
}
