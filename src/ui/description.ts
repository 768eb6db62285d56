import type { Page } from './page.ts';
import type { Session } from './session/session.ts';

export function descriptionLines({ data }: Session): string[] {
  return data.description?.split('\n').filter((line) => line.trim()) ?? [];
}

/** The author's words about the scene, as a notice. Returns whether there are any. */
export function showDescription(
  { notices, session }: Pick<Page, 'notices' | 'session'>,
  tone: 'info' | 'lasting',
): boolean {
  const lines = descriptionLines(session);
  if (lines.length > 0) notices.show('description', tone, session.title, ...lines);
  return lines.length > 0;
}
