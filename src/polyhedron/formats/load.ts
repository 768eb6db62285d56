import { checkContent } from '../../text/decode.ts';
import { extensionOf } from '../../text/file-name.ts';
import { Findings } from '../checks/findings.ts';
import { isFlawless } from '../checks/flaws.ts';
import { repair } from '../checks/repair.ts';
import { readF3d, type Content } from './content.ts';
import type { readPolyhedron } from './read.ts';

/** As `readPolyhedron`, but other formats' readers, and the words for a solid's flaws, are fetched only if needed. */
export async function loadPolyhedron(
  file: string,
  content: Content,
): Promise<ReturnType<typeof readPolyhedron>> {
  checkContent(file, content);
  if (extensionOf(file) !== '.f3d') return (await import('./read.ts')).readPolyhedron(file, content);
  const findings = new Findings(file);
  const solid = repair(readF3d(file, content, findings), findings);
  if (!('sources' in solid)) return { polyhedron: solid, warnings: findings.warnings() };
  if (!isFlawless(solid.polyhedron)) (await import('../checks/inspect.ts')).inspect(solid, findings);
  return { polyhedron: solid.polyhedron, warnings: findings.warnings() };
}
