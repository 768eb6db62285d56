import type { Page } from './page.ts';
import type { Session } from './session/session.ts';
import { showDescription } from './description.ts';

type News = Parameters<Session['on']>[0];

/** Each topic of notice, with the news after which it no longer holds. */
const OUTDATED_BY: Readonly<Record<string, readonly News[]>> = {
  command: ['open', 'edit'],
  tweak: ['open', 'edit', 'select'],
  step: ['world', 'step'],
  open: ['open'],
  link: ['open', 'edit'],
};

/** Keeps the world's notices from outliving their causes. */
export function expireNotices(page: Pick<Page, 'notices' | 'session'>): void {
  const { notices, session } = page;
  for (const [topic, causes] of Object.entries(OUTDATED_BY))
    for (const news of causes) session.on(news, () => notices.clear(topic));

  const wordsNow = (): string => JSON.stringify([session.title, session.data.description]);
  let words = wordsNow();
  session.on('values', () => {
    const areShownStale = words !== wordsNow() && notices.has('description');
    words = wordsNow();
    if (areShownStale && !showDescription(page, 'lasting')) notices.clear('description');
  });
}
