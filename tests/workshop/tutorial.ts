import { readFileSync } from 'node:fs';

/** The file in "Your first polyhedron", without the indent of its list. */
export const TENT = /```f3d\n([^]*?) *```/
  .exec(readFileSync('docs/workshop.md', 'utf8'))[1]
  .replace(/^ {3}/gm, '');
export const BROKEN_TENT = TENT.replace('0 2 1', '0 6 1');
