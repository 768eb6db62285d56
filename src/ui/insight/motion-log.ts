import { BouncingBox } from '../../objects/bouncing-box.ts';
import { measure } from '../../polyhedron/measures.ts';
import { csvRow } from '../../text/csv.ts';
import type { MovingObject } from '../../world/moving-object.ts';

export const MOST_READINGS = 1800;

/** An object's motion at one step. Energies are per kilogram. */
export interface Reading {
  readonly step: number;
  readonly time: number;
  readonly height: number;
  readonly speed: number;
  readonly kinetic: number;
  readonly potential: number;
  readonly energy: number;
}

const COLUMNS: Record<keyof Reading, string> = {
  step: 'step',
  time: 'time (s)',
  height: 'height (m)',
  speed: 'speed (m/s)',
  kinetic: 'kinetic energy (J/kg)',
  potential: 'potential energy (J/kg)',
  energy: 'total energy (J/kg)',
};

function spinEnergyPerKilogram(object: MovingObject): number {
  if (!('spinEnergy' in object) || typeof object.spinEnergy !== 'number') return 0;
  const [x, y, z] = object.scale;
  const { volume } = measure(object.shape.hull);
  return volume ? object.spinEnergy / (object.density * volume * x * y * z) : 0;
}

function readingOf(object: MovingObject): Reading {
  const { world, position, velocity, gravity } = object;
  // A BouncingBox's velocity is that of its next move, which is half a step ahead of its position.
  const rise = velocity.y + (object instanceof BouncingBox && !object.resting ? (gravity * world.dt) / 2 : 0);
  const speed = Math.hypot(velocity.x, rise, velocity.z);
  const kinetic = speed ** 2 / 2 + spinEnergyPerKilogram(object);
  const potential = gravity * position.y;
  const energy = kinetic + potential;
  return { step: world.steps, time: world.time, height: position.y, speed, kinetic, potential, energy };
}

/** The latest readings of one object, in order of step. */
export class MotionLog {
  readonly readings: Reading[] = [];

  /** Replaces whatever was read at this step or later. */
  record(object: MovingObject): void {
    this.cutBack(object.world.steps - 1);
    if (this.readings.push(readingOf(object)) > MOST_READINGS) this.readings.shift();
  }

  cutBack(step: number): void {
    this.readings.length = this.readings.findLastIndex((reading) => reading.step <= step) + 1;
  }

  toCsv(): string {
    const keys = Object.keys(COLUMNS) as (keyof Reading)[];
    const rows = this.readings.map((reading) => keys.map((key) => reading[key]));
    return [Object.values(COLUMNS), ...rows].map(csvRow).join('');
  }
}
