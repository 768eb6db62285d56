import { Info, LayoutGrid, Menu, Presentation } from 'lucide';
import { showDescription } from './description.ts';
import { element } from './kit/element.ts';
import type { Page } from './page.ts';

const NO_DESCRIPTION = 'It has no description. Write one under Tweak ▸ World ▸ Title, step and seed.';

/** The top bar, with the scene's title and the way to the other scenes. Returns it, for others to add to. */
export function addTopBar(page: Page): HTMLElement {
  const { commands, session, slots } = page;
  const show = async (): Promise<void> => (await import('./files/gallery.ts')).showGallery(page);
  const scenes = commands.button(
    { label: 'Scenes', group: 'Scene', icon: LayoutGrid, keys: ['g'], run: show },
    'wide-only',
  );

  const heading = element('h1', { className: 'scene-title' });
  const about = commands.button({
    label: 'About this scene',
    group: 'Scene',
    icon: Info,
    keys: ['i'],
    run: () =>
      showDescription(page, 'lasting') ||
      page.notices.show('description', 'info', session.title, NO_DESCRIPTION),
  });
  const showTitle = (): void => void (heading.textContent = session.title);
  for (const news of ['values', 'world'] as const) session.on(news, showTitle);
  session.on('open', () => page.notices.clear('description'));
  showTitle();
  const bar = element('div', { className: 'toolbar card top-bar' }, heading, about, scenes);
  slots.top.append(unfoldButton(page), bar);
  return bar;
}

/** The way from the editor to what a player sees. */
export function addPlayerButton({ commands, session, ui }: Page, bar: HTMLElement): void {
  const button = commands.button({
    label: "Player's view",
    group: 'Scene',
    icon: Presentation,
    keys: ['Shift+e'],
    run: () => ui.choose('player'),
  });
  button.classList.add('ui-switch');
  // A narrow bar has room for it only where it is the way back. The File menu always has it.
  button.classList.toggle('if-room', !session.data.ui);
  ui.on('chosen', () => button.classList.remove('if-room'));
  bar.append(button);
}

/** In a tiny picture, the editor's controls wait behind this. */
function unfoldButton({ commands, root }: Page): HTMLElement {
  const button = commands.button({
    label: 'Controls',
    group: 'Scene',
    icon: Menu,
    pressed: () => root.classList.contains('unfolded'),
    run: () => root.classList.toggle('unfolded'),
  });
  button.classList.add('card', 'unfold');
  return button;
}
