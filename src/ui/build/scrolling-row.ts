import { element } from '../kit/element.ts';

/** A row of buttons that scrolls sideways, also by the wheel, and has the class `goes-on` while more lie to the right. */
export function scrollingRow(ariaLabel: string, buttons: HTMLElement[], signal: AbortSignal): HTMLElement {
  const row = element('div', { className: 'tray-row', role: 'group', ariaLabel }, ...buttons);
  const mark = (): void =>
    void row.classList.toggle('goes-on', row.scrollLeft + row.clientWidth < row.scrollWidth - 1);
  const sizes = new ResizeObserver(mark);
  sizes.observe(row);
  signal.addEventListener('abort', () => sizes.disconnect());
  row.addEventListener('scroll', mark);
  const roll = ({ deltaY, target }: WheelEvent): void => {
    if (!(target as Element).closest('.menu')) row.scrollLeft += deltaY;
  };
  row.addEventListener('wheel', roll, { passive: true });
  return row;
}
