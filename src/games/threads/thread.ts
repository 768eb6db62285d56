import type { Applet } from '../../applet/applet.ts';
import type { Loop } from '../../applet/loop.ts';
import type { Sprite } from '../../applet/sprite.ts';
import { History } from './rules/history.ts';

const PERIODS_MS = [50, 100, 150, 250, 500, 1000, 2000];

/** One sprite on a loop of its own, with a record of what that loop did. */
export class Thread {
  readonly history = new History();
  readonly loop: Loop;

  constructor(
    private readonly applet: Applet,
    sprite: Sprite,
    periodMs: number,
  ) {
    this.loop = applet.loop(periodMs, () => {
      sprite.update();
      this.history.updated(applet.now);
    });
  }

  /** Undefined at the end of the range. */
  get shorterPeriod(): number | undefined {
    return PERIODS_MS.findLast((period) => period < this.loop.period);
  }

  get longerPeriod(): number | undefined {
    return PERIODS_MS.find((period) => period > this.loop.period);
  }

  setRunning(running: boolean): void {
    if (running === this.loop.running) return;
    if (running) {
      this.loop.start();
      this.history.started(this.applet.now);
    } else {
      this.loop.stop();
      this.history.stopped(this.applet.now);
    }
  }
}
