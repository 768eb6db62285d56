import { describeFaceKinds } from '../polyhedron/face-kinds.ts';
import type { PieceCount } from '../polyhedron/pieces/count.ts';
import { describeFit } from '../polyhedron/pieces/fit.ts';
import { boundsOf, subtract } from '../polyhedron/vectors.ts';
import { element } from '../ui/kit/element.ts';
import type { Model } from './reading/model.ts';
import { PieceCounter } from './reading/piece-counter.ts';
import type { Found } from './reading/reading.ts';
import { roundTo } from './rewriting/numbers.ts';
import { handyUnit } from './units.ts';
import type { Workbench } from './workbench.ts';

const MOST_RESTING = 12;

/** The solid's measures. Folded, as it starts on a phone, it shows only the counts. */
export function report(workbench: Workbench): HTMLElement {
  const counts = element('summary');
  const rows = element('dl');
  const open = workbench.root.clientWidth > 700 && workbench.root.clientHeight > 600;
  const details = element('details', { className: 'report', hidden: true, open }, counts, rows);
  const counter = new PieceCounter();
  workbench.signal.addEventListener('abort', () => counter.stop());
  workbench.on('change', () => {
    if (!workbench.model) return;
    const { found } = workbench.model;
    const { vertices, edges, faces } = found.summary;
    details.hidden = false;
    counts.replaceChildren(
      element('strong', {}, `${count(vertices)} vertices, ${count(edges)} edges, ${count(faces)} faces`),
      element('span', {}, workbench.isSound ? shapeOf(found) : 'last good solid'),
    );
    rows.replaceChildren(
      ...Object.entries(measuresOf(workbench.model)).map(([name, value]) =>
        element('div', {}, element('dt', {}, name), element('dd', {}, value)),
      ),
    );
    counter.stop();
    if (!found.summary.closed || found.summary.convex) return;
    const pieces = element('dd', {}, 'counting…');
    rows.prepend(element('div', {}, element('dt', {}, 'Convex pieces'), pieces));
    counter.count(found.solid, (counted) => (pieces.textContent = describePieces(counted)));
  });
  return details;
}

function describePieces(counted: PieceCount | null): string {
  if (!counted) return 'could not be counted';
  const { pieces, stray, trouble } = counted;
  return pieces === null || stray === null
    ? `None: it ${trouble}`
    : `${count(pieces)}, ${describeFit(stray)}`;
}

function shapeOf({ summary: { closed, convex } }: Found): string {
  if (!closed) return 'not closed';
  return convex ? 'convex' : 'not convex';
}

function measuresOf({ found, solid }: Model): Record<string, string> {
  const { volume, area, centreOfMass, faceKinds } = found.summary;
  const { low, high } = boundsOf(solid.vertices);
  const extents = subtract(high, low);
  const [factor, unit] = handyUnit(solid) === 'millimetres' ? [1000, 'mm'] : [1, 'm'];
  const centre = centreOfMass.map((value) => roundTo(factor * value, factor * found.ball.radius, 5));
  return {
    Size: `${extents.map((extent) => Number((factor * extent).toPrecision(4))).join(' × ')} ${unit}`,

    Volume: volume === null ? 'none' : `${figure(factor ** 3 * volume)} ${unit}³`,
    Area: `${figure(factor ** 2 * area)} ${unit}²`,
    'Centre of mass': `${centre.join(', ')} ${unit}`,
    'Rests on': restingOf(found),
    Faces: describeFaceKinds(faceKinds),
  };
}

function restingOf({ summary: { restingFaces, faces }, faceNumbers }: Found): string {
  if (restingFaces.length === faces) return 'every face';
  const share = `${count(restingFaces.length)} of ${count(faces)} faces`;
  // Where faces were merged or left out, the solid's numbers are not the file's.
  if (restingFaces.length === 0 || restingFaces.length > MOST_RESTING || faceNumbers.length !== faces)
    return share;
  return `${share}: ${restingFaces.map((face) => faceNumbers[face]).join(', ')}`;
}

function count(value: number): string {
  return value.toLocaleString('en');
}

function figure(value: number): string {
  return String(Number(value.toPrecision(6)));
}
