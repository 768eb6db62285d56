import { deepestDentOf } from '../convexity.ts';
import { crossesItself } from '../crossing.ts';
import { edgeTableOf } from '../edges.ts';
import { extentOf, ROUNDING } from '../extent.ts';
import type { TracedSolid } from './draft.ts';
import { type Findings, roughly } from './findings.ts';
import { warpOf } from './flaws.ts';
import type { SolidUse } from './use.ts';
import { wrongIndicesOf } from './wrong-index.ts';

/** Warns of the faults that only the author can mend. */
export function inspect(solid: TracedSolid, findings: Findings, use: SolidUse): void {
  if (!use.mayBeSheet) inspectEdges(solid, findings);
  // A sheet has no thickness to judge a warp by.
  inspectFaces(solid, findings, use.mayBeSheet ? ROUNDING * extentOf(solid.polyhedron).size : 0);
  const dent = !use.mayBeConcave && !use.mayBeSheet && deepestDentOf(solid.polyhedron);
  if (!dent) return;
  const { number, line } = solid.sources[dent.face];
  findings.warn(
    'dents',
    line,
    () =>
      `the solid is not convex: face ${number} lies about ${roughly(dent.depth)} below its convex hull. ` +
      'It collides as its convex hull, unless its object has "collider": "exact". State either collider to silence this.',
  );
}

function inspectEdges(solid: TracedSolid, findings: Findings): void {
  const { count, from, to, forward, backward, lastFace } = edgeTableOf(solid.polyhedron);
  const explained = wrongIndicesOf(solid.polyhedron).map(({ face, used, meant, neighbours }) => {
    const { number, line } = solid.sources[face];
    const [wrong, right] = [used, meant].map((vertex) => solid.vertexNumbers[vertex]);
    findings.warn(
      'wrong indices',
      line,
      () =>
        `the solid is not closed: face ${number} uses vertex ${wrong}, and probably means ${right}. Check its indices.`,
    );
    return [used, meant, ...neighbours];
  });
  for (let edge = 0; edge < count; edge++) {
    if (forward[edge] === 1 && backward[edge] === 1) continue;
    if (explained.some((loop) => loop.includes(from[edge]) && loop.includes(to[edge]))) continue;
    const uses = forward[edge] + backward[edge];
    const { number, line } = solid.sources[lastFace[edge]];
    const name = (): string =>
      `the edge between vertices ${[from[edge], to[edge]]
        .map((vertex) => solid.vertexNumbers[vertex])
        .sort((a, b) => a - b)
        .join(' and ')}`;
    if (uses === 1) {
      findings.warn(
        'open edges',
        line,
        () =>
          `the solid is not closed: ${name()} has only face ${number}. Add the missing face. ` +
          'It collides as its convex hull, unless its object is fixed and has "collider": "exact".',
      );
    } else if (uses === 2) {
      findings.warn(
        'twisted edges',
        line,
        () =>
          `the solid is not closed: its surface twists at ${name()}, so it has no inside. Check the corners of face ${number}.`,
      );
    } else {
      findings.warn(
        'edges with more than two faces',
        line,
        () =>
          `${name()} has ${uses} faces, where a solid has 2. Check whether face ${number} is listed twice or lies inside.`,
      );
    }
  }
}

function inspectFaces({ polyhedron, sources }: TracedSolid, findings: Findings, harmlessWarp: number): void {
  const { vertices, faces } = polyhedron;
  for (let face = 0; face < faces.length; face++) {
    const { corners } = faces[face];
    const { number, line } = sources[face];
    const warp = warpOf(polyhedron, faces[face]);
    if (warp === null) {
      findings.warn(
        'faces with no area',
        line,
        () =>
          `face ${number} has no area: its corners lie on one line, or its outline crosses itself. Check their order.`,
      );
    } else if (crossesItself(vertices, corners)) {
      findings.warn(
        'crossed faces',
        line,
        () =>
          `face ${number} crosses itself, so it is drawn and measured wrongly. ` +
          'Check the order of its corners. For a star, list each point and each notch.',
      );
    } else if (warp > harmlessWarp) {
      findings.warn(
        'warped faces',
        line,
        () =>
          `face ${number} is warped: its corners lie up to ${roughly(warp)} off its plane, so it is drawn folded. ` +
          'Move them into one plane, or split the face into triangles.',
      );
    }
  }
}
