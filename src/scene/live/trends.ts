// A force that depends on a velocity needs that of the step's middle. What contacts and joints will do to it is not
// known yet, so it is carried on from the last steps (Adams and Bashforth). Of the last two changes the lesser counts
// (Roe's minmod), so that a blow is not taken to go on.

import type { Vector3 } from 'three';

/** A record has an object's id, the step at which it was last read, and three numbers for each of the others. */
const [ID, STEPS, VELOCITY, CHANGE, TREND, SIZE] = [0, 1, 2, 5, 8, 11];

export class Trends {
  /** A record for each object whose velocity has been read. */
  private numbers: Float64Array = new Float64Array(0);
  /** Where each begins, by id. */
  private readonly places = new Map<number, number>();

  /** Moves an object's velocity, as it is after `steps`, half a step on. */
  advance(id: number, steps: number, velocity: Vector3): void {
    const at = this.places.get(id) ?? this.add(id);
    const { numbers } = this;
    if (numbers[at + STEPS] !== steps) {
      const isNext = numbers[at + STEPS] === steps - 1;
      numbers[at + STEPS] = steps;
      note(numbers, at, velocity.x, isNext);
      note(numbers, at + 1, velocity.y, isNext);
      note(numbers, at + 2, velocity.z, isNext);
    }
    velocity.x += numbers[at + TREND] / 2;
    velocity.y += numbers[at + TREND + 1] / 2;
    velocity.z += numbers[at + TREND + 2] / 2;
  }

  /** The records that the step after `steps` will build on. */
  save(steps: number): Float64Array {
    const { numbers } = this;
    const kept = [...this.places.values()].filter((at) => numbers[at + STEPS] >= steps - 1);
    const saved = new Float64Array(kept.length * SIZE);
    kept.forEach((at, index) => saved.set(numbers.subarray(at, at + SIZE), index * SIZE));
    return saved;
  }

  restore(saved: Float64Array): void {
    this.numbers = saved.slice();
    this.places.clear();
    for (let at = 0; at < saved.length; at += SIZE) this.places.set(saved[at + ID], at);
  }

  /** Lets go of the dead, once there are many. */
  trim(steps: number, living: number): void {
    if (this.places.size > 2 * living) this.restore(this.save(steps));
  }

  private add(id: number): number {
    const at = this.places.size * SIZE;
    if (at === this.numbers.length) {
      const larger = new Float64Array(2 * at + SIZE);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.places.set(id, at);
    this.numbers[at + ID] = id;
    this.numbers[at + STEPS] = NaN;
    return at;
  }
}

function note(numbers: Float64Array, at: number, velocity: number, isNext: boolean): void {
  const change = isNext ? velocity - numbers[at + VELOCITY] : 0;
  const earlier = numbers[at + CHANGE];
  numbers[at + TREND] = change * earlier > 0 ? (Math.abs(change) < Math.abs(earlier) ? change : earlier) : 0;
  numbers[at + CHANGE] = change;
  numbers[at + VELOCITY] = velocity;
}
