import type { Ui } from '../scene/scene.ts';
import { Signals } from './kit/signals.ts';
import type { Page } from './page.ts';

interface Parts {
  addParts(page: Page): void;
}

type Editor = typeof import('./editor.ts');

const loaded: { editor?: Editor; player?: Parts } = {};

/** Fetches a view's code. A page that is made after this has its controls at once. */
export async function loadUi(ui: Ui): Promise<void> {
  if (ui === 'editor') loaded.editor ??= await import('./editor.ts');
  if (ui === 'player') loaded.player ??= await import('./lesson/lesson.ts');
}

/** Which controls the page has: an author's, a player's or none. Each set is made when it is first shown. */
export class UiSwitch extends Signals<'change' | 'chosen'> {
  current: Ui = 'none';
  private wanted: Ui = 'none';
  private readonly made = new Set<Ui>(['none']);
  private readonly waitingForEditor: ((editor: Editor) => void)[] = [];

  constructor(private readonly pageOf: () => Page) {
    super();
  }

  /** Whether the editor has been shown in this page. */
  get hasEditor(): boolean {
    return this.made.has('editor');
  }

  /** Calls back once, when the editor's parts are in the page. */
  withEditor(use: (editor: Editor) => void): void {
    if (this.hasEditor && loaded.editor) use(loaded.editor);
    else this.waitingForEditor.push(use);
  }

  /** The user's own choice. The keyboard's focus goes on to the button that leads back. */
  async choose(ui: Ui): Promise<void> {
    const { root } = this.pageOf();
    const hadFocus = root.contains(document.activeElement);
    await this.show(ui);
    this.tell('chosen');
    if (hadFocus) for (const button of root.querySelectorAll<HTMLElement>('.ui-switch')) button.focus();
  }

  /** It is immediate if the view's code is here. Otherwise the present view stays until that is. */
  async show(ui: Ui): Promise<void> {
    const page = this.pageOf();
    this.wanted = ui;
    try {
      if (ui !== 'none' && !loaded[ui]) await loadUi(ui);
    } catch (error) {
      return page.notices.showError('ui', 'The controls did not load. Reload the page to try again', error);
    }
    if (ui !== this.wanted || ui === this.current || page.signal.aborted) return;
    page.root.dataset.ui = this.current = ui;
    if (ui !== 'none' && !this.made.has(ui)) {
      this.made.add(ui);
      loaded[ui]?.addParts(page);
    }
    if (ui === 'editor') for (const use of this.waitingForEditor.splice(0)) this.withEditor(use);
    this.tell('change');
    page.requestFrame();
  }
}
