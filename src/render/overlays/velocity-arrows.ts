import { Vector3, type Object3D } from 'three';
import { velocityOf } from '../../world/moving-object.ts';
import { MOST_MARKED, sampleOf, type Overlay } from './overlay.ts';
import { Strokes } from './strokes.ts';

/** An arrow reaches to where its object would be after this long. */
const SECONDS_AHEAD = 0.3;
const tip = new Vector3();

export function velocityArrows(parent: Object3D): Overlay {
  const arrows = new Strokes(parent, { color: '#0a9c4a', width: 3, capacity: MOST_MARKED * 3, onTop: true });
  return {
    strokes: [arrows],
    draw(sight): void {
      for (const object of sampleOf(sight, (each) => velocityOf(each).lengthSq() > 1e-6)) {
        const { position } = sight.poseOf(object);
        arrows.arrow(
          position,
          tip.copy(position).addScaledVector(velocityOf(object), SECONDS_AHEAD),
          sight.eye,
        );
      }
    },
  };
}
