import { mergeCoplanar } from '../merge.ts';
import type { Polyhedron } from '../polyhedron.ts';
import type { Draft } from './draft.ts';
import type { Findings } from './findings.ts';
import { inspect } from './inspect.ts';
import { repair } from './repair.ts';

/** Checks and repairs what any format's reader found, and warns of what is still wrong. */
export function mend(draft: Draft, findings: Findings): Polyhedron {
  const solid = repair(draft, findings);
  if (!('sources' in solid)) return solid;
  inspect(solid, findings);
  return draft.isTriangleSoup ? mergeCoplanar(solid.polyhedron) : solid.polyhedron;
}
