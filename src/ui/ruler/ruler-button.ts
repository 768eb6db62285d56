import { Ruler as RulerIcon } from 'lucide';
import { onDemand } from '../kit/on-demand.ts';
import type { Page } from '../page.ts';
import type { Ruler } from './ruler.ts';

export function rulerButton(page: Page): HTMLElement {
  const { commands } = page;
  let ruler: Ruler | undefined;
  const withRuler = onDemand(page, 'The ruler', async () => {
    const loaded = await import('./ruler.ts');
    return () => (ruler = new loaded.Ruler(page));
  });
  const isOn = (): boolean => ruler?.isOn ?? false;
  commands.add({
    label: 'Put the ruler away',
    group: 'Camera',
    keys: ['Escape'],
    // An open menu has the first claim on the key.
    enabled: () => isOn() && !page.root.querySelector(':popover-open'),
    run: () => ruler?.show(false),
  });
  return commands.button({
    label: 'Measure',
    group: 'Camera',
    icon: RulerIcon,
    keys: ['Shift+m'],
    pressed: isOn,
    run: () => withRuler((made) => made.show(!made.isOn)),
  });
}
