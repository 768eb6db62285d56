import type { Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../../maths/trigonometry.ts';
import { BouncingBox } from '../../objects/bouncing-box.ts';
import { massOf, RigidBox } from '../../objects/rigid-box.ts';
import { nameOf } from '../../render/object-name.ts';
import { csvRow } from '../../text/csv.ts';
import { massShapeOfObject } from '../../world/build.ts';
import type { MovingObject } from '../../world/moving-object.ts';

/** How many steps a plot shows, and how many are kept to be wound back to. */
export const MOST_READINGS = 1800;
const MOST_KEPT = 20 * MOST_READINGS;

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

/** The height and velocity of its mass, and the energy of each kilogram's spin about that. */
function motionOf(object: MovingObject): { height: number; velocity: Vector3; spinEnergy: number } {
  const { world, position, gravity } = object;
  const velocity = object.velocity.clone();
  if (!(object instanceof RigidBox)) {
    // A BouncingBox's velocity is that of its next move, which is half a step ahead of its position.
    if (object instanceof BouncingBox && !object.resting) velocity.y += (gravity * world.dt) / 2;
    return { height: position.y, velocity, spinEnergy: 0 };
  }
  const arm = massShapeOfObject(object).centre.clone().applyQuaternion(object.quaternion);
  const spin = object.spin.clone().multiplyScalar(RADIANS_PER_DEGREE);
  const spinEnergy = object.angularMomentum.dot(spin) / 2 / massOf(object);
  return { height: position.y + arm.y, velocity: velocity.add(spin.cross(arm)), spinEnergy };
}

/** In joules. A spring between two rigid bodies gives each half, so that their energies add up. */
function springEnergyOf(object: MovingObject): number {
  let energy = 0;
  for (const joint of object.objectClass.isRigid ? object.world.joints.all : []) {
    if (joint.type !== 'spring' || (joint.a !== object && joint.b !== object)) continue;
    const share = joint.a.objectClass.isRigid && joint.b?.objectClass.isRigid ? 0.5 : 1;
    energy += (share * (joint.settings.stiffness ?? 0) * (joint.length - joint.restLength) ** 2) / 2;
  }
  return energy;
}

function readingOf(object: MovingObject): Reading {
  const { steps: step, time } = object.world;
  const { height, velocity, spinEnergy } = motionOf(object);
  const kinetic = velocity.lengthSq() / 2 + spinEnergy;
  const potential = object.gravity * height + springEnergyOf(object) / massShapeOfObject(object).mass;
  return { step, time, height, speed: velocity.length(), kinetic, potential, energy: kinetic + potential };
}

/** The readings of one object. Those ahead of the clock are kept, and show again when it returns. */
export class MotionLog {
  /** What its object was called, and its colour, at the last reading. */
  name = '';
  color: string | null = null;
  /** The step at which the clock stands. */
  now = 0;
  private last = -1;
  private readonly byStep = new Map<number, Reading>();

  /** The latest ones up to the clock, in order of step. */
  get readings(): Reading[] {
    const end = Math.min(this.now, this.last);
    const readings = [];
    for (let step = Math.max(end - MOST_READINGS + 1, 0); step <= end; step++) {
      const reading = this.byStep.get(step);
      if (reading) readings.push(reading);
    }
    return readings;
  }

  get reachesAhead(): boolean {
    return this.last > this.now;
  }

  /** Replaces whatever was read at this step. */
  record(object: MovingObject): void {
    const { byStep } = this;
    this.name = nameOf(object);
    this.color = object.color;
    this.now = object.world.steps;
    this.last = Math.max(this.last, this.now);
    byStep.set(this.now, readingOf(object));
    // A tenth at a time, since a map is slow to find its first entry after many deletions.
    if (byStep.size > MOST_KEPT)
      for (const step of [...byStep.keys()].slice(0, MOST_KEPT / 10)) byStep.delete(step);
  }

  /** Forgets what was read after a step. */
  cutBack(step: number): void {
    if (this.last <= step) return;
    this.last = -1;
    for (const kept of this.byStep.keys()) {
      if (kept > step) this.byStep.delete(kept);
      else this.last = Math.max(this.last, kept);
    }
  }
}

/** A row for each reading, object after object. */
export function csvOf(logs: readonly MotionLog[]): string {
  const keys = Object.keys(COLUMNS) as (keyof Reading)[];
  const rows = logs.flatMap(({ name, readings }) =>
    readings.map((reading) => [...keys.map((key) => reading[key]), name]),
  );
  return [[...Object.values(COLUMNS), 'object'], ...rows].map(csvRow).join('');
}
