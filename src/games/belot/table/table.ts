import { bySeat, otherSeat, type Seat } from '../rules/cards.ts';
import { Game } from './game.ts';
import { CLOSED, decode, encode, encodeResult, LONGEST_CHAT } from './protocol.ts';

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

const MOVES = ['BID1', 'BID2', 'PASSOUT', 'CARD1', 'CARD2'];
const CHAT_KEPT = 20;

/** Two seats and their game. It takes and gives protocol messages, and knows no sockets and no clock. */
export class Table {
  isOver = false;
  private readonly clients: [Client | null, Client | null] = [null, null];
  private tokens: readonly string[] = [];
  private game: Game | null = null;
  private wantsAgain: Seat | null = null;
  private chat: string[] = [];

  constructor(private readonly chance: Chance) {}

  get hasStarted(): boolean {
    return this.game !== null;
  }

  get absentSeat(): Seat | null {
    return this.clients[0] ? (this.clients[1] ? null : 2) : 1;
  }

  /** Seats a client, or with a token gives it back its seat. Returns why not, if it cannot. */
  join(client: Client, token?: string): string | null {
    if (token !== undefined) {
      const seat = this.tokens.indexOf(token) + 1;
      if (seat === 0) return 'That seat is not yours, or its game has ended.';
      this.resume(client, seat as Seat);
      return null;
    }
    const seat = this.absentSeat;
    if (this.game || !seat) return 'This table has two players already.';
    this.clients[seat - 1] = client;
    client.send(encode('CLIENT', seat));
    if (this.absentSeat) return null;
    this.startGame();
    this.tokens = bySeat(() => this.chance.token());
    bySeat((each) => this.send(each, encode('TOKEN', this.tokens[each - 1])));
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
    else if (message.command === 'MESSAGE') refusal = this.say(seat, message.rest);
    else if (message.command === 'AGAIN') refusal = this.askAgain(seat);
    else refusal = 'There is no such command.';
    if (refusal) client.send(encode('ERROR', refusal));
    return isMove && !refusal;
  }

  /** The connection has gone. Its seat is kept for its token, unless `forGood`. */
  leave(client: Client, forGood = false): void {
    const seat = this.seatOf(client);
    if (!seat) return;
    this.clients[seat - 1] = null;
    if (forGood || !this.game) this.quit(seat);
    else this.send(otherSeat(seat), encode('AWAY', seat));
  }

  quit(seat: Seat): void {
    this.send(otherSeat(seat), encode('QUIT', seat));
    this.close('A player has left the table.');
  }

  close(reason: string): void {
    this.isOver = true;
    this.tokens = [];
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

  private startGame(): void {
    this.wantsAgain = null;
    this.game = new Game(this.chance.below, (seat, text) => this.send(seat, text));
  }

  /** Tells the deal again from its start, so that a client needs no second way to learn it. */
  private resume(client: Client, seat: Seat): void {
    const other = otherSeat(seat);
    this.clients[seat - 1]?.close(CLOSED.refused, 'You have taken this seat in another window.');
    this.clients[seat - 1] = client;
    const story = [
      encode('CLIENT', seat),
      ...(this.game?.told[seat - 1] ?? []),
      ...(this.game?.sheet.map((result, number) => encodeResult(number, result)) ?? []),
      ...this.chat,
      ...(this.wantsAgain ? [encode('AGAIN', this.wantsAgain)] : []),
      ...(this.clients[other - 1] ? [] : [encode('AWAY', other)]),
      encode('RESUMED'),
    ];
    for (const text of story) client.send(text);
    this.send(other, encode('BACK', seat));
  }

  private say(seat: Seat, text: string): string | null {
    if (text.length > LONGEST_CHAT) return `A chat line may have ${LONGEST_CHAT} characters.`;
    const line = encode('MESSAGE', seat, text);
    this.chat = [...this.chat.slice(1 - CHAT_KEPT), line];
    this.send(otherSeat(seat), line);
    return null;
  }

  private askAgain(seat: Seat): string | null {
    if (!this.game?.winner) return 'The game is not over yet.';
    bySeat((each) => this.send(each, encode('AGAIN', seat)));
    if (this.wantsAgain !== otherSeat(seat)) this.wantsAgain = seat;
    else this.startGame();
    return null;
  }
}
