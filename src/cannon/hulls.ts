// Our hulls and cylinders as cannon-es's shapes.

import { Box, ConvexPolyhedron, Cylinder, Vec3 } from 'cannon-es';
import { Box3, Vector3 } from 'three';
import { cosDegrees, sinDegrees } from '../maths/trigonometry.ts';
import { hullCollider } from '../physics/form.ts';
import type { Shape } from '../physics/shape.ts';
import { convexHull } from '../polyhedron/hull.ts';

/** It tests each edge of one solid against each of the other, over all their corners, so more would take seconds. */
export const MOST_CORNERS = 100;
export const PRISM_SIDES = 24;

type Clipping = Parameters<ConvexPolyhedron['clipAgainstHull']>;

/** cannon-es cuts an overlap off at 100 m, and says so on the console. */
function atAnyDepth(given: Clipping): Clipping {
  const LEAST_DEPTH = 6;
  given[LEAST_DEPTH] = -Infinity;
  return given;
}

class Hull extends ConvexPolyhedron {
  override clipAgainstHull(...given: Clipping): void {
    super.clipAgainstHull(...atAnyDepth(given));
  }
}

/** Its cylinder, with the corners placed again by a sine that is the same in every browser. */
export class Prism extends Cylinder {
  constructor(radius: number, halfHeight: number) {
    super(radius, radius, 2 * halfHeight, PRISM_SIDES);
    const turn = 360 / PRISM_SIDES;
    this.vertices.forEach((vertex, index) =>
      vertex.set(
        -radius * sinDegrees(turn * (index >> 1)),
        vertex.y,
        radius * cosDegrees(turn * (index >> 1)),
      ),
    );
    this.computeNormals();
    this.computeEdges();
    this.updateBoundingSphereRadius();
    this.uniqueAxes = [...this.faceNormals.slice(0, PRISM_SIDES / 2), Vec3.UNIT_Y];
  }

  override clipAgainstHull(...given: Clipping): void {
    super.clipAgainstHull(...atAnyDepth(given));
  }
}

/** Along the object's own axes, about the hull's centre of mass. */
export function convexShapeOf(shape: Shape): Box | ConvexPolyhedron {
  return isBox(shape) ? boxOf(shape) : hullAbout(simplified(shape), shape.centreOfMass);
}

function isBox({ vertices, box }: Shape): boolean {
  const isOnSide = (value: number, axis: number): boolean =>
    Math.abs(Math.abs(value - box[axis]) - box[3 + axis]) <= 1e-9 * box[3 + axis];
  return vertices.length === 24 && vertices.every((value, at) => isOnSide(value, at % 3));
}

function boxOf(shape: Shape): Box {
  const box = new Box(new Vec3(...shape.box.subarray(3)));
  const { vertices, faces, faceNormals, uniqueAxes } = box.convexPolyhedronRepresentation;
  box.convexPolyhedronRepresentation = new Hull({
    vertices,
    faces,
    normals: faceNormals,
    axes: uniqueAxes ?? undefined,
  });
  return box;
}

/** Given our normals, it does not work them out from three corners that may lie nearly in a line. */
function hullAbout({ hull, vertices, normals }: Shape, centre: Vector3): ConvexPolyhedron {
  return new Hull({
    vertices: hull.vertices.map(
      (_, index) => new Vec3(...new Vector3().fromArray(vertices, 3 * index).sub(centre)),
    ),
    normals: hull.faces.map((_, index) => new Vec3(...normals.subarray(3 * index, 3 * index + 3))),
    // Copies, since it writes on them.
    faces: hull.faces.map(({ corners }) => [...corners]),
  });
}

/** With too many corners, it keeps those that lie farthest from each other. */
function simplified(shape: Shape): Shape {
  const { vertices } = shape.hull;
  if (vertices.length <= MOST_CORNERS) return shape;
  const points = vertices.map((vertex) => new Vector3(...vertex));
  // Measured in a cube, so that a coin keeps both its sides.
  const size = new Box3().setFromPoints(points).getSize(new Vector3());
  for (const point of points) point.divide(size);
  const distances = points.map(() => Infinity);
  const kept = [0];
  while (kept.length < MOST_CORNERS) {
    const last = points[kept[kept.length - 1]];
    let farthest = 0;
    points.forEach((point, index) => {
      distances[index] = Math.min(distances[index], point.distanceToSquared(last));
      if (distances[index] > distances[farthest]) farthest = index;
    });
    kept.push(farthest);
  }
  return hullCollider(convexHull(kept.map((index) => vertices[index])), shape.scale, shape.placing);
}
