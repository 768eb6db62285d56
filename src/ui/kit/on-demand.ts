import type { Page } from '../page.ts';

/** Loads a part of the page when it is first wanted. Once that is there, each use of it is immediate. */
export function onDemand<Part>(
  { notices, requestFrame, signal, view }: Page,
  name: string,
  load: () => Promise<() => Part>,
): (use?: (part: Part) => unknown) => unknown {
  let made: { part: Part } | undefined;
  let loading: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    view.element.classList.add('waiting');
    try {
      const make = await load();
      if (!signal.aborted) made = { part: make() };
      requestFrame();
    } catch (error) {
      notices.showError(name, `${name} did not load. Reload the page to try again`, error);
    } finally {
      view.element.classList.remove('waiting');
    }
  };
  return (use) => (made ? use?.(made.part) : (loading ??= start()).then(() => made && use?.(made.part)));
}
