const DEPTH = 200;

interface Action<State> {
  readonly before: State;
  after: State;
}

export class UndoStack<State> {
  private done: Action<State>[] = [];
  private undone: Action<State>[] = [];
  private gesture: string | null = null;
  /** While a group is open, its action so far. */
  private grouped: { action?: Action<State> } | null = null;

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The last action. It is the same one throughout a gesture. */
  get latest(): object | undefined {
    return this.done.at(-1);
  }

  /** Actions of one gesture in a row are undone together. */
  record(before: State, after: State, gesture: string | null = null): void {
    const last = this.done.at(-1);
    const isSame = this.grouped ? this.grouped.action : gesture !== null && gesture === this.gesture;
    if (last && isSame) last.after = after;
    else this.done = [...this.done.slice(1 - DEPTH), { before, after }];
    if (this.grouped) this.grouped.action = this.done.at(-1);
    this.gesture = gesture;
    this.undone = [];
  }

  /** All that `work` records is one action. If it throws, `undo` takes that back, and it leaves no trace. */
  group(work: () => void, undo: () => void): void {
    if (this.grouped) return work();
    const { undone } = this;
    const grouped: { action?: Action<State> } = (this.grouped = {});
    try {
      work();
    } catch (error) {
      if (grouped.action) undo();
      this.undone = undone;
      throw error;
    } finally {
      this.grouped = this.gesture = null;
    }
  }

  endGesture(): void {
    this.gesture = null;
  }

  undo(): State | undefined {
    return this.move(this.done, this.undone)?.before;
  }

  redo(): State | undefined {
    return this.move(this.undone, this.done)?.after;
  }

  private move(from: Action<State>[], to: Action<State>[]): Action<State> | undefined {
    const action = from.pop();
    if (action) to.push(action);
    this.endGesture();
    return action;
  }
}
