import type { WorldObject } from './world-object.ts';

/** Who is in a world. Any number of changes in a row cost their own size, and one copy of the list. */
export class Roster {
  /** Created, and due to join at the next step. */
  pending: WorldObject[] = [];
  /** Counts every change to the list; and those that are neither a joining at its end nor a leaving. */
  changes = 0;
  rewrites = 0;
  /** In order of id. Until it is next read, it still holds those that are `leaving`. */
  private list: WorldObject[] = [];
  private isHandedOut = false;
  /** Places in `list`. */
  private readonly leaving = new Set<number>();
  private dead: WorldObject[] = [];
  /** The scene's own objects, by entry and then by copy. Only edits need it, so it is made when one first asks. */
  private entries: Map<number, Map<number, WorldObject>> | null = null;

  /** Those that have joined, in order of id. An array that was handed out never changes. */
  get objects(): readonly WorldObject[] {
    const { current } = this;
    this.isHandedOut = true;
    return current;
  }

  /** The same for a reader that does not keep it, which spares a copy at each birth and death. */
  get current(): readonly WorldObject[] {
    if (this.leaving.size > 0) this.closeGaps();
    return this.list;
  }

  /** With the pending. */
  get size(): number {
    return this.list.length - this.leaving.size + this.pending.length;
  }

  /** The living object with this id. */
  find(id: number): WorldObject | undefined {
    const object = this.list[this.placeOf(id)];
    return object?.id === id && object.alive ? object : undefined;
  }

  /** The objects of one of the scene's entries, by their number as copies. */
  copiesOf(entry: number): ReadonlyMap<number, WorldObject> | undefined {
    if (!this.entries) {
      this.entries = new Map();
      for (const object of this.current) this.file(object);
    }
    return this.entries.get(entry);
  }

  /** The pending join. */
  admit(): void {
    const { pending } = this;
    if (pending.length === 0) return;
    if (this.isHandedOut) this.list = this.list.concat(pending);
    else for (const object of pending) this.list.push(object);
    this.isHandedOut = false;
    this.changes++;
    for (const object of pending) this.file(object);
    this.pending = [];
  }

  /** `heir` has the id of one that has joined, and takes its place. */
  replace(heir: WorldObject): void {
    const place = this.placeOf(heir.id);
    this.unfile(this.list[place]);
    this.renew()[place] = heir;
    this.file(heir);
    this.changes++;
    this.rewrites++;
  }

  /** Returns whether it was among those that had joined. */
  remove(object: WorldObject): boolean {
    const place = this.placeOf(object.id);
    if (this.list[place] !== object || this.leaving.has(place)) return false;
    this.leaving.add(place);
    this.changes++;
    this.unfile(object);
    return true;
  }

  /** It stays in the list until `removeDead`. */
  noteDeath(object: WorldObject): void {
    this.dead.push(object);
  }

  /** Returns those of them that had joined, in order of id. */
  removeDead(): readonly WorldObject[] {
    const { dead } = this;
    if (dead.length === 0) return dead;
    this.dead = [];
    this.pending = this.pending.filter((object) => object.alive);
    return dead.filter((object) => !object.alive && this.remove(object)).sort((a, b) => a.id - b.id);
  }

  /** Starts again with these, and keeps both arrays. */
  reset(joined: WorldObject[], pending: WorldObject[]): void {
    this.list = joined;
    this.pending = pending;
    this.isHandedOut = false;
    this.leaving.clear();
    this.dead = [];
    this.entries = null;
    this.changes++;
    this.rewrites++;
  }

  /** Makes the list one that nobody has seen, which may be changed, and which tells its readers to look again. */
  renew(): WorldObject[] {
    if (this.isHandedOut) this.list = this.list.slice();
    this.isHandedOut = false;
    return this.list;
  }

  /** Where this id is in the list, or would be. */
  placeOf(id: number): number {
    const { list } = this;
    let low = 0;
    for (let high = list.length; low < high;) {
      const middle = (low + high) >> 1;
      if (list[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private closeGaps(): void {
    const list = this.renew();
    const gaps = Int32Array.from(this.leaving).sort();
    let to = gaps[0];
    for (let gap = 0; gap < gaps.length; gap++) {
      const end = gap + 1 < gaps.length ? gaps[gap + 1] : list.length;
      for (let from = gaps[gap] + 1; from < end; from++) list[to++] = list[from];
    }
    list.length = to;
    this.leaving.clear();
  }

  private file(object: WorldObject): void {
    const { entries } = this;
    const { entry } = object.recipe;
    if (!entries || entry === null) return;
    entries.set(entry, (entries.get(entry) ?? new Map<number, WorldObject>()).set(object.copy, object));
  }

  private unfile({ recipe: { entry }, copy }: WorldObject): void {
    if (entry !== null) this.entries?.get(entry)?.delete(copy);
  }
}
