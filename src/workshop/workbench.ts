import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import type { Problem } from '../text/problem.ts';
import { type Command, Commands } from '../ui/kit/commands.ts';
import { element } from '../ui/kit/element.ts';
import { Notices } from '../ui/kit/notices.ts';
import { Signals } from '../ui/kit/signals.ts';
import { Editor } from './editor.ts';
import { Model, type Part } from './reading/model.ts';
import { Reader } from './reading/reader.ts';
import type { Reading } from './reading/reading.ts';
import { retouching, rewriting } from './rewriting/rewrite.ts';

/**
 * What the parts of the workshop share. It tells `change` once a new text is read, and `busy` if that must wait.
 * Notices on the topic `text` go with the next edit, and those on `command` once that edit is read.
 */
export class Workbench extends Signals<'change' | 'busy'> {
  readonly bar = element('header', { className: 'toolbar workshop-bar' });
  /** The file's name, and what else there is to say about it. */
  readonly heading = element('div', { className: 'toolbar' });
  readonly editor = new Editor();
  readonly reader = new Reader(this.editor, (reading) => this.take(reading));
  readonly notices = new Notices();
  readonly commands: Commands = new Commands(this.notices, () => this.commands.refresh());
  /** Of the last text that had a solid. */
  model: Model | null = null;
  problems: readonly Problem[] = [];
  /** Whether `model` and `solid` are what the text says now. */
  isSound = false;

  constructor(
    readonly root: HTMLElement,
    readonly signal: AbortSignal,
  ) {
    super();
    this.editor.on('edit', () => {
      this.isSound = false;
      this.notices.clear('text');
      this.reader.read();
      if (this.reader.isBusy) this.tell('busy');
      this.commands.refresh();
    });
    this.editor.on('cursor', () => this.commands.refresh());
    signal.addEventListener('abort', () => this.reader.stop());
  }

  get file(): string {
    return this.editor.file;
  }

  get text(): string {
    return this.editor.text;
  }

  /** The last good solid. */
  get solid(): Polyhedron | null {
    return this.model?.solid ?? null;
  }

  /** What the cursor's line lists. */
  get lit(): Part[] {
    return this.isSound && this.model ? this.model.partsOn(this.editor.line) : [];
  }

  /** Makes the text say this solid, as one step to undo. False if it did already. */
  rewrite(polyhedron: Polyhedron): boolean {
    return this.editor.change(rewriting(this.file, this.text, polyhedron));
  }

  /** The same for a small change to what the file lists. With `amend`, it joins the last step. */
  retouch(listed: Polyhedron, amend = false): boolean {
    return this.editor.change(retouching(this.file, this.text, listed), amend);
  }

  /** A toolbar's button. A finger gets no tooltip, so where its label has no room, it still shows a word. */
  button(command: Command, word = command.label): HTMLButtonElement {
    const button = this.commands.button(command, 'wide-only');
    button.dataset.word = word;
    return button;
  }

  private take({ problems, found }: Reading): void {
    this.problems = problems;
    this.notices.clear('command');
    this.isSound = found !== null;
    if (found) this.model = new Model(found);
    this.editor.mark(problems);
    this.tell('change');
    this.commands.refresh();
  }
}
