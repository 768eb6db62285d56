import { bytesOf, type Snapshot } from '../world/snapshot.ts';
import type { World } from '../world/world.ts';
import { Replay, type Progress } from './create-world.ts';
import { targetOf, type Change, type Edit } from './edit.ts';
import type { Scene, SceneData } from './scene.ts';

/** @public The benchmark reads it. */
export const SNAPSHOT_BUDGET_BYTES = 128 * 2 ** 20;
const MOST_SNAPSHOTS = 1024;
const CLOSEST_SNAPSHOTS = 20;
const MOST_DEATH_MARKS = 2000;

/** One run of a scene, which can be wound to any step: back to the last snapshot before it, then forwards. */
export class Timeline {
  readonly world: World;
  /** The farthest step that this history has reached. */
  end = 0;
  /** The steps in which something died, in order; the latest of them, if there are very many. */
  deaths: number[] = [];
  private readonly replay: Replay;
  private snapshots: Snapshot[];
  private interval = CLOSEST_SNAPSHOTS;

  constructor(
    scene: Scene,
    private readonly budget = SNAPSHOT_BUDGET_BYTES,
  ) {
    this.replay = new Replay(scene);
    this.world = this.replay.world;
    this.snapshots = [this.world.snapshot()];
    this.replay.direct();
    this.end = this.edits.at(-1)?.step ?? 0;
    this.world.onDeath(() => this.markDeath());
  }

  /** The starting scene, with all the edits. */
  get scene(): Scene {
    return this.replay.scene;
  }

  get edits(): readonly Edit[] {
    return this.scene.data.edits ?? [];
  }

  /** The scene's values at the world's step. It is a new object whenever one of them has changed. */
  get data(): SceneData {
    return this.replay.state.data;
  }

  get bytes(): number {
    return this.snapshots.reduce((sum, snapshot) => sum + bytesOf(snapshot), 0);
  }

  step(): void {
    const { world } = this;
    world.step();
    this.end = Math.max(this.end, world.steps);
    if (world.steps % this.interval !== 0 || world.steps <= this.snapshots[this.snapshots.length - 1].steps)
      return;
    this.snapshots.push(world.snapshot());
    while (
      this.snapshots.length > MOST_SNAPSHOTS ||
      (this.bytes > this.budget && this.snapshots.length > 1)
    ) {
      this.interval *= 2;
      this.snapshots = this.snapshots.filter(({ steps }) => steps % this.interval === 0);
    }
  }

  /** Gets as near to a step as it can without stepping, and never past it. */
  approach(target: number): void {
    const snapshot = this.snapshotAt(target);
    if (this.world.steps > target || this.world.steps < snapshot.steps) this.restore(snapshot);
  }

  /** Makes a change now. Whatever had come after this step is gone. */
  edit(change: Change): void {
    const { steps } = this.world;
    const kept = this.edits.slice(0, this.replay.state.applied);
    const last = kept.at(-1);
    // While paused, a drag sets one value over and over. Only the last of those is history.
    const isOverwritten =
      last?.step === steps &&
      !('regroup' in change) &&
      targetOf(change) !== null &&
      targetOf(last) === targetOf(change);
    if (isOverwritten) kept.pop();
    this.forgetAfter(steps, kept.length);
    this.replay.scene = {
      ...this.scene,
      data: { ...this.scene.data, edits: [...kept, { step: steps, ...change }] },
    };
    this.replay.state = { applied: kept.length, data: this.data };
    this.replay.direct();
  }

  /** Swaps in a scene with the same start, such as one with other edits or more solids. It may wind back. */
  adopt(scene: Scene): void {
    const [before, after] = [this.edits, scene.data.edits ?? []];
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared]) shared++;
    const parting = Math.min(before[shared]?.step ?? Infinity, after[shared]?.step ?? Infinity);
    this.replay.scene = scene;
    if (parting === Infinity) return;
    this.forgetAfter(parting, shared);
    this.end = Math.max(this.end, after.at(-1)?.step ?? 0);
    if (this.world.steps >= parting) this.restore(this.snapshotAt(parting));
  }

  private snapshotAt(target: number): Snapshot {
    return this.snapshots.findLast(({ steps }) => steps <= target) ?? this.snapshots[0];
  }

  private restore(snapshot: Snapshot): void {
    this.world.restore(snapshot);
    this.replay.direct();
  }

  private forgetAfter(step: number, editsKept: number): void {
    this.end = Math.min(this.end, step);
    this.deaths = this.deaths.filter((death) => death <= step);
    this.snapshots = this.snapshots.filter(
      ({ steps, parts }) => steps <= step && (parts.direction as Progress).applied <= editsKept,
    );
    if (this.snapshots.length === 1 && step < this.interval) this.interval = CLOSEST_SNAPSHOTS;
  }

  private markDeath(): void {
    if (this.world.steps > (this.deaths.at(-1) ?? 0)) this.deaths.push(this.world.steps);
    if (this.deaths.length > MOST_DEATH_MARKS) this.deaths.shift();
  }
}
