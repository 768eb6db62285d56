import { Replay } from '../../scene/create-world.ts';
import type { Timeline } from '../../scene/timeline.ts';
import type { World } from '../../world/world.ts';

/** A second world, which goes over steps that the clock has passed and leaves the first where it is. */
export class Scout {
  private readonly replay: Replay;

  /** It is good until the timeline's history changes. */
  constructor(private readonly timeline: Timeline) {
    this.replay = new Replay(timeline.scene);
    this.replay.direct();
  }

  get world(): World {
    return this.replay.world;
  }

  /** Makes one move towards a step, unless it is there: to a snapshot, or one step on. */
  approach(step: number): void {
    const { replay, timeline, world } = this;
    const snapshot = timeline.snapshotAt(step);
    replay.scene = timeline.scene;
    if (world.steps > step || world.steps < snapshot.steps) {
      world.restore(snapshot);
      replay.direct();
    } else if (world.steps < step) world.step();
  }
}
