import { Vector3 } from 'three';
import { TOUCHING, type Point, type Pose } from './pose.ts';
import { Separation } from './separation.ts';
import type { Shape } from './shape.ts';

export interface Touch {
  /** From a towards b. */
  readonly normal: Vector3;
  /** How far b has gone past a's surface along the normal, at the end of the move. */
  readonly depth: number;
  /** When they first touched, from 0 (before the move) to 1 (after it). */
  readonly time: number;
}

/** Faces are listed before edge pairs, and keep a tie: their normals are exact. */
const TIE = 1e-10;

const separation = new Separation();

/**
 * Whether b, which has just moved by `travel` relative to a, touched it on the way. The normal is that
 * of the surface it came in by, so a box that lands near a shelf's rim is not pushed off sideways.
 */
export function sweep(a: Shape, poseA: Pose, b: Shape, poseB: Pose, travel: Point): Touch | null {
  if (!separation.find(a, poseA, b, poseB, travel, TOUCHING)) return null;

  let entry = 0;
  let exit = 1;
  let entryAxis = -1;
  let grazedAxis = -1;
  let shallowestAxis = 0;
  let shallowest = -Infinity;
  for (let axis = 0; axis < separation.count; axis++) {
    const before = separation.gapBefore(axis);
    const after = separation.gapAfter(axis);
    if (before > TOUCHING) {
      const time = (before - TOUCHING) / (before - after);
      if (entryAxis < 0 || time > entry + TIE) {
        entry = time;
        entryAxis = axis;
      }
    } else if (after > TOUCHING) {
      exit = Math.min(exit, (TOUCHING - before) / (after - before));
    } else if (grazedAxis < 0 && before >= -TOUCHING && after >= -TOUCHING) {
      // Sliding flush along a face, as from one floor tile to the next, is no hit on the tile's side.
      grazedAxis = axis;
    }
    if (before > shallowest + TIE) {
      shallowest = before;
      shallowestAxis = axis;
    }
  }
  if (entry > exit) return null;

  const axis = grazedAxis >= 0 ? grazedAxis : entryAxis >= 0 ? entryAxis : shallowestAxis;
  const wentDeeper = separation.gapAfter(axis) < separation.gapBefore(axis) - TOUCHING;
  if (exit < 1 && !wentDeeper) return null;

  const normal = new Vector3();
  separation.writeWorldNormal(axis, normal);
  return { normal, depth: -separation.gapAfter(axis), time: entry };
}
