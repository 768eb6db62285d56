import { MovingObject } from '../../world/moving-object.ts';
import type { WorldObject } from '../../world/world-object.ts';
import type { World } from '../../world/world.ts';
import { MotionLog } from './motion-log.ts';

const MOST_PLOTTED = 6;

/** Whom the plot shows: the selected object, and those that are `plotted`. A log outlasts its object's life. */
export class Subjects {
  private readonly byId = new Map<number, { log: MotionLog; isPlotted: boolean; isShown: boolean }>();
  private searched: readonly WorldObject[] | null = null;
  private plotted: MovingObject[] = [];

  /** In order of id. */
  get logs(): MotionLog[] {
    return [...this.byId]
      .filter(([, { isShown }]) => isShown)
      .sort(([a], [b]) => a - b)
      .map(([, { log }]) => log);
  }

  /** Takes a reading of each. */
  record(world: World, selected: WorldObject | null): void {
    if (world.objects !== this.searched) {
      this.searched = world.objects;
      this.plotted = world.objects.filter(
        (object): object is MovingObject => object instanceof MovingObject && object.plotted,
      );
    }
    const others = this.plotted.slice(0, MOST_PLOTTED).filter((object) => object !== selected);
    const wanted = (selected instanceof MovingObject ? [selected, ...others] : others).slice(0, MOST_PLOTTED);
    for (const object of wanted) {
      const log = this.byId.get(object.id)?.log ?? new MotionLog();
      log.record(object);
      this.byId.set(object.id, { log, isPlotted: object.plotted, isShown: true });
    }
    const rest = [...this.byId].filter(([id]) => !wanted.some((object) => object.id === id));
    let room = MOST_PLOTTED - wanted.length;
    for (const [id, subject] of rest.toReversed()) {
      subject.log.now = world.steps;
      // It is not born yet, or not plotted yet, and waits for the clock.
      if (subject.log.reachesAhead) subject.isShown = false;
      else if (!world.find(id) && room-- > 0) subject.isShown = true;
      else this.byId.delete(id);
    }
  }

  /** Lets go of one that was shown only because it was selected. */
  keepOnly(selected: WorldObject | null): void {
    for (const [id, { isPlotted }] of this.byId) if (!isPlotted && id !== selected?.id) this.byId.delete(id);
  }

  /** For when the history has changed after a step. */
  cutBack(step: number): void {
    for (const [id, { log }] of this.byId) {
      log.cutBack(step);
      log.now = step;
      if (log.readings.length === 0) this.byId.delete(id);
    }
  }
}
