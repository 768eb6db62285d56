// The opening screen, before the player sits down.

import { COLORS } from '../../applet/look.ts';
import { hasServer } from '../../applet/server.ts';
import { button, label, type Widget } from '../../applet/widgets.ts';
import { paintCard } from './card-art.ts';
import type { Confirmation } from './confirmation.ts';
import { PALE } from './felt.ts';
import { COMPUTER, randomId, type DatedGame } from './kept.ts';
import { ACE, cardOf, JACK, KING, NINE, QUEEN } from './rules/cards.ts';

const KEPT_ROWS = 4;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const FAN = [cardOf(1, NINE), cardOf(2, QUEEN), cardOf(4, JACK), cardOf(3, KING), cardOf(3, ACE)];

export function paintFan(g: CanvasRenderingContext2D): void {
  FAN.forEach((card, index) => {
    g.save();
    g.translate(210, 420);
    g.rotate((index - 2) * 0.24);
    paintCard(g, card, [-44, -300, 88, 126]);
    g.restore();
  });
}

/** A warning, or without one what the game is. */
export function lobbyNote(warning: string): Widget {
  const about = hasServer()
    ? 'A trick-taking game for two. First to 500 wins.'
    : 'Playing a friend needs "facetworld serve". This host only has the page.';
  return label(warning || about, [30, 400, 360, 70], {
    size: 19,
    color: warning ? COLORS.amber : PALE,
    status: true,
  });
}

/** `sit` is given the id of a new table. */
export function lobbyButtons(sit: (table: string) => void, mayInvite: boolean): Widget[] {
  return [
    button('Play the computer', [6, 488, 408, 50], () => sit(COMPUTER), { look: 'primary', size: 20 }),
    button('Invite a friend', [6, 544, 408, 50], () => sit(randomId()), { size: 20, disabled: !mayInvite }),
  ];
}

function titleOf({ table, started, transcript }: DatedGame): string {
  if (table !== COMPUTER) return started ? 'With a friend' : 'Waiting for a friend';
  return transcript ? `You ${transcript.totals[0]} · Computer ${transcript.totals[1]}` : 'A damaged game';
}

interface KeptActions {
  mayResume(game: DatedGame): boolean;
  resume(game: DatedGame): void;
  discard(game: DatedGame): void;
}

/** The games that this browser keeps, a page at a time. */
export class KeptList {
  private page = 0;

  constructor(
    private readonly confirmation: Confirmation,
    private readonly actions: KeptActions,
  ) {}

  widgets(games: readonly DatedGame[]): Widget[] {
    if (games.length === 0) return [];
    const { confirmation, actions } = this;
    const pages = Math.ceil(games.length / KEPT_ROWS);
    const page = this.page % pages;
    const rows = games.slice(page * KEPT_ROWS, (page + 1) * KEPT_ROWS).flatMap((game, row) => {
      const top = 120 + row * 66;
      return [
        label(titleOf(game), [20, top + 2, 200, 24], { bold: true, align: 'left' }),
        label(game.keptAt ? DATE.format(game.keptAt) : '', [20, top + 26, 200, 20], {
          size: 13,
          color: PALE,
          align: 'left',
        }),
        button('Continue', [226, top, 96, 50], () => actions.resume(game), {
          id: `continue ${game.id}`,
          look: 'primary',
          disabled: !actions.mayResume(game),
        }),
        confirmation.button('Discard', [328, top, 76, 50], () => actions.discard(game), `discard ${game.id}`),
      ];
    });
    const turn = button(`Page ${page + 1} of ${pages}`, [284, 64, 120, 44], () => (this.page = page + 1), {
      id: 'page',
      size: 14,
    });
    return [
      label('Your games', [20, 64, 250, 44], { size: 20, bold: true, align: 'left' }),
      ...(pages > 1 ? [turn] : []),
      ...rows,
    ];
  }
}
