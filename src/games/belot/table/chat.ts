import type { Seat } from '../rules/cards.ts';
import { CHAT_KEPT, encode, LONGEST_CHAT, type Message } from './protocol.ts';

/** A table's latest lines of chat. */
export class Chat {
  private lines: { readonly seat: Seat; readonly id: string | null; readonly message: string }[] = [];

  constructor(private readonly send: (from: Seat, text: string, to: 'sender' | 'other') => void) {}

  /** For a player who comes back. */
  get messages(): string[] {
    return this.lines.map(({ message }) => message);
  }

  /** Takes a MESSAGE or a SAY. A SAY is confirmed, and can safely be sent twice. Returns why it is refused. */
  take(seat: Seat, { command, args }: Message): string | null {
    const id = command === 'SAY' ? (args[0] ?? '') : null;
    const text = args.slice(id === null ? 0 : 1).join('#');
    if (text.length > LONGEST_CHAT) return `A chat line may have ${LONGEST_CHAT} characters.`;
    if (id !== null) {
      this.send(seat, encode('SAID', id), 'sender');
      if (this.lines.some((line) => line.seat === seat && line.id === id)) return null;
    }
    const message = encode('MESSAGE', seat, text);
    this.lines = [...this.lines.slice(1 - CHAT_KEPT), { seat, id, message }];
    if (id !== null) this.send(seat, message, 'sender');
    this.send(seat, message, 'other');
    return null;
  }
}
