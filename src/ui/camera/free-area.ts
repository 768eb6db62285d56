import type { Page } from '../page.ts';

/** A card lower than this, in pixels, is folded or only a strip. */
const FOLDED_HEIGHT = 130;
const MOST_COVERED = 0.7;
/** A slot with more than this share of the picture's width lies under the scene, and not beside it. */
const FULL_WIDTH = 0.8;
/** On a phone that is held sideways, the Build tray reaches the middle. A fixed share keeps the view still as it folds. */
const SHORT_HEIGHT = 500;
const UNDER_TRAY = 0.25;
/** In a picture as low as this, the plot stands at the right, under the folded panel. */
const LOW_HEIGHT = 450;

/** Tells the camera how much of the picture is covered: by the open panel or a player's sheet, and in a small one by the plot. */
export function watchFreeArea({ hands, requestFrame, signal, slots, ui, view }: Page): void {
  const { corner, side, top } = slots;
  const openIn = (slot: HTMLElement): Element[] =>
    [...slot.children].filter((card) => card.clientHeight > FOLDED_HEIGHT);
  const measure = (): void => {
    const picture = view.element.getBoundingClientRect();
    const isPlayer = ui.current === 'player';
    const slot = (isPlayer ? corner : side).getBoundingClientRect();
    const isBelow = slot.width > picture.width * FULL_WIDTH;
    const sheets = slot.height > (isBelow ? 0 : FOLDED_HEIGHT) ? [corner] : [];
    const plots = picture.height <= LOW_HEIGHT ? openIn(corner).filter((card) => card.matches('.plot')) : [];
    const cards = isPlayer ? sheets : [...openIn(side), ...(isBelow ? openIn(corner) : plots)];
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const [left, highest] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
    const { covered } = view.rig;
    if (cards.length === 0) covered.set(0, 0);
    else if (!isBelow) covered.set((picture.right - left) / picture.width, 0);
    else covered.set(0, (picture.bottom - highest - top.offsetHeight) / picture.height);
    if (hands.isBuilding && !isBelow && picture.height <= SHORT_HEIGHT) covered.y = UNDER_TRAY;
    covered.clampScalar(0, MOST_COVERED);
    requestFrame();
  };
  const sizes = new ResizeObserver(measure);
  const watchCards = (): void => {
    sizes.disconnect();
    for (const each of [view.element, side, corner, ...side.children, ...corner.children])
      sizes.observe(each);
  };
  const cards = new MutationObserver(watchCards);
  for (const slot of [corner, side]) cards.observe(slot, { childList: true });
  watchCards();
  signal.addEventListener('abort', () => [sizes, cards].forEach((observer) => observer.disconnect()));
}
