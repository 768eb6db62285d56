/** After work that took a while, the page gets this many times as long to itself. */
const REST = 3;
const LONGEST_MS = 1000;
const SLOW_MS = 50;

/** Work that is put off a little, and for longer where it has proved slow, as in a large scene. */
export class Pause {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private cost = 0;

  constructor(
    private readonly leastMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  /** Quick work keeps up with a run of calls, as in a drag. Slow work waits for their end. */
  start(): void {
    if (this.cost > SLOW_MS) this.cancel();
    this.timer ??= setTimeout(
      () => void this.run(),
      Math.min(Math.max(this.leastMs, REST * this.cost), LONGEST_MS),
    );
  }

  restart(): void {
    this.cancel();
    this.start();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async run(): Promise<void> {
    const start = performance.now();
    this.timer = undefined;
    await this.work();
    // A turn with nothing to do does not show that the next will be quick.
    this.cost = Math.max(performance.now() - start, this.cost / 2);
  }
}
