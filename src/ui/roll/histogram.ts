import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import type { Tally } from '../../scene/roll.ts';
import { csvRow } from '../../text/csv.ts';
import { element } from '../kit/element.ts';
import { cssColor } from './face-key.ts';

const MOST_BARS = 120;
const NO_TOP_FACE = 'It lands with a corner or an edge on top, so it has no top face. Read it face down.';

/** How a throw is read. */
export interface Convention {
  readonly side: 'down' | 'up';
  /** What the file's first face is called. */
  readonly first: number;
}

function countsOf({ counts, upCounts }: Tally, { side }: Convention): number[] {
  return side === 'up' ? upCounts : counts;
}

/** How many throws could be read. */
export function readCount(tally: Tally, convention: Convention): number {
  return countsOf(tally, convention).reduce((sum, count) => sum + count, 0);
}

/** With very many faces, as on a die with rounded corners, only those that have come up at all. */
export function facesInPlay(tally: Tally, convention: Convention): number[] {
  const counts = countsOf(tally, convention);
  return [...counts.keys()].filter((face) => counts.length <= MOST_BARS || counts[face] > 0);
}

/** How often each face came: a bar for each in its own colour, over the band that a fair die would mostly keep to. */
export function histogramOf({ faces }: Polyhedron, tally: Tally, convention: Convention): HTMLElement[] {
  const { unsettled, done } = tally;
  const { side, first } = convention;
  const counts = countsOf(tally, convention);
  const shown = facesInPlay(tally, convention);
  const inPlay = Math.max(shown.length, 1);
  const landed = readCount(tally, convention);
  const topless = done - unsettled - landed;
  if (landed === 0 && topless > 0) return [element('p', {}, NO_TOP_FACE)];
  const fair = landed / inPlay;
  const spread = 2 * Math.sqrt(fair * (1 - 1 / inPlay));
  if (inPlay > MOST_BARS) shown.sort((a, b) => counts[b] - counts[a]).length = MOST_BARS;
  const longest = Math.max(...shown.map((face) => counts[face]), fair + spread, 1);
  const percent = (count: number): string => `${(100 * Math.max(count, 0)) / longest}%`;

  const rows = shown.map((face) => {
    const { color, corners } = faces[face];
    const bar = element('span');
    bar.style.width = percent(counts[face]);
    bar.style.background = cssColor(color);
    const share = `${((100 * counts[face]) / Math.max(landed, 1)).toFixed(1)}%`;
    const cells = [
      element('td', { className: 'hint' }, String(corners.length)),
      element('td', { className: 'bar' }, bar),
      element('td', {}, String(counts[face])),
      element('td', {}, share),
    ];
    return element('tr', {}, element('th', { scope: 'row' }, String(face + first)), ...cells);
  });
  const head = element(
    'tr',
    {},
    ...['Face', 'Sides', `Landed ${side}`, 'Times', 'Share'].map((text) =>
      element('th', { scope: 'col' }, text),
    ),
  );
  const table = element(
    'table',
    { className: 'histogram' },
    element('thead', {}, head),
    element('tbody', {}, ...rows),
  );
  table.style.cssText = `--low: ${percent(fair - spread)}; --high: ${percent(fair + spread)}`;
  const notes = [
    'Faces count in the order of the file, as on the paper net. On a fair die, about 19 bars in 20 end in the pale band.',
    inPlay < faces.length && 'Faces that never came are left out.',
    inPlay > MOST_BARS && `These are the ${MOST_BARS} commonest faces; the CSV has them all.`,
    topless > 0 && `${topless} landed with a corner or an edge on top, and are not counted.`,
    unsettled > 0 && `${unsettled} were still rolling after 30 s, and are not counted.`,
  ];
  return [table, element('p', { className: 'hint' }, notes.filter(Boolean).join(' '))];
}

export function csvOf(tally: Tally, convention: Convention): string {
  const landed = readCount(tally, convention);
  const rows = countsOf(tally, convention).map((count, face) => [
    face + convention.first,
    count,
    count / Math.max(landed, 1),
  ]);
  return [['face', 'count', 'share'], ...rows].map(csvRow).join('');
}
