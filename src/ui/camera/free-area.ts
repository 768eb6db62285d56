import type { Page } from '../page.ts';

/** A side panel lower than this, in pixels, is folded. */
const FOLDED_HEIGHT = 100;

/** Tells the camera how much of the picture the open side panel covers. */
export function watchFreeArea({ requestFrame, signal, slots, view }: Page): void {
  const { side } = slots;
  const measure = (): void => {
    const picture = view.element.getBoundingClientRect();
    const slot = side.getBoundingClientRect();
    const isOpen = [...side.children].some((card) => card.clientHeight > FOLDED_HEIGHT);
    const isBelow = slot.width > picture.width * 0.8;
    const { covered } = view.rig;
    if (!isOpen) covered.set(0, 0);
    else if (isBelow)
      covered.set(0, (slot.height + slots.bottom.offsetHeight - slots.top.offsetHeight) / picture.height);
    else covered.set((picture.right - slot.left) / picture.width, 0);
    requestFrame();
  };
  const sizes = new ResizeObserver(measure);
  const watchCards = (): void => {
    sizes.disconnect();
    for (const each of [view.element, side, ...side.children]) sizes.observe(each);
  };
  const cards = new MutationObserver(watchCards);
  cards.observe(side, { childList: true });
  watchCards();
  signal.addEventListener('abort', () => [sizes, cards].forEach((observer) => observer.disconnect()));
}
