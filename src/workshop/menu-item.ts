import type { Commands } from '../ui/kit/commands.ts';
import { element } from '../ui/kit/element.ts';

/** A menu's button, with a line under its name that says what it does. */
export function menuItem(commands: Commands, label: string, help: string, run: () => unknown): HTMLElement {
  const item = commands.offer(label, run, 'explained');
  item.ariaLabel = label;
  item.append(element('small', {}, help));
  return item;
}
