import type { Triple } from '../../maths/triple.ts';
import { edgeTableOf, faceAcross } from '../edges.ts';
import { extentOf } from '../extent.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { type Bounds, boundsOf, heightAbove, mean, polygonCross } from '../vectors.ts';

/** Faces joined edge to edge, two at each. */
interface Shell {
  readonly faces: number[];
  closed: boolean;
  /** Six times the volume, with the faces wound as most of them are. Negative if they look inwards. */
  volume: number;
}

/** Bounds the search for cavities in a file of very many parts. */
const MAX_CONTAINERS = 32;

/** The faces that must be turned over so that neighbours agree and all look outwards. A sheet may look either way. */
export function facesToFlip(polyhedron: Polyhedron, mayBeSheet = false): number[] {
  const { vertices, faces } = polyhedron;
  const signs = new Int8Array(faces.length);
  const centre = mean(vertices);
  const shells: Shell[] = [];
  for (let face = 0; face < faces.length; face++) {
    if (signs[face] === 0) shells.push(spreadFrom(polyhedron, face, signs, centre));
  }
  const judged = mayBeSheet ? shells.filter((shell) => shell.closed) : shells;
  for (const shell of inwardShells(polyhedron, judged)) for (const face of shell.faces) signs[face] *= -1;
  const flips: number[] = [];
  for (let face = 0; face < faces.length; face++) if (signs[face] < 0) flips.push(face);
  return flips;
}

/** Gathers the face's shell, and sets `signs` to -1 for those wound against its majority and 1 for the rest. */
function spreadFrom(polyhedron: Polyhedron, start: number, signs: Int8Array, centre: Triple): Shell {
  const edges = edgeTableOf(polyhedron);
  const { firstCorner, edgeAfter, forward, backward } = edges;
  const shell: Shell = { faces: [start], closed: true, volume: 0 };
  let majority = 0;
  signs[start] = 1;
  for (const face of shell.faces) {
    const { corners } = polyhedron.faces[face];
    shell.volume +=
      signs[face] *
      heightAbove(polyhedron.vertices[corners[0]], centre, polygonCross(polyhedron.vertices, corners));
    majority += signs[face];
    for (let corner = firstCorner[face]; corner < firstCorner[face + 1]; corner++) {
      const edge = edgeAfter[corner];
      if (forward[edge] + backward[edge] !== 2) {
        shell.closed = false;
        continue;
      }
      const neighbour = faceAcross(edges, edge, face);
      if (signs[neighbour] !== 0) continue;
      signs[neighbour] = backward[edge] === 1 ? signs[face] : -signs[face];
      shell.faces.push(neighbour);
    }
  }
  if (majority < 0) {
    for (const face of shell.faces) signs[face] *= -1;
    shell.volume *= -1;
  }
  return shell;
}

function inwardShells(polyhedron: Polyhedron, shells: readonly Shell[]): Shell[] {
  const { size, thickness } = extentOf(polyhedron);
  const noise = 1e-12 * size * size * thickness;
  const closed = shells
    .filter((shell) => shell.closed)
    .sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume));
  const open = shells.filter((shell) => !shell.closed);
  // One open patch has no inside, so they are judged together, by the whole solid.
  const total = shells.reduce((sum, shell) => sum + shell.volume, 0);
  const inward = total < -noise ? open : [];
  if (closed.length === 1) return closed[0].volume < -noise ? [...inward, ...closed] : inward;

  const containers: { bounds: Bounds; volume: number }[] = [];
  for (const shell of closed) {
    const corners = shell.faces.flatMap((face) => polyhedron.faces[face].corners);
    const bounds = boundsOf(corners.map((corner) => polyhedron.vertices[corner]));
    // A shell inside another and wound against it is a cavity, which rightly looks inwards.
    const container = containers.find(
      (outer) => outer.volume * shell.volume < 0 && encloses(outer.bounds, bounds),
    );
    if ((container ?? shell).volume < -noise) inward.push(shell);
    if (!container && containers.length < MAX_CONTAINERS) containers.push({ bounds, volume: shell.volume });
  }
  return inward;
}

function encloses(outer: Bounds, inner: Bounds): boolean {
  return outer.low.every((low, axis) => low < inner.low[axis] && inner.high[axis] < outer.high[axis]);
}
