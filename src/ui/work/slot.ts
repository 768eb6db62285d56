import { newKey, type Content, type Entry, type Kind } from './database.ts';
import { setMark } from './marks.ts';
import type { Store } from './store.ts';

/** One piece of work that this tab writes again and again. It takes no room until it is first written. */
export class Slot {
  /** `entry` is what it continues, and from then on what it last wrote. */
  constructor(
    private readonly store: Store,
    private readonly kind: Kind,
    public entry?: Entry,
  ) {}

  /** The write has begun when this returns. It resolves to false where storage is full or blocked. */
  write(
    details: Pick<Entry, 'name' | 'picture' | 'origin'> & { time?: number },
    content: Content,
  ): Promise<boolean> {
    const earlier = this.entry;
    const { name, origin, time = Date.now(), picture = earlier?.picture } = details;
    const created = earlier?.created ?? time;
    this.entry = { key: newKey(earlier), kind: this.kind, name, created, time, picture, origin };
    return this.store.write(this.entry, content, earlier);
  }

  /** Makes this what a reload brings back at a place. Call it after each write. */
  markAt(place: string): void {
    setMark(this.kind, place, this.entry?.key ?? '');
  }

  async delete(): Promise<void> {
    const { entry } = this;
    this.entry = undefined;
    if (entry) await this.store.delete(entry);
  }
}
