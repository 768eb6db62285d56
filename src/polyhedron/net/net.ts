import { Random } from '../../maths/random.ts';
import type { Triple } from '../../maths/triple.ts';
import { refuse } from '../../text/problem.ts';
import { edgeTableOf } from '../edges.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { dot, length, unit } from '../vectors.ts';
import { drawNet } from './drawing.ts';
import { pageAround } from './page.ts';
import { panelsOf, type Hinge, type Panel } from './panels.ts';
import { arrange, paperFor } from './sheet.ts';
import { Unfolding } from './unfolding.ts';

const MAX_FACES = 1000;
const MAX_EDGES = 3000;
/** In millimetres. */
export const NET_SIZES = { least: 5, usual: 60, most: 5000 };
/** Sides laid out in all the attempts together, which bounds the wait. */
const EFFORT = 16_000;
const MAX_ATTEMPTS = 80;

/** A printable net, seen from outside. `size` is the solid's longest extent along an axis, in millimetres. */
export function netSvg(polyhedron: Polyhedron, { size, title }: { size: number; title: string }): string {
  const { least, most } = NET_SIZES;
  if (!(size >= least && size <= most))
    refuse(title, null, `a net's size must be from ${least} to ${most} mm.`);
  const refuseOver = (count: number, limit: number, parts: string): void => {
    if (count <= limit) return;
    refuse(title, null, `it has ${count} ${parts}, and a net can have ${limit}. Use a simpler solid.`);
  };
  refuseOver(polyhedron.faces.length, MAX_FACES, 'faces');
  refuseOver(edgeTableOf(polyhedron).count, MAX_EDGES, 'edges');
  const panels = panelsOf(polyhedron, size);
  if (panels.length === 0)
    refuse(title, null, 'none of its faces has an area, so there is nothing to unfold.');

  const unfolding = bestUnfolding(panels);
  unfolding.enlargeTabs();
  const sheet = arrange(unfolding.pieces);
  const facts = { title, size, faces: polyhedron.faces.length, pieces: unfolding.pieces.length };
  return pageAround(drawNet(unfolding, sheet), sheet, facts);
}

/** No method is known that always gives one piece. So try several: fewest pieces wins, then least paper. */
function bestUnfolding(panels: readonly Panel[]): Unfolding {
  const random = new Random(1);
  const hinges = panels.flatMap((panel) => panel.hinges);
  const longest = hinges.reduce((most, hinge) => Math.max(most, hinge ? length(hinge.along) : 0), 0);
  const attempts = Array.from({ length: Math.min(MAX_ATTEMPTS, Math.ceil(EFFORT / hinges.length)) }, () => {
    const axis: Triple = unit([random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)]);
    const [byDepth, byAxis] = [random.next() * random.next(), 2 * random.next()];
    // Long edges make good hinges. Cuts that all run one way open out like peel, and so stay clear.
    const cost = ({ along, fold }: Hinge, depth: number): number =>
      fold === 'flat'
        ? depth - panels.length
        : byDepth * depth + byAxis * Math.abs(dot(unit(along), axis)) - length(along) / longest;
    return new Unfolding(panels, random.below(panels.length), cost);
  });
  const fewest = Math.min(...attempts.map(({ pieces }) => pieces.length));
  const finalists = attempts.filter(({ pieces }) => pieces.length === fewest);
  const papers = finalists.map(({ pieces }) => paperFor(arrange(pieces)));
  return finalists[papers.indexOf(Math.min(...papers))];
}
