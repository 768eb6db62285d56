import type { Page } from '../page.ts';

/** A card lower than this, in pixels, is folded or only a strip. */
const FOLDED_HEIGHT = 130;

const MOST_COVERED = 0.7;
/** On a phone that is held sideways, the Build tray reaches the middle. A fixed share keeps the view still as it folds. */
const SHORT_HEIGHT = 500;
const UNDER_TRAY = 0.25;

/** Tells the camera how much of the picture the open side panel covers, and on a phone the plot too. */
export function watchFreeArea({ hands, requestFrame, signal, slots, view }: Page): void {
  const { corner, side, top } = slots;
  const openIn = (slot: HTMLElement): Element[] =>
    [...slot.children].filter((card) => card.clientHeight > FOLDED_HEIGHT);
  const measure = (): void => {
    const picture = view.element.getBoundingClientRect();
    const slot = side.getBoundingClientRect();
    const isBelow = slot.width > picture.width * 0.8;
    const tops = (isBelow ? [corner, side] : [side])
      .flatMap(openIn)
      .map((card) => card.getBoundingClientRect().top);
    const { covered } = view.rig;
    if (tops.length === 0) covered.set(0, 0);
    else if (!isBelow) covered.set((picture.right - slot.left) / picture.width, 0);
    else
      covered.set(
        0,
        Math.min((picture.bottom - Math.min(...tops) - top.offsetHeight) / picture.height, MOST_COVERED),
      );
    if (hands.isBuilding && !isBelow && picture.height <= SHORT_HEIGHT) covered.y = UNDER_TRAY;
    requestFrame();
  };
  const sizes = new ResizeObserver(measure);
  const watchCards = (): void => {
    sizes.disconnect();
    for (const each of [view.element, side, ...side.children, ...corner.children]) sizes.observe(each);
  };
  const cards = new MutationObserver(watchCards);
  for (const slot of [corner, side]) cards.observe(slot, { childList: true });
  watchCards();
  signal.addEventListener('abort', () => [sizes, cards].forEach((observer) => observer.disconnect()));
}
