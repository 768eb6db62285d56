import type { IconNode } from 'lucide';
import { type Caption, captionOf, icon } from './commands.ts';
import { element } from './element.ts';

const GAP = 6;

/** A button, and the menu that it opens. `items` is asked for the menu's buttons each time. */
export function menuButton(
  label: string,
  symbol: IconNode,
  items: () => HTMLElement[],
  caption: Caption = 'never',
): HTMLElement[] {
  const menu = element('div', { className: 'menu card', popover: 'auto', onclick: () => menu.hidePopover() });
  const button = element(
    'button',
    { className: 'tool', title: label, ariaLabel: label, popoverTargetElement: menu },
    icon(symbol),
    captionOf(label, caption),
  );
  menu.addEventListener('beforetoggle', ({ newState }) => {
    if (newState !== 'open') return;
    menu.replaceChildren(...items());
    const { left, right, top, bottom } = button.getBoundingClientRect();
    // It opens towards the middle of the window, where there is room.
    const start = left < innerWidth / 2 ? `${left}px` : `${right}px - 100%`;
    // In a translation, 100% is the menu's own width, which is not known until it shows.
    const across = `translate: clamp(${GAP}px, ${start}, ${innerWidth - GAP}px - 100%)`;
    const down = top < innerHeight / 2 ? `top: ${bottom + GAP}px` : `bottom: ${innerHeight - top + GAP}px`;
    menu.style.cssText = `${across}; ${down}; max-height: ${Math.max(top, innerHeight - bottom) - 2 * GAP}px`;
  });
  return [button, menu];
}
