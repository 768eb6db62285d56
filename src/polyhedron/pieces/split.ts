import { hullOf } from '../hull.ts';
import { memoise } from '../memoise.ts';
import type { Pieces } from './pieces.ts';
import { shellsOf } from './shells.ts';

export const splitOf = memoise((polyhedron): Pieces => ({
  pieces: shellsOf(polyhedron).map(hullOf),
  stray: 0,
  problem: null,
}));
