import { FileText, Pencil, Trash2 } from 'lucide';
import { extensionOf } from '../../text/file-name.ts';
import { icon } from '../kit/commands.ts';
import { element } from '../kit/element.ts';
import type { Content, Entry, Kind } from './database.ts';
import type { Store } from './store.ts';
import sheet from './your-work.css?inline';

interface Owner {
  readonly store: Store;
  readonly kind: Kind;
  /** What stands in place of an empty list. */
  readonly whenEmpty: string;
  open(entry: Entry): void;
  /** Whoever has an entry open must hear of these, or their next write would undo them. */
  onRename(entry: Entry): void;
  onDelete(entry: Entry): void;
  /** For an entry that has no picture yet. */
  pictureOf?(entry: Entry, content: Content): Promise<string | undefined>;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const LONGEST_NAME = 100;

/** The "Your work" section of a dialog: all that is stored of one kind, to open, rename and delete. */
export async function yourWork(owner: Owner): Promise<HTMLElement> {
  const entries = await owner.store.list(owner.kind);
  return element(
    'section',
    { className: 'your-work', ariaLabel: 'Your work' },
    element('style', {}, sheet),
    element('h3', {}, 'Your work'),
    entries.length > 0
      ? element('ul', {}, ...entries.map((entry) => new Card(owner, entry).element))
      : element('p', {}, owner.whenEmpty),
  );
}

class Card {
  readonly element = element('li');
  private readonly picture = element('span', { className: 'work-picture' }, icon(FileText));

  constructor(
    private readonly owner: Owner,
    private entry: Entry,
  ) {
    this.show();
    void this.showPicture();
  }

  private show(): void {
    const { name, time } = this.entry;
    const tool = (verb: string, symbol: typeof Pencil, onclick: () => unknown): HTMLElement =>
      element(
        'button',
        { className: 'tool', title: verb, ariaLabel: `${verb} ${name}`, onclick },
        icon(symbol),
      );
    const date = element('time', { dateTime: new Date(time).toISOString() }, DATE.format(time));
    const words = element(
      'span',
      { className: 'work-words' },
      element('strong', { title: name }, name),
      date,
    );
    const open = (): void => this.owner.open(this.entry);
    this.element.replaceChildren(
      element('button', { className: 'work-open', onclick: open }, this.picture, words),
      tool('Rename', Pencil, () => this.askName()),
      tool('Delete', Trash2, () => this.delete()),
    );
  }

  private async showPicture(): Promise<void> {
    const { owner, entry } = this;
    const content = !entry.picture && owner.pictureOf && (await owner.store.read(entry));
    const src = content ? await owner.pictureOf?.(entry, content) : entry.picture;
    if (src) this.picture.replaceChildren(element('img', { src, alt: '' }));
  }

  private askName(): void {
    const { name } = this.entry;
    const field = element('input', { value: name, ariaLabel: 'File name', maxLength: LONGEST_NAME });
    const form = element('form', {}, field, element('button', { className: 'tool primary' }, 'Rename'));
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.rename(field.value.trim()).then((refusal) => {
        if (!refusal) return this.showAgain();
        field.setCustomValidity(refusal);
        field.reportValidity();
      });
    };
    field.oninput = () => field.setCustomValidity('');
    field.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.showAgain();
    };
    this.element.replaceChildren(form);
    field.focus();
    field.setSelectionRange(0, name.length - extensionOf(name).length);
  }

  /** Resolves to why not, if it cannot. The ending tells the format, so it stays. */
  private async rename(typed: string): Promise<string | null> {
    const { store, kind } = this.owner;
    const ending = extensionOf(this.entry.name);
    const name = extensionOf(typed) === ending ? typed : typed + ending;
    if (name === this.entry.name) return null;
    if (name === ending || /[\\/:*?"<>|]/.test(name))
      return 'Give a file name, with none of \\ / : * ? " < > |';
    if ((await store.freeName(kind, name)) !== name) return `You have a ${name} already.`;
    const content = await this.latest();
    if (!content) return 'This has been deleted in another tab.';
    const earlier = this.entry;
    this.entry = { ...earlier, name };
    const written = store.write(this.entry, content, earlier);
    this.owner.onRename(this.entry);
    await written;
    return null;
  }

  private async delete(): Promise<void> {
    const content = await this.latest();
    const { owner, entry } = this;
    owner.onDelete(entry);
    await owner.store.delete(entry);
    const onclick = (): unknown => content && owner.store.write(entry, content).then(() => this.showAgain());
    const undo = element('button', { className: 'tool', onclick }, 'Undo');
    // At the other end from Delete, so that a double click does not reach it.
    this.element.replaceChildren(undo, element('span', { role: 'status' }, `Deleted ${entry.name}`));
    undo.focus();
  }

  /** It may have been written again since it was listed. */
  private async latest(): Promise<Content | undefined> {
    const { store, kind } = this.owner;
    this.entry = (await store.find(kind, this.entry.key)) ?? this.entry;
    return store.read(this.entry);
  }

  private showAgain(): void {
    this.show();
    this.element.querySelector('button')?.focus();
  }
}
