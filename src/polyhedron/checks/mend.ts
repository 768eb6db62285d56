import { mergeCoplanar } from '../merge.ts';
import type { Polyhedron } from '../polyhedron.ts';
import type { Draft } from './draft.ts';
import type { Findings } from './findings.ts';
import { inspect } from './inspect.ts';
import { repair } from './repair.ts';
import type { SolidUse } from './use.ts';

/** Checks and repairs what any format's reader found, and warns of what is still wrong. */
export function mend(draft: Draft, findings: Findings, use: SolidUse = {}): Polyhedron {
  const solid = repair(draft, findings, use);
  if (!('sources' in solid)) return solid;
  inspect(solid, findings, use);
  return draft.isTriangleSoup ? mergeCoplanar(solid.polyhedron) : solid.polyhedron;
}
