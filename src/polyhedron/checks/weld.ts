import { scramble } from '../../maths/random.ts';
import type { Triple } from '../../maths/triple.ts';
import { boundsOf, distance } from '../vectors.ts';
import type { Draft, DraftFace, TracedSolid } from './draft.ts';
import type { Findings } from './findings.ts';

/** Positions are the same if they share a cell: exporters write 6e-17 in one place and 0 in another. */
const CELLS_ACROSS = 1e9;
/** Shifts the cells' walls away from the round numbers that coordinates favour. */
const CELL_OFFSET = 0.381966011250105;

/** Makes one vertex of all at a position, and leaves out repeated corners, empty faces and unused vertices. */
export function weld(
  draft: Pick<Draft, 'vertices' | 'faces' | 'vertexLines' | 'firstIndex'>,
  findings: Findings,
): TracedSolid {
  const { firstIndex = 0 } = draft;
  const named = usedVertices(draft.vertices.length, draft.faces);
  const original = firstAtSamePosition(draft.vertices, named);
  const faces: DraftFace[] = [];
  for (const face of draft.faces) {
    const corners = withoutRepeats(renumbered(face.corners, original));
    if (corners.length >= 3) faces.push(withCorners(face, corners));
    if (corners.length < 3) {
      findings.warn(
        'faces with too few corners',
        face.line,
        () =>
          `face ${face.number} has fewer than 3 different corners, so it is left out. Remove it, or correct its indices.`,
      );
    } else if (corners.length < face.corners.length) {
      findings.warn(
        'repeated corners',
        face.line,
        () =>
          `face ${face.number} has the same corner more than once; the repeat is left out. List each corner once.`,
      );
    }
  }

  const used = usedVertices(draft.vertices.length, faces);
  const vertexNumbers: number[] = [];
  const newNumbers = new Int32Array(used.length);
  for (let vertex = 0; vertex < used.length; vertex++) {
    if (used[vertex]) newNumbers[vertex] = vertexNumbers.push(vertex) - 1;
    if (named[vertex] || faces.length === 0) continue;
    findings.warn(
      'unused vertices',
      draft.vertexLines[vertex] ?? null,
      () =>
        `vertex ${vertex + firstIndex} is in no face, so it is left out. Check the faces' indices, or remove it.`,
    );
  }
  return {
    polyhedron: {
      vertices: vertexNumbers.map((vertex) => draft.vertices[vertex]),
      faces: faces.map(({ corners, color }) => ({ corners: renumbered(corners, newNumbers), color })),
    },
    sources: faces,
    vertexNumbers: vertexNumbers.map((vertex) => vertex + firstIndex),
  };
}

function usedVertices(count: number, faces: readonly DraftFace[]): Uint8Array {
  const used = new Uint8Array(count);
  for (const { corners } of faces) for (const vertex of corners) used[vertex] = 1;
  return used;
}

function firstAtSamePosition(vertices: readonly Triple[], used: Uint8Array): Int32Array {
  const { low, high } = boundsOf(vertices.filter((_, vertex) => used[vertex]));
  const scale = CELLS_ACROSS / (distance(low, high) || 1);
  const [xs, ys, zs, original] = Array.from({ length: 4 }, () => new Int32Array(vertices.length));
  const slots = new Int32Array(1 << (33 - Math.clz32(vertices.length))).fill(-1);
  const mask = slots.length - 1;
  for (let vertex = 0; vertex < vertices.length; vertex++) {
    if (!used[vertex]) continue;
    const x = (xs[vertex] = Math.floor((vertices[vertex][0] - low[0]) * scale + CELL_OFFSET));
    const y = (ys[vertex] = Math.floor((vertices[vertex][1] - low[1]) * scale + CELL_OFFSET));
    const z = (zs[vertex] = Math.floor((vertices[vertex][2] - low[2]) * scale + CELL_OFFSET));
    let slot = scramble(x ^ scramble(y ^ scramble(z))) & mask;
    while (slots[slot] >= 0 && !(xs[slots[slot]] === x && ys[slots[slot]] === y && zs[slots[slot]] === z)) {
      slot = (slot + 1) & mask;
    }
    if (slots[slot] < 0) slots[slot] = vertex;
    original[vertex] = slots[slot];
  }
  return original;
}

/** Drops "a a" and "a b a". A corner that returns later stays: that is how one outline goes round a hole. */
function withoutRepeats(corners: readonly number[]): readonly number[] {
  if (
    corners.length === 3 &&
    corners[0] !== corners[1] &&
    corners[1] !== corners[2] &&
    corners[2] !== corners[0]
  )
    return corners;
  const kept: number[] = [];
  for (const corner of corners) {
    if (corner === kept.at(-2)) kept.pop();
    else if (corner !== kept.at(-1)) kept.push(corner);
  }
  let first = 0;
  while (kept.length - first >= 3) {
    if (kept[first] === kept.at(-1) || kept[first] === kept.at(-2)) kept.pop();
    else if (kept[first + 1] === kept.at(-1)) first++;
    else break;
  }
  return kept.slice(first);
}

// Most files need no change, and then these two copy nothing.

function renumbered(corners: readonly number[], numbers: Int32Array): readonly number[] {
  return corners.every((corner) => numbers[corner] === corner)
    ? corners
    : corners.map((corner) => numbers[corner]);
}

function withCorners(face: DraftFace, corners: readonly number[]): DraftFace {
  return corners === face.corners ? face : { ...face, corners };
}
