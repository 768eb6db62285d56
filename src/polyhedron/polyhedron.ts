import type { Triple } from '../maths/triple.ts';

export const MAX_FACES = 500_000;

/** The colour of a face whose file gives none. */
export const PLAIN_FACE = 0xf2b67c;

export interface Face {
  /** Vertex indices, counter-clockwise seen from outside. */
  readonly corners: readonly number[];
  /** 0xrrggbb in sRGB, or null where the file gives none. */
  readonly color: number | null;
}

/** A solid as immutable data, shared by every object that has its shape. */
export interface Polyhedron {
  readonly vertices: readonly Triple[];
  readonly faces: readonly Face[];
}
