import type { Clock } from './clock.ts';

/** An applet's own time, which passes only while it is started. */
export class AppletTime {
  readonly loops = new Set<Loop>();
  private clock: Clock | null = null;
  /** While it runs, the clock's time at our zero; while it is stopped, our time. */
  private mark = 0;
  private cancel: (() => void) | null = null;

  constructor(private readonly guard: (action: () => void) => void) {}

  get now(): number {
    return this.clock ? this.clock.now() - this.mark : this.mark;
  }

  /** Runs on `clock` from now on, or stands still without one. */
  runOn(clock: Clock | null): void {
    const { now } = this;
    this.clock = clock;
    this.mark = clock ? clock.now() - now : now;
    this.schedule();
  }

  /** One timer serves all the loops, and none is set while nothing is due. */
  schedule(): void {
    this.cancel?.();
    this.cancel = null;
    if (!this.clock || this.loops.size === 0) return;
    const next = [...this.loops].reduce((first, loop) => (loop.due < first.due ? loop : first));
    this.cancel = this.clock.after(Math.max(next.due - this.now, 0), () => {
      this.guard(() => next.fire());
      this.schedule();
    });
  }
}

/** Calls a function, waits a period, and goes round again. It sleeps while its applet is stopped. */
export class Loop {
  private last = 0;

  /** @internal Loops come from `Applet.loop`. */
  constructor(
    private readonly time: AppletTime,
    private periodMs: number,
    private readonly tick: () => void,
  ) {}

  /** In milliseconds. */
  get period(): number {
    return this.periodMs;
  }

  set period(ms: number) {
    this.periodMs = ms;
    this.time.schedule();
  }

  get running(): boolean {
    return this.time.loops.has(this);
  }

  /** How much of the wait has passed, from 0 to 1, for drawing between ticks. */
  get progress(): number {
    return this.running ? Math.min(Math.max((this.time.now - this.last) / this.periodMs, 0), 1) : 1;
  }

  /** @internal */
  get due(): number {
    return this.last + this.periodMs;
  }

  /** The first tick comes one period from now. */
  start(): void {
    if (this.running) return;
    this.last = this.time.now;
    this.time.loops.add(this);
    this.time.schedule();
  }

  stop(): void {
    this.time.loops.delete(this);
    this.time.schedule();
  }

  /** @internal A late tick keeps the rhythm, but missed ones are not made up in a burst. */
  fire(): void {
    this.last = this.time.now - this.due < this.periodMs ? this.due : this.time.now;
    this.tick();
  }
}
