import { extensionOf, stemOf } from '../../text/file-name.ts';
import type { Entry } from '../../ui/work/database.ts';
import { Slot } from '../../ui/work/slot.ts';
import type { Store } from '../../ui/work/store.ts';
import { pictureOf } from '../library/thumbnails.ts';
import type { Workbench } from '../workbench.ts';
import { type Draft, originOf } from './draft.ts';
import { recent, setOnShow } from './recent.ts';
import type { SolidText } from './solid-text.ts';

/** Writes the open draft to Your work, and says so if that fails. */
export class Keeper {
  /** The key of the served file, if there is one. A reload brings back what the tab had open there. */
  place = '';
  private isSafe = true;
  private isPictureStale = false;

  constructor(
    private readonly workbench: Workbench,
    readonly store: Store,
  ) {}

  newSlot(entry?: Entry): Slot {
    return new Slot(this.store, 'solid', entry);
  }

  /** Takes in what the editor holds, if that is new. */
  keep(draft: Draft): void {
    const { text, version } = this.workbench.editor;
    const isNew = text !== draft.text || (version !== draft.version && draft.slot.entry !== undefined);
    Object.assign(draft, { text, version });
    if (isNew) this.write(draft);
  }

  /** A short text gets its picture when it is listed. A long one would take too long to read, so it carries one. */
  write(draft: Draft): void {
    const picture = this.workbench.reader.isInstant ? '' : undefined;
    this.isPictureStale = true;
    this.rewrite(draft, picture);
  }

  /** Drawing a large solid takes a while, so this is not done at each edit. */
  renewPicture(draft: Draft): void {
    const { isSound, reader, solid } = this.workbench;
    const { entry } = draft.slot;
    if (!entry || reader.isInstant || !isSound || !solid || (entry.picture && !this.isPictureStale)) return;
    const picture = pictureOf(solid);
    this.isPictureStale = false;
    if (picture) this.rewrite(draft, picture);
  }

  mark(draft: Draft): void {
    draft.slot.markAt(this.place);
    setOnShow(this.place, draft.slot.entry || draft.place ? null : draft);
  }

  /** Stores a text beside the draft that it came from, and gives its name. */
  async keepCopy(solid: SolidText, suffix: string): Promise<string> {
    const twin = await this.twinOf(solid);
    return twin?.name ?? this.setAside({ ...solid, slot: this.newSlot() }, suffix);
  }

  /** Makes what a slot holds a solid of its own, and gives its name: `gem-SUFFIX.f3d`. */
  async setAside(
    { file, text, slot }: Pick<Draft, 'file' | 'text' | 'slot'>,
    suffix: string,
  ): Promise<string> {
    const name = await this.store.freeName('solid', `${stemOf(file)}-${suffix}${extensionOf(file)}`);
    this.report(await slot.write({ name }, { text }));
    return name;
  }

  /** An entry with a like name and the same text, which need not be stored again. */
  async twinOf({ file, text }: SolidText): Promise<Entry | undefined> {
    for (const entry of await this.store.list('solid')) {
      const isLike = entry.name.startsWith(stemOf(file)) && extensionOf(entry.name) === extensionOf(file);
      if (!isLike || entry.origin) continue;
      if ((await this.store.read(entry))?.text === text) return entry;
    }
    return undefined;
  }

  /** Writes a draft as it was last kept, whether or not it is open. */
  rewrite(draft: Draft, picture?: string): void {
    const details = { name: draft.file, origin: originOf(draft), picture };
    void draft.slot.write(details, { text: draft.text }).then((isSafe) => this.report(isSafe));
    if (draft === recent[0]) this.mark(draft);
  }

  private report(isSafe: boolean): void {
    const { notices } = this.workbench;
    const advice =
      'The browser’s storage is full or blocked. Download the file, or delete old work under Open.';
    if (isSafe) notices.clear('storage');
    else if (this.isSafe) notices.show('storage', 'warning', 'This text will not survive a reload', advice);
    this.isSafe = isSafe;
  }
}
