import { Vector3, type Object3D } from 'three';
import { contactPointsOf } from '../../world/contact-points.ts';
import { MOST_MARKED, type Overlay, type Sight } from './overlay.ts';
import { Strokes } from './strokes.ts';

/** In the world's time, so that a pause keeps them in view. */
const LINGER_SECONDS = 0.6;
/** The longest, as a share of the distance from the eye. A small object's normals are shorter. */
const NORMAL_LENGTH = 0.045;
/** Enough for a box that lies on a face. */
const POINTS_PER_TOUCH = 4;
const COLOR = '#e5173f';
const tip = new Vector3();

interface Mark {
  readonly step: number;
  readonly points: readonly Vector3[];
  readonly normal: Vector3;
  /** The width of the object that heard of it. */
  readonly size: number;
}

export function contactMarks(parent: Object3D, source: Sight): Overlay {
  const capacity = MOST_MARKED * POINTS_PER_TOUCH;
  const dots = new Strokes(parent, { color: COLOR, width: 7, capacity, onTop: true });
  const normals = new Strokes(parent, { color: COLOR, width: 2, capacity: capacity * 3, onTop: true });
  const { world } = source;
  /** The latest touch of each pair. */
  const marks = new Map<string, Mark>();
  const forget = (isGone: (mark: Mark) => boolean): void => {
    for (const [pair, mark] of marks) if (isGone(mark)) marks.delete(pair);
  };
  const isOld = ({ step }: Mark): boolean => (world.steps - step) * world.dt > LINGER_SECONDS;

  const dispose = world.onEvent((event) => {
    if (event.type !== 'collision') return;
    const { object, other, contact } = event;
    const pair = `${object.id} ${other.id}`;
    if (marks.size >= MOST_MARKED && !marks.has(pair)) {
      const { selected } = source;
      if (object !== selected && other !== selected) return;
      const [oldest] = marks.keys();
      marks.delete(oldest);
    }
    const size = 2 * Math.max(...object.shape.box.subarray(3));
    marks.set(pair, {
      step: world.steps,
      points: contactPointsOf(event),
      normal: contact.normal.clone(),
      size,
    });
  });

  return {
    strokes: [dots, normals],
    dispose,
    record: () => forget(isOld),
    cutBack: (step) => forget((mark) => mark.step > step || isOld(mark)),
    draw({ eye }): void {
      for (const { points, normal, size } of marks.values()) {
        for (const point of points) {
          const length = Math.min(size, eye.distanceTo(point) * NORMAL_LENGTH);
          normals.arrow(point, tip.copy(point).addScaledVector(normal, length), eye);
          // A very short line is all round ends.
          dots.line(point, tip.copy(point).addScaledVector(normal, length / 100));
        }
      }
    },
  };
}
