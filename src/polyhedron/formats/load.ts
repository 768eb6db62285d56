import { checkContent } from '../../text/decode.ts';
import { extensionOf } from '../../text/file-name.ts';
import { Findings } from '../checks/findings.ts';
import { mend } from '../checks/mend.ts';
import { readF3d, type Content } from './content.ts';
import type { readPolyhedron } from './read.ts';

/** As `readPolyhedron`, but the readers of other programs' formats are fetched only when a scene needs one. */
export async function loadPolyhedron(
  file: string,
  content: Content,
): Promise<ReturnType<typeof readPolyhedron>> {
  checkContent(file, content);
  if (extensionOf(file) !== '.f3d') return (await import('./read.ts')).readPolyhedron(file, content);
  const findings = new Findings(file);
  const polyhedron = mend(readF3d(file, content, findings), findings);
  return { polyhedron, warnings: findings.warnings() };
}
