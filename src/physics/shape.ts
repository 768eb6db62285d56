import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import { hullOf } from '../polyhedron/hull.ts';
import { faceNormal, measure } from '../polyhedron/measures.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { boxAround, fingerprintOf, placeVertices, type Extent, type Placing } from './collider.ts';
import { writeMatrix, type Point, type Rotation } from './pose.ts';
import { Topology } from './topology.ts';

const matrix = new Float64Array(9);
const direction = new Float64Array(3);

/** A solid's convex hull at one scale, laid out for collision tests. Get one from `shapeOf`. */
export class Shape implements Extent {
  readonly kind = 'hull';
  readonly fingerprint: number;
  /** Three numbers a vertex, and three a face. */
  readonly vertices: Float64Array;
  readonly normals: Float64Array;
  /** Each face's distance from the origin. */
  readonly offsets: Float64Array;
  readonly centreOfMass: Vector3;
  readonly box: Float64Array;

  constructor(
    readonly hull: Polyhedron,
    readonly topology: Topology,
    readonly scale: Triple,
    readonly placing: Placing | null = null,
  ) {
    const size = new Vector3(...scale);
    const point = new Vector3();
    this.vertices = placeVertices(hull.vertices, scale, placing);
    this.box = boxAround(this.vertices);
    this.centreOfMass = new Vector3().fromArray(placeVertices([measure(hull).centreOfMass], scale, placing));

    const normal = new Vector3();
    this.normals = new Float64Array(hull.faces.length * 3);
    this.offsets = new Float64Array(hull.faces.length);
    hull.faces.forEach((face, index) => {
      // Stretching a solid shrinks its normals along that axis. Dividing keeps an upright one exact.
      normal.fromArray(faceNormal(hull, face)).divide(size);
      const length = normal.length();
      normal.set(normal.x / length, normal.y / length, normal.z / length);
      if (placing) normal.applyQuaternion(placing.rotation);
      normal.toArray(this.normals, index * 3);
      this.offsets[index] = face.corners.reduce(
        (farthest, corner) => Math.max(farthest, point.fromArray(this.vertices, corner * 3).dot(normal)),
        -Infinity,
      );
    });
    this.fingerprint = fingerprintOf(this.vertices);
  }

  cornersTowards(): Float64Array {
    return this.vertices;
  }

  /** The vertex farthest along a direction, by climbing from the first. */
  private support(x: number, y: number, z: number): number {
    const { vertices } = this;
    const { firstNeighbour, neighbours } = this.topology;
    let best = 0;
    let height = x * vertices[best * 3] + y * vertices[best * 3 + 1] + z * vertices[best * 3 + 2];
    for (let from = -1; from !== best;) {
      from = best;
      for (let link = firstNeighbour[from], end = firstNeighbour[from + 1]; link < end; link++) {
        const next = neighbours[link];
        const nextHeight = x * vertices[next * 3] + y * vertices[next * 3 + 1] + z * vertices[next * 3 + 2];
        if (nextHeight > height) {
          height = nextHeight;
          best = next;
        }
      }
    }
    return best;
  }

  reachAgainst(normal: Point, rotation: Rotation, from: Point): number {
    writeMatrix(rotation, matrix);
    for (let axis = 0; axis < 3; axis++) {
      direction[axis] = -(
        matrix[axis] * normal.x +
        matrix[3 + axis] * normal.y +
        matrix[6 + axis] * normal.z
      );
    }
    const at = this.support(direction[0], direction[1], direction[2]) * 3;
    return (
      direction[0] * (this.vertices[at] - from.x) +
      direction[1] * (this.vertices[at + 1] - from.y) +
      direction[2] * (this.vertices[at + 2] - from.z)
    );
  }
}

/** Enough to share shapes within a scene, and few enough that a growing object leaks nothing. */
const SIZES_KEPT = 256;
const known = new WeakMap<Polyhedron, { topology: Topology; sizes: Map<string, Shape> }>();

export function shapeOf(polyhedron: Polyhedron, scale: Triple): Shape {
  const hull = hullOf(polyhedron);
  const entry = known.get(hull) ?? { topology: new Topology(hull), sizes: new Map<string, Shape>() };
  known.set(hull, entry);
  const key = scale.join();
  const shape = entry.sizes.get(key) ?? new Shape(hull, entry.topology, scale);
  if (entry.sizes.size >= SIZES_KEPT) entry.sizes.clear();
  entry.sizes.set(key, shape);
  return shape;
}
