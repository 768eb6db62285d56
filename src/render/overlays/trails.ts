import type { Object3D, Vector3Like } from 'three';
import { MovingObject } from '../../world/moving-object.ts';
import { MOST_MARKED, sampleOf, type Overlay } from './overlay.ts';
import { Strokes } from './strokes.ts';

const TRAIL_STEPS = 90;

interface Footprint extends Vector3Like {
  readonly step: number;
}

export function trails(parent: Object3D): Overlay {
  const lines = new Strokes(parent, { color: '#8a4fe8', width: 2, capacity: MOST_MARKED * TRAIL_STEPS });
  /** By id, because a rewind makes the objects anew. */
  let paths = new Map<number, Footprint[]>();
  return {
    strokes: [lines],
    record(sight): void {
      const step = sight.world.steps;
      const before = paths;
      paths = new Map();
      for (const { id, position } of sampleOf(sight, (object) => object instanceof MovingObject)) {
        const path = before.get(id) ?? [];
        if (path.push({ step, x: position.x, y: position.y, z: position.z }) > TRAIL_STEPS) path.shift();
        paths.set(id, path);
      }
    },
    cutBack(step): void {
      for (const [id, path] of paths) {
        // A path that does not reach this step would be joined to it by a line that nothing travelled.
        paths.set(id, path.slice(0, path.findIndex((print) => print.step === step) + 1));
      }
    },
    draw(sight): void {
      for (const [id, path] of paths) {
        const object = sight.world.find(id);
        if (!object) continue;
        // The picture is between the last two steps, so the drawn place stands in for the last.
        for (let at = 1; at < path.length; at++) {
          lines.line(path[at - 1], at < path.length - 1 ? path[at] : sight.poseOf(object).position);
        }
      }
    },
  };
}
