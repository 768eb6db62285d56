import { bySeat, otherSeat, type Seat } from '../rules/cards.ts';
import { Chat } from './chat.ts';
import { Game } from './game.ts';
import { CLOSED, decode, encode, encodeResult } from './protocol.ts';

/** One player's connection, of whatever kind. Neither call may reach back into the table before it returns. */
export interface Client {
  send(text: string): void;
  close(code: number, reason: string): void;
}

export interface Chance {
  /** A whole number from 0 to `count` - 1. */
  below(count: number): number;
  token(): string;
}

/** What a client may bring besides its token. */
export interface Papers {
  /** If the token is no seat's yet, it is to become that of a free one. */
  readonly mayClaim?: boolean;
  /** The tokens of other tabs of its browser, which may have been closed or may be playing. */
  readonly spares?: readonly string[];
}

const MOVES = ['BID1', 'BID2', 'PASSOUT', 'CARD1', 'CARD2'];
const SEATS: readonly Seat[] = [1, 2];

/** Two seats and their game. It takes and gives protocol messages, and knows no sockets and no clock. */
export class Table {
  isOver = false;
  private readonly clients: [Client | null, Client | null] = [null, null];
  private readonly tokens: [string | null, string | null] = [null, null];
  /** Those whose connection has gone, or does not answer. */
  private readonly away = new Set<Seat>();
  private game: Game | null = null;
  private wantsAgain: Seat | null = null;
  private readonly chat = new Chat((seat, text, to) =>
    this.send(to === 'sender' ? seat : otherSeat(seat), text),
  );

  constructor(private readonly chance: Chance) {}

  get hasStarted(): boolean {
    return this.game !== null;
  }

  /** One that is being kept for a player with no connection. */
  get absentSeat(): Seat | null {
    return SEATS.find((seat) => this.tokens[seat - 1] && !this.clients[seat - 1]) ?? null;
  }

  private get freeSeat(): Seat | null {
    return SEATS.find((seat) => !this.tokens[seat - 1] && !this.clients[seat - 1]) ?? null;
  }

  /** Seats a client, or with a token gives it back its seat. Returns why not, if it cannot. */
  join(client: Client, token?: string, { mayClaim = false, spares = [] }: Papers = {}): string | null {
    const isNewcomer = token === undefined || mayClaim;
    const free = isNewcomer ? this.freeSeat : null;
    const ofSpares = SEATS.filter((seat) => spares.some((spare) => spare === this.tokens[seat - 1]));
    // A tab in use keeps its seat if the new one can play against it, or if it is not clear which is meant.
    const own =
      SEATS.find((seat) => this.tokens[seat - 1] === token) ??
      ofSpares.find((seat) => this.away.has(seat) || (!free && ofSpares.length === 1));
    if (own) this.resume(client, own, token);
    else if (free) this.seat(client, free, token);
    else if (isNewcomer || ofSpares.length > 0) return 'This table has two players already.';
    else return 'That seat is not yours, or its game has ended.';
    return null;
  }

  /** Returns whether the message was a move that took the game on. */
  receive(client: Client, text: string): boolean {
    const seat = this.seatOf(client);
    if (!seat) return false;
    const message = decode(text);
    const isMove = message !== null && MOVES.includes(message.command);
    let refusal: string | null = null;
    if (!message)
      refusal = 'That is not a message. Put a mark before and after the command and each argument.';
    else if (message.command === 'QUIT') this.quit(seat);
    else if (!this.game) refusal = 'Wait for the other player.';
    else if (isMove) refusal = this.game.move(seat, message);
    else if (message.command === 'MESSAGE' || message.command === 'SAY')
      refusal = this.chat.take(seat, message);
    else if (message.command === 'AGAIN') refusal = this.askAgain(seat);
    else refusal = 'There is no such command.';
    if (refusal) client.send(encode('ERROR', refusal));
    return isMove && !refusal;
  }

  /** The connection has gone. Its seat is kept for its token, unless `forGood`. */
  leave(client: Client, forGood = false): void {
    const seat = this.seatOf(client);
    if (!seat) return;
    const isKept = !forGood && this.tokens[seat - 1] !== null;
    if (isKept) this.setAway(client, true);
    this.clients[seat - 1] = null;
    if (!isKept) this.quit(seat);
  }

  /** Tells the other player that a connection has stopped answering, or answers again. */
  setAway(client: Client, isAway: boolean): void {
    const seat = this.seatOf(client);
    if (!seat || isAway === this.away.has(seat)) return;
    if (isAway) this.away.add(seat);
    else this.away.delete(seat);
    this.send(otherSeat(seat), encode(isAway ? 'AWAY' : 'BACK', seat));
  }

  quit(seat: Seat): void {
    this.send(otherSeat(seat), encode('QUIT', seat));
    this.close('A player has left the table.');
  }

  close(reason: string): void {
    this.isOver = true;
    this.tokens.fill(null);
    for (const client of this.clients) {
      client?.send(encode('BYE', reason));
      client?.close(CLOSED.normally, reason);
    }
    this.clients.fill(null);
  }

  private seatOf(client: Client): Seat | 0 {
    return (this.clients.indexOf(client) + 1) as Seat | 0;
  }

  private send(seat: Seat, text: string): void {
    this.clients[seat - 1]?.send(text);
  }

  private seat(client: Client, seat: Seat, token?: string): void {
    this.clients[seat - 1] = client;
    this.tokens[seat - 1] = token ?? null;
    client.send(encode('CLIENT', seat));
    if (this.freeSeat) return;
    this.startGame();
    bySeat((each) => this.send(each, encode('TOKEN', (this.tokens[each - 1] ??= this.chance.token()))));
    if (this.away.has(otherSeat(seat))) client.send(encode('AWAY', otherSeat(seat)));
  }

  private startGame(): void {
    this.wantsAgain = null;
    this.game = new Game(this.chance.below, (seat, text) => this.send(seat, text));
  }

  /** Tells the deal again from its start, so that a client needs no second way to learn it. */
  private resume(client: Client, seat: Seat, offered?: string): void {
    const token = this.tokens[seat - 1] as string;
    const other = otherSeat(seat);
    this.clients[seat - 1]?.close(CLOSED.refused, 'You have taken this seat in another window.');
    this.clients[seat - 1] = client;
    this.away.delete(seat);
    const story = [
      encode('CLIENT', seat),
      ...(this.game?.told[seat - 1] ?? []),
      ...(this.game?.sheet.map((result, number) => encodeResult(number, result)) ?? []),
      ...this.chat.messages,
      ...(this.wantsAgain ? [encode('AGAIN', this.wantsAgain)] : []),
      ...(this.away.has(other) ? [encode('AWAY', other)] : []),
      ...(token === offered ? [] : [encode('TOKEN', token)]),
      encode('RESUMED'),
    ];
    for (const text of story) client.send(text);
    this.send(other, encode('BACK', seat));
  }

  private askAgain(seat: Seat): string | null {
    if (!this.game?.winner) return 'The game is not over yet.';
    bySeat((each) => this.send(each, encode('AGAIN', seat)));
    if (this.wantsAgain !== otherSeat(seat)) this.wantsAgain = seat;
    else this.startGame();
    return null;
  }
}
