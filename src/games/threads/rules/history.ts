/** How far back a lane looks, in milliseconds. */
export const HISTORY_MS = 4000;

interface Run {
  readonly from: number;
  /** Infinity until the loop is stopped. */
  to: number;
}

/** When one loop lately ran, and when it updated. For the rest of a run it slept. */
export class History {
  runs: Run[] = [];
  updates: number[] = [];

  started(time: number): void {
    this.forgetBefore(time - HISTORY_MS);
    this.runs.push({ from: time, to: Infinity });
  }

  updated(time: number): void {
    this.forgetBefore(time - HISTORY_MS);
    this.updates.push(time);
  }

  stopped(time: number): void {
    for (const run of this.runs) run.to = Math.min(run.to, time);
  }

  private forgetBefore(time: number): void {
    this.runs = this.runs.filter(({ to }) => to >= time);
    this.updates = this.updates.filter((update) => update >= time);
  }
}
