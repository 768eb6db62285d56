// Our colliders as cannon-es's shapes.

import { Sphere, type Shape } from 'cannon-es';
import { Quaternion, Vector3 } from 'three';
import { hullCollider, type Collider } from '../physics/form.ts';
import type { Mesh } from '../physics/mesh.ts';
import { isClosed } from '../polyhedron/edges.ts';
import { piecesOf } from '../polyhedron/pieces/pieces.ts';
import { convexShapeOf, Prism } from './hulls.ts';
import { trimeshesOf } from './meshes.ts';

/** Splitting a solid with more would hold up the run. */
const MOST_SPLIT_FACES = 1000;
/** Its collision groups. Only a sphere can touch a mesh, so all else meets a stand-in. */
const [SPHERES, OTHERS] = [2, 1];

/** In the object's own frame. Bodies share it. */
export interface PlacedShape {
  readonly shape: Shape;
  readonly centre: Vector3;
  readonly rotation?: Quaternion;
}

const known = new WeakMap<Collider, readonly PlacedShape[]>();
const lids = new WeakSet<Shape>();

export function cannonShapesOf(collider: Collider): readonly PlacedShape[] {
  const made = known.get(collider) ?? make(collider);
  known.set(collider, made);
  return made;
}

/** Whether it is a convex hull that stands in for a mesh. */
export function isLid(shape: Shape): boolean {
  return lids.has(shape);
}

function make(collider: Collider): PlacedShape[] {
  const centre = collider.centreOfMass;
  if (collider.kind === 'hull') return [{ shape: convexShapeOf(collider), centre }];
  if (collider.kind === 'mesh') return shapesOfMesh(collider);
  const { radius, halfHeight, placing } = collider;
  if (collider.kind === 'sphere')
    return [{ shape: Object.assign(new Sphere(radius), { collisionFilterGroup: SPHERES }), centre }];
  const { x, y, z, w } = placing?.rotation ?? new Quaternion();
  return [{ shape: new Prism(radius, halfHeight), centre, rotation: new Quaternion(x, y, z, w) }];
}

function shapesOfMesh(mesh: Mesh): PlacedShape[] {
  const { polyhedron, scale, placing } = mesh;
  const split =
    isClosed(polyhedron) && polyhedron.faces.length <= MOST_SPLIT_FACES ? piecesOf(polyhedron) : null;
  const pieces = split && !split.problem ? split.pieces : null;
  const standIns = (pieces ?? [polyhedron]).flatMap((solid) => make(hullCollider(solid, scale, placing)));
  const triangles = trimeshesOf(mesh);
  for (const { shape } of standIns) shape.collisionFilterMask = OTHERS;
  for (const { shape } of triangles) shape.collisionFilterMask = SPHERES;
  if (!pieces) lids.add(standIns[0].shape);
  return [...triangles, ...standIns];
}
