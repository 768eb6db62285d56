import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import { memoise } from '../polyhedron/memoise.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { trianglesOf } from '../polyhedron/triangulate.ts';
import {
  against,
  boxAround,
  fingerprintOf,
  placeVertices,
  reachOf,
  type Extent,
  type Placing,
} from './collider.ts';
import type { Point, Rotation } from './pose.ts';

const towards = new Vector3();

/** Scaling leaves these alone, so all sizes share them. */
const cornersOf = memoise((polyhedron) => Int32Array.from(trianglesOf(polyhedron).flat()));

/** A solid or an open sheet as its triangles, each of which is a wall from both sides. It has no inside. */
export class Mesh implements Extent {
  readonly kind = 'mesh';
  readonly fingerprint: number;
  readonly box: Float64Array;
  readonly centreOfMass: Vector3;
  /** Three numbers a vertex, and three vertices a triangle. */
  readonly vertices: Float64Array;
  readonly corners: Int32Array;

  constructor(
    readonly polyhedron: Polyhedron,
    readonly scale: Triple,
    readonly placing: Placing | null,
  ) {
    this.vertices = placeVertices(polyhedron.vertices, scale, placing);
    this.corners = cornersOf(polyhedron);
    this.box = boxAround(this.vertices);
    this.centreOfMass = new Vector3().fromArray(this.box);
    this.fingerprint = fingerprintOf(this.vertices, this.corners);
  }

  reachAgainst(normal: Point, rotation: Rotation, from: Point): number {
    return reachOf(this.vertices, against(normal, rotation, towards), from);
  }

  cornersTowards(): Float64Array {
    return this.vertices;
  }
}
