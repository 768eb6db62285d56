import { Vector3, type Object3D } from 'three';
import type { Touch } from '../../world/engine.ts';
import { MOST_MARKED, type Overlay, type Sight } from './overlay.ts';
import { Strokes } from './strokes.ts';

/** In the world's time, so that a pause keeps them in view. */
const LINGER_SECONDS = 0.6;
/** The strongest force's arrow, as a share of the distance from the eye. A small object's arrows are shorter. */
const LONGEST = 0.07;
/** Enough for a box that lies on a face. */
const POINTS_PER_TOUCH = 4;
const COLOR = '#e5173f';
const tip = new Vector3();

interface Mark {
  readonly step: number;
  readonly touch: Touch;
}

/** The points at which the solver pushes, each with an arrow whose length follows the square root of its force. */
export function contactMarks(parent: Object3D, source: Sight): Overlay {
  const capacity = MOST_MARKED * POINTS_PER_TOUCH;
  const dots = new Strokes(parent, { color: COLOR, width: 7, capacity, onTop: true });
  const arrows = new Strokes(parent, { color: COLOR, width: 2, capacity: capacity * 3, onTop: true });
  const { world } = source;
  /** The latest touch of each pair. */
  const marks = new Map<string, Mark>();
  const forget = (isGone: (mark: Mark) => boolean): void => {
    for (const [pair, mark] of marks) if (isGone(mark)) marks.delete(pair);
  };
  const isOld = ({ step }: Mark): boolean => (world.steps - step) * world.dt > LINGER_SECONDS;

  const watch = (touches: readonly Touch[]): void => {
    for (const touch of touches) {
      const pair = `${touch.a?.id} ${touch.b.id}`;
      if (marks.size >= MOST_MARKED && !marks.has(pair)) {
        const { selected } = source;
        if (!selected || (touch.a !== selected && touch.b !== selected)) continue;
        const [oldest] = marks.keys();
        marks.delete(oldest);
      }
      marks.set(pair, { step: world.steps, touch });
    }
  };
  world.touches.watchers.add(watch);

  return {
    strokes: [dots, arrows],
    dispose: () => void world.touches.watchers.delete(watch),
    record: () => forget(isOld),
    cutBack: (step) => forget((mark) => mark.step > step || isOld(mark)),
    draw({ eye }): void {
      let strongest = 0;
      for (const { touch } of marks.values())
        for (const { impulse } of touch.points) strongest = Math.max(strongest, impulse);
      for (const { touch } of marks.values()) {
        const { b, bHears, normal } = touch;
        const width = 2 * Math.max(...b.shape.box.subarray(3));
        // Between two that both hear, it shows the push on the upper.
        const way = !bHears || (touch.aHears && normal.y < 0) ? -1 : 1;
        for (const { position, impulse } of touch.points.slice(0, POINTS_PER_TOUCH)) {
          const longest = way * Math.min(width, eye.distanceTo(position) * LONGEST);
          tip.copy(position).addScaledVector(normal, longest * Math.sqrt(impulse / strongest));
          if (impulse > 0) arrows.arrow(position, tip, eye);
          // A very short line is all round ends.
          dots.line(position, tip.copy(position).addScaledVector(normal, longest / 100));
        }
      }
    },
  };
}
