// What shows instead of the deal, or below it.

import { COLORS, type Box } from '../../applet/look.ts';
import { button, field, label, type Widget } from '../../applet/widgets.ts';
import { isLoopback } from '../../text/address.ts';
import { PALE } from './felt.ts';
import type { Match } from './match.ts';
import { otherSeat } from './rules/cards.ts';
import { settle } from './rules/score.ts';
import { LONGEST_CHAT } from './table/protocol.ts';
import { nameOf, settlementLines } from './words.ts';

export const SHEET_ROWS = 8;

/** `older` is how many of the latest deals to leave off. */
export function sheetWidgets(match: Match, older: number): Widget[] {
  const { sheet, seat } = match.shown;
  const first = Math.max(sheet.length - older - SHEET_ROWS, 0);
  const rows = sheet.slice(first, first + SHEET_ROWS).flatMap((result, row) => {
    const top = 92 + row * 47;
    const [heading, sums] = settlementLines(match, result);
    const { points } = settle(result);
    return [
      label(`${first + row + 1}. ${heading}`, [18, top, 290, 24], { size: 13, align: 'left', bold: true }),
      label(sums, [18, top + 23, 290, 22], { size: 12, align: 'left', color: PALE }),
      ...[seat, otherSeat(seat)].map((each, column) =>
        label(String(points[each - 1]), [312 + column * 48, top, 46, 40], { size: 18, bold: true }),
      ),
    ];
  });
  return [
    label(sheet.length > 0 ? 'Score sheet' : 'No deal has been played yet.', [18, 60, 280, 28], {
      align: 'left',
      size: 18,
      bold: true,
    }),
    ...['You', 'They'].map((name, column) =>
      label(name, [312 + column * 48, 62, 46, 26], { size: 14, color: PALE }),
    ),
    ...rows,
  ];
}

export function invitationWidgets(link: URL, copied: string, copy: () => void): Widget[] {
  const caution =
    'This link works only on this machine. To play across a network, serve with --host 0.0.0.0 and open the page by its network address, or give --public-url.';
  return [
    label('Send this link to a friend', [20, 80, 380, 36], { size: 22, bold: true }),
    field('Invitation link', [24, 124, 372, 52], { value: link.href }),
    button(copied || 'Copy link', [110, 184, 200, 46], copy, { id: 'copy', look: 'primary' }),
    label(isLoopback(link.hostname) ? caution : '', [30, 380, 360, 80], { size: 14, color: COLORS.amber }),
  ];
}

/** The latest lines, as many as have room. A long one takes the room of older ones. */
function chatText(match: Match, rows: number, charactersInRow: number): string {
  const waiting = match.isEnded ? 'Not sent' : match.connection === 'open' ? 'Sending' : 'Not sent yet';
  const lines = [
    ...match.latest.chat.map(({ seat, text }) => `${nameOf(match, seat)}: ${text}`),
    ...Array.from(match.unsent.values(), (text) => `${waiting}: ${text}`),
  ].map((line) => line.replace(/\s+/g, ' '));
  const rowsTaken = (): number =>
    lines.reduce((sum, line) => sum + Math.ceil(line.length / charactersInRow), 0);
  while (lines.length > 1 && rowsTaken() > rows) lines.shift();
  return lines.join('\n');
}

/** The chat on the felt, where a long line has room. */
export function chatPage(match: Match): Widget[] {
  return [label(chatText(match, 18, 42), [20, 60, 380, 412], { align: 'left' })];
}

/** The last lines below the felt, and the field. A press on the lines calls `toggle`. */
export function chatWidgets(match: Match, isOnFelt: boolean, toggle: () => void): Widget[] {
  const box: Box = [14, 484, 392, 58];
  const text = chatText(match, 3, 52);
  const hint = 'Say something, and press Enter';
  return [
    label(text, box, { size: 14, align: 'left', status: true, look: isOnFelt ? 'bare' : 'plain' }),
    ...(isOnFelt
      ? [button('Back to the cards', [110, 488, 200, 50], toggle, { id: 'chat' })]
      : [button('Read the chat', box, toggle, { id: 'chat', look: 'bare', disabled: text === '' })]),
    ...(match.isEnded
      ? []
      : [
          field('Chat', [6, 544, 408, 52], {
            hint,
            longest: LONGEST_CHAT,
            onEnter: (line) => match.say(line),
          }),
        ]),
  ];
}
