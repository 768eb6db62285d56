// Solids that hold things. Each fits the cube from -1 to 1 and opens upwards, so that `scale` sizes it as it does a box.
import { cosDegrees, sinDegrees } from '../../maths/trigonometry.ts';
import type { Triple } from '../../maths/triple.ts';
import type { Face, Polyhedron } from '../polyhedron.ts';
import { PALETTE } from './face-colors.ts';

/** A corner of a cross-section, and the colour of the side that leaves it. */
type Corner = readonly [across: number, y: number, color: number];

interface HollowSolid {
  /** Its measures, in words. */
  readonly about: string;
  make(): Polyhedron;
}

const { amber, aqua, coral, ice, indigo, sky, teal, violet } = PALETTE;

export const HOLLOW_SOLIDS: Readonly<Record<string, HollowSolid>> = {
  funnel: {
    about:
      'Inside, it narrows from radius 0.92 at y = 1 to 0.2 at y = -0.4, and its spout runs on to y = -1.',
    make: () =>
      turned(32, [
        [0.28, -1, sky],
        [0.28, -0.4, sky],
        [1, 1, indigo],
        [0.92, 1, ice],
        [0.2, -0.4, ice],
        [0.2, -1, indigo],
      ]),
  },
  bowl: {
    about:
      'Inside, it is half a sphere of radius 0.9 about y = 0.5, flat within radius 0.11. It stands on y = -0.5.',
    make: () =>
      turned(24, [
        [0, -0.5, teal],
        [0.4, -0.5, teal],
        ...arc([0, 0.5], 1, steps(-540 / 13, 0, 3), teal).slice(0, -1),
        [1, 0.5, amber],
        ...arc([0, 0.5], 0.9, steps(0, -1080 / 13, 6), aqua),
        [0, 0.5 + 0.9 * sinDegrees(-1080 / 13), aqua],
      ]),
  },
  cup: {
    about:
      'Inside, it narrows from radius 0.9 at y = 1 to 0.715 at its floor, y = -0.85. It stands on y = -1.',
    make: () =>
      turned(24, [
        [0, -1, coral],
        [0.8, -1, coral],
        [1, 1, amber],
        [0.9, 1, ice],
        [0.715, -0.85, ice],
        [0, -0.85, ice],
      ]),
  },
  ring: {
    about: 'It lies round the y axis: a tube of radius 0.2 about a circle of radius 0.8.',
    make: () => turned(24, arc([0.8, 0], 0.2, steps(0, 330, 11), amber)),
  },
  chute: {
    about:
      'It runs from x = -1 to 1, open at both ends. Inside, it is half a cylinder of radius 0.9 about y = 0.5.',
    make: () =>
      drawnOut([
        ...arc([0, 0.5], 1, steps(-180, -12, 14), violet),
        [1, 0.5, indigo],
        ...arc([0, 0.5], 0.9, steps(0, -168, 14), ice),
        [-0.9, 0.5, indigo],
      ]),
  },
};

function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

function arc([across, y]: readonly number[], radius: number, angles: number[], color: number): Corner[] {
  return angles.map((angle) => [across + radius * cosDegrees(angle), y + radius * sinDegrees(angle), color]);
}

/** Sweeps a counter-clockwise cross-section round the y axis. A side that reaches the axis becomes one flat face. */
function turned(sides: number, section: readonly Corner[]): Polyhedron {
  const angles = steps(0, 360, sides).slice(0, -1);
  const vertices: Triple[] = [];
  const circles = section.map(([radius, y]) =>
    radius === 0
      ? null
      : angles.map(
          (angle) => vertices.push(tidy(radius * cosDegrees(angle), y, -radius * sinDegrees(angle))) - 1,
        ),
  );
  const faces = section.flatMap(([, , color], corner): Face[] => {
    const [from, to] = [circles[corner], circles[(corner + 1) % section.length]];
    if (from && to) return band(from, to).map((corners) => ({ corners, color }));
    const corners = from ?? to?.toReversed();
    return corners ? [{ corners, color }] : [];
  });
  return { vertices, faces };
}

/** Sweeps a cross-section along x. */
function drawnOut(section: readonly Corner[]): Polyhedron {
  const vertices = [1, -1].flatMap((x) => section.map(([across, y]) => tidy(x, y, across)));
  const [front, back] = [0, section.length].map((first) => section.map((_, corner) => first + corner));
  return {
    vertices,
    faces: [
      ...band(front, back).map((corners, side) => ({ corners, color: section[side][2] })),
      ...[front.toReversed(), back].map((corners) => ({ corners, color: indigo })),
    ],
  };
}

function band(from: readonly number[], to: readonly number[]): number[][] {
  return from.map((_, i) => [from[i], from[(i + 1) % from.length], to[(i + 1) % from.length], to[i]]);
}

/** Ten decimals keep a face flat, and its file readable. */
function tidy(...point: Triple): Triple {
  const [x, y, z] = point.map((value) => Math.round(value * 1e10) / 1e10 + 0);
  return [x, y, z];
}
