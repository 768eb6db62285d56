import { readPolyhedron } from '../polyhedron/formats/read.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { InputError } from '../text/problem.ts';
import { Commands } from '../ui/commands.ts';
import { element } from '../ui/element.ts';
import { Notices } from '../ui/notices.ts';
import { Signals } from '../ui/signals.ts';
import { Editor } from './editor.ts';

/** What the parts of the workshop share. It tells `change` each time that a new text has been read. */
export class Workbench extends Signals<'change'> {
  readonly bar = element('header', { className: 'toolbar workshop-bar' });
  readonly editor = new Editor();
  readonly notices = new Notices();
  readonly commands: Commands = new Commands(
    ({ label }, error) => this.notices.showError('command', `${label} did not work`, error),
    () => this.commands.refresh(),
  );
  /** The last good solid. */
  solid: Polyhedron | null = null;
  /** Whether `solid` is what the text says now. */
  isSound = false;

  constructor(
    readonly root: HTMLElement,
    readonly signal: AbortSignal,
  ) {
    super();
    this.editor.on('edit', () => this.read());
  }

  get file(): string {
    return this.editor.file;
  }

  get text(): string {
    return this.editor.text;
  }

  /** Can be undone, so that starting afresh loses nothing. */
  load(file: string, text: string): void {
    this.editor.open(file, text);
  }

  private read(): void {
    try {
      const { polyhedron, warnings } = readPolyhedron(this.file, this.text);
      this.solid = polyhedron;
      this.isSound = true;
      this.editor.mark(warnings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.isSound = false;
      this.editor.mark(error.problems);
    }
    this.tell('change');
    this.commands.refresh();
  }
}
