import { isClosed } from '../edges.ts';
import { extentOf, isFlat, ROUNDING } from '../extent.ts';
import { convexHull } from '../hull.ts';
import { MAX_FACES, type Polyhedron } from '../polyhedron.ts';
import { length, mean, polygonCross } from '../vectors.ts';
import { type Draft, reversed, type TracedSolid } from './draft.ts';
import type { Findings } from './findings.ts';
import { facesToFlip } from './orient.ts';
import type { SolidUse } from './use.ts';
import { weld } from './weld.ts';

/** Beyond this range, products of coordinates would overflow or vanish. */
const LARGEST_COORDINATE = 1e30;
const SMALLEST_SIZE = 1e-30;

/** Refuses what is no solid, and repairs what safely can be. Bare points give their hull, which has no sources. */
export function repair(draft: Draft, findings: Findings, use: SolidUse = {}): TracedSolid | Polyhedron {
  if (draft.vertices.length === 0)
    findings.refuse(1, 'the file has no vertices. Is it empty, or in another format than its name says?');
  checkCoordinates(draft, findings);
  checkIndices(draft, findings);
  if (draft.faces.length === 0) return hullOfPoints(draft, findings);
  const welded = weld(draft, findings);
  if (welded.sources.length === 0) {
    findings.refuse(
      draft.faces[0].line,
      'no face has 3 corners at different places. Check the vertices and the indices.',
    );
  }
  checkSpread(welded.polyhedron, draft, findings, use);
  return orient(welded, draft, findings, use);
}

function checkCoordinates({ vertices, vertexLines, firstIndex }: Draft, findings: Findings): void {
  const wrong = vertices.findIndex(
    (vertex) => !vertex.every((value) => Math.abs(value) <= LARGEST_COORDINATE),
  );
  if (wrong < 0) return;
  findings.refuse(
    vertexLines[wrong] ?? null,
    `vertex ${wrong + (firstIndex ?? 0)} is at ${vertices[wrong].join(' ')}. Keep coordinates within ±${LARGEST_COORDINATE}.`,
  );
}

function checkIndices({ vertices, faces, firstIndex }: Draft, findings: Findings): void {
  const count = vertices.length;
  const isWrong = (index: number): boolean => !(index >= 0 && index < count && Number.isInteger(index));
  const face = faces.find(({ corners }) => corners.some(isWrong));
  if (!face) return;
  const first = firstIndex ?? 0;
  const fromOne = first === 0 && faces.every(({ corners }) => corners.every((index) => !isWrong(index - 1)));
  findings.refuse(
    face.line,
    `face ${face.number} uses vertex ${Number(face.corners.find(isWrong)) + first}, but there are only ${count} vertices (${first} to ${count - 1 + first}). ` +
      `Indices start at ${first}${fromOne ? ', and this file counts from 1: take 1 off each' : ''}.`,
  );
}

function checkSpread(
  solid: Polyhedron,
  { vertexLines }: Draft,
  findings: Findings,
  use: SolidUse = {},
): void {
  const extent = extentOf(solid);
  const line = vertexLines[0] ?? null;
  if (extent.size > 0 && extent.size < SMALLEST_SIZE) {
    findings.refuse(line, `the solid is less than ${SMALLEST_SIZE} across. Write it in a smaller unit.`);
  }
  if (use.mayBeSheet && !isFlat({ ...extent, thickness: extent.width })) return;
  if (hasNoInside(solid)) {
    findings.refuse(
      line,
      'all the vertices lie in one plane, so the shape is flat and has no inside. Give it some thickness' +
        (solid.faces.length > 0 ? ', or use it for a fixed object with "collider": "exact".' : '.'),
    );
  }
}

/** Whether it lies in one plane, to within its file's rounding. */
export function hasNoInside(solid: Polyhedron): boolean {
  const extent = extentOf(solid);
  return isFlat(extent) || (extent.thickness <= ROUNDING * extent.size && isSheet(solid));
}

/** Tells a flat shape whose coordinates were rounded from a thin plate, whose two sides look opposite ways. */
function isSheet(solid: Polyhedron): boolean {
  if (isClosed(solid)) return false;
  const crosses = solid.faces.map(({ corners }) => polygonCross(solid.vertices, corners));
  return (
    length(mean(crosses)) * crosses.length > 0.9 * crosses.reduce((sum, cross) => sum + length(cross), 0)
  );
}

function hullOfPoints(draft: Draft, findings: Findings): Polyhedron {
  checkSpread(draft, draft, findings);
  const hull = convexHull(draft.vertices);
  if (hull.faces.length > MAX_FACES) {
    findings.refuse(
      draft.vertexLines[0] ?? null,
      `the points' convex hull has ${hull.faces.length} faces, and the limit is ${MAX_FACES}. Use fewer points.`,
    );
  }
  return hull;
}

function orient(solid: TracedSolid, { winding }: Draft, findings: Findings, use: SolidUse): TracedSolid {
  const flips = facesToFlip(solid.polyhedron, use.mayBeSheet);
  if (flips.length === 0) return solid;
  const faces = [...solid.polyhedron.faces];
  const advice = `List corners ${winding}, seen from outside.`;
  const all = flips.length === faces.length;
  if (all)
    findings.warn(
      'windings',
      solid.sources[0].line,
      () => `every face is wound the wrong way, so the solid was turned right side out. ${advice}`,
    );
  for (const index of flips) {
    const face = solid.sources[index];
    faces[index] = { corners: reversed(faces[index].corners), color: face.color };
    if (!all)
      findings.warn(
        'flipped faces',
        face.line,
        () => `face ${face.number} is wound the wrong way, so it was flipped. ${advice}`,
      );
  }
  return { ...solid, polyhedron: { vertices: solid.polyhedron.vertices, faces } };
}
