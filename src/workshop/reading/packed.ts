import type { Triple } from '../../maths/triple.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';

/** A solid as typed arrays. They cross from a worker at once, where many small objects would stall the page. */
export interface Packed {
  readonly points: Float64Array;
  readonly corners: Int32Array;
  readonly sizes: Int32Array;
  /** Negative where a face has none. */
  readonly colors: Int32Array;
}

export function pack({ vertices, faces }: Polyhedron): Packed {
  return {
    points: new Float64Array(vertices.flat()),
    corners: new Int32Array(faces.flatMap(({ corners }) => corners)),
    sizes: new Int32Array(faces.map(({ corners }) => corners.length)),
    colors: new Int32Array(faces.map(({ color }) => color ?? -1)),
  };
}

export function unpack({ points, corners, sizes, colors }: Packed): Polyhedron {
  const vertices: Triple[] = [];
  for (let at = 0; at < points.length; at += 3) vertices.push([points[at], points[at + 1], points[at + 2]]);
  let next = 0;
  const faces = Array.from(sizes, (size, index) => {
    const own: number[] = [];
    while (own.length < size) own.push(corners[next++]);
    return { corners: own, color: colors[index] < 0 ? null : colors[index] };
  });
  return { vertices, faces };
}
