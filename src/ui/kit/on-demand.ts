import type { Page } from '../page.ts';

/** Loads a part of the page when it is first wanted. Once that is there, each use of it is immediate. */
export function onDemand<Part>(
  page: Page,
  name: string,
  load: () => Promise<() => Part>,
): (use?: (part: Part) => unknown) => unknown {
  const { notices, requestFrame, signal } = page;
  let made: { part: Part } | undefined;
  let loading: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    try {
      const make = await waitFor(page, load());
      if (!signal.aborted) made = { part: make() };
      requestFrame();
    } catch (error) {
      notices.showError(name, `${name} did not load. Reload the page to try again`, error);
    }
  };
  return (use) => (made ? use?.(made.part) : (loading ??= start()).then(() => made && use?.(made.part)));
}

const waits = new WeakMap<Page['view'], number>();

/** The pointer shows a wait over the picture until all such work is done. */
export async function waitFor<Result>({ view }: Page, work: Promise<Result>): Promise<Result> {
  const count = (change: number): void => {
    const left = (waits.get(view) ?? 0) + change;
    waits.set(view, left);
    view.element.classList.toggle('waiting', left > 0);
  };
  count(1);
  try {
    return await work;
  } finally {
    count(-1);
  }
}
