import type { Object3D, Vector3 } from 'three';
import type { WorldObject } from '../../world/world-object.ts';
import type { World } from '../../world/world.ts';
import type { Strokes } from './strokes.ts';

/** The most objects that one overlay marks. */
export const MOST_MARKED = 200;

/** What an overlay is told of the picture. */
export interface Sight {
  readonly world: World;
  readonly selected: WorldObject | null;
  readonly selection: readonly WorldObject[];
  readonly eye: Vector3;
  /** The pose in which an object is drawn. It holds until the next call. */
  poseOf(object: WorldObject): Object3D;
}

/** What an overlay's colours and lengths mean. */
export interface Legend {
  readonly title: string;
  readonly keys: readonly { readonly label: string; readonly color: string; readonly value: string }[];
  readonly caption: string;
}

/** Lines that explain a world and never change it. An overlay exists only while it is on, and for one world. */
export interface Overlay {
  readonly strokes: readonly Strokes[];
  /** As of the last `draw`. */
  legend?: Legend;
  draw(sight: Sight): void;
  /** Called after each step. */
  record?(sight: Sight): void;
  /** Called when the world has jumped to another step. */
  cutBack?(step: number): void;
  dispose?(): void;
}

/** The selection and then an even sample of the rest. Going by id keeps it steady as others come and go. */
export function sampleOf(
  { world, selected }: Sight,
  fits: (object: WorldObject) => boolean,
  most = MOST_MARKED,
): WorldObject[] {
  const fitting = world.objects.filter(fits);
  const share = most / fitting.length;
  // Multiples of the golden ratio spread evenly, and do not line up with the rows of a grid.
  const sample = fitting.filter((object) => object !== selected && (object.id * 0.618_033_988_7) % 1 < share);
  if (selected && fits(selected)) sample.unshift(selected);
  return sample.slice(0, most);
}
