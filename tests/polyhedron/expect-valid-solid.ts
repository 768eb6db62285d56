import { Vector3 } from 'three';
import { expect } from 'vitest';
import type { Polyhedron } from '../../src/polyhedron/polyhedron.ts';

/**
 * Holds a solid to what collision needs: a closed convex surface of flat convex polygons, with three or more
 * at every vertex. It shares no code with the product. `tolerance` is a share of the solid's size.
 */
export function expectValidSolid({ vertices, faces }: Polyhedron, tolerance = 1e-9) {
  const faults: string[] = [];
  const origin = new Vector3(...vertices[0]);
  const points = vertices.map((vertex) => new Vector3(...vertex).sub(origin));
  const slack = tolerance * Math.max(...points.map((point) => point.length()));
  const sides = new Set<string>();
  const degrees = vertices.map(() => 0);

  faces.forEach(({ corners }, face) => {
    const at = (i: number) => points[corners[i % corners.length]].clone();
    const normal = new Vector3();
    corners.forEach((corner, i) => {
      const side = `${corner} ${corners[(i + 1) % corners.length]}`;
      if (sides.has(side)) faults.push(`two faces run along ${side}`);
      sides.add(side);
      degrees[corner]++;
      normal.add(
        at(i)
          .sub(at(0))
          .cross(at(i + 1).sub(at(0))),
      );
    });
    normal.normalize();
    const level = at(0).dot(normal);
    if (points.some((point) => point.dot(normal) - level > slack))
      faults.push(`a vertex is above face ${face}`);
    corners.forEach((_, i) => {
      if (level - at(i).dot(normal) > slack) faults.push(`face ${face} is warped`);
      const turn = at(i + 1)
        .sub(at(i))
        .cross(at(i + 2).sub(at(i + 1)));
      if (!(turn.dot(normal) > 0)) faults.push(`face ${face} is not strictly convex`);
    });
  });
  for (const side of sides) {
    if (!sides.has(side.split(' ').reverse().join(' '))) faults.push(`no face runs back along ${side}`);
  }
  degrees.forEach((degree, vertex) => {
    if (degree < 3) faults.push(`vertex ${vertex} is in ${degree} faces`);
  });

  expect(faults).toEqual([]);
  expect(vertices.length - sides.size / 2 + faces.length, "Euler's formula").toBe(2);
}
