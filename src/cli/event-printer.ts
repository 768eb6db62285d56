import { reportOfEvent, type EventReport } from '../scene/report.ts';
import type { World } from '../world/world.ts';
import { print } from './print.ts';

/** Prints the events of `run --events` as they happen, since a long run has more than memory holds. */
export class EventPrinter {
  count = 0;
  private unprinted = '';

  /** As JSON, the events are the items of an array whose brackets the caller prints. */
  constructor(world: World, asJson: boolean) {
    world.onEvent((event) => {
      const report = reportOfEvent(event);
      this.unprinted += asJson ? `${this.count > 0 ? ',' : ''}${JSON.stringify(report)}` : lineFor(report);
      this.count++;
    });
  }

  /** Resolves to false if the reader has left. */
  async flush(): Promise<boolean> {
    const text = this.unprinted;
    this.unprinted = '';
    return text === '' || print(text);
  }
}

function lineFor(event: EventReport): string {
  const what = event.type === 'death' ? 'died' : `collided with ${event.with}`;
  return `${event.time.toFixed(3)} s: ${event.object} ${what}\n`;
}
