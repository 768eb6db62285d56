// A force that depends on a velocity needs that of the step's middle. What contacts and joints will do to it is not
// known yet, so it is carried on from the last steps (Adams and Bashforth). Of the last two changes the lesser counts
// (Roe's minmod), so that a blow is not taken to go on.

import type { Vector3 } from 'three';

/** A record has the step at which it was last read, and then three numbers for each of these. */
const [VELOCITY, CHANGE, TREND, SIZE] = [1, 4, 7, 10];

export class Trends {
  /** By the ids of the objects whose velocity has been read. */
  private readonly records = new Map<number, number[]>();

  /** Moves an object's velocity, as it is after `steps`, half a step on. */
  advance(id: number, steps: number, velocity: Vector3): void {
    let record = this.records.get(id);
    if (!record) this.records.set(id, (record = Array.from({ length: SIZE }, () => NaN)));
    if (record[0] !== steps) {
      const isNext = record[0] === steps - 1;
      record[0] = steps;
      note(record, 0, velocity.x, isNext);
      note(record, 1, velocity.y, isNext);
      note(record, 2, velocity.z, isNext);
    }
    velocity.x += record[TREND] / 2;
    velocity.y += record[TREND + 1] / 2;
    velocity.z += record[TREND + 2] / 2;
  }

  /** Those that the step after `steps` will build on. The others are forgotten. */
  save(steps: number): number[] {
    const saved: number[] = [];
    for (const [id, record] of this.records) {
      if (record[0] >= steps - 1) saved.push(id, ...record);
      else this.records.delete(id);
    }
    return saved;
  }

  restore(saved: Float64Array): void {
    this.records.clear();
    for (let at = 0; at < saved.length; at += 1 + SIZE)
      this.records.set(saved[at], Array.from(saved.subarray(at + 1, at + 1 + SIZE)));
  }

  /** Without snapshots, nothing else would let go of the dead. */
  trim(steps: number, living: number): void {
    if (this.records.size > 2 * living) this.save(steps);
  }
}

function note(record: number[], axis: number, velocity: number, isNext: boolean): void {
  const change = isNext ? velocity - record[VELOCITY + axis] : 0;
  const earlier = record[CHANGE + axis];
  record[TREND + axis] = change * earlier > 0 ? (Math.abs(change) < Math.abs(earlier) ? change : earlier) : 0;
  record[CHANGE + axis] = change;
  record[VELOCITY + axis] = velocity;
}
