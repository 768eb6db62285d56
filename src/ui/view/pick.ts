import { Matrix4, Ray, Vector3 } from 'three';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { trianglesOf } from '../../polyhedron/triangulate.ts';
import { hitsAlong } from '../../world/queries.ts';
import type { WorldObject } from '../../world/world-object.ts';
import type { World } from '../../world/world.ts';

export interface Picked {
  readonly object: WorldObject;
  readonly point: Vector3;
  readonly distance: number;
}

const toWorld = new Matrix4();
const toLocal = new Matrix4();
const localRay = new Ray();
const [a, b, c, point] = Array.from({ length: 4 }, () => new Vector3());

/** The nearest object along a ray. It tests faces as they are drawn, so one can click through a gap. */
export function pick(world: World, ray: Ray, except?: WorldObject): Picked | null {
  let nearest: Picked | null = null;
  for (const { object, distance: toHull } of hitsAlong(world.bodies, ray.origin, ray.direction)) {
    // No face lies outside its solid's hull.
    if (nearest && toHull > nearest.distance) break;
    if (!object || object === except || !object.alive) continue;
    const { polyhedron, position, quaternion, scale } = object;
    toWorld.compose(position, quaternion, point.fromArray(scale));
    localRay.copy(ray).applyMatrix4(toLocal.copy(toWorld).invert());
    const hit = faceAlong(localRay, polyhedron);
    if (!hit) continue;
    const distance = hit.point.applyMatrix4(toWorld).distanceTo(ray.origin);
    if (distance < (nearest?.distance ?? Infinity)) nearest = { object, point: hit.point, distance };
  }
  return nearest;
}

/** The first face that a ray meets, from either side. */
export function faceAlong(ray: Ray, polyhedron: Polyhedron): { face: number; point: Vector3 } | null {
  let nearest: ReturnType<typeof faceAlong> = null;
  let least = Infinity;
  trianglesOf(polyhedron).forEach((indices, face) => {
    for (let at = 0; at < indices.length; at += 3) {
      [a, b, c].forEach((corner, index) => corner.fromArray(polyhedron.vertices[indices[at + index]]));
      const away = ray.intersectTriangle(a, b, c, false, point)?.distanceTo(ray.origin) ?? Infinity;
      if (away < least) [nearest, least] = [{ face, point: point.clone() }, away];
    }
  });
  return nearest;
}

/** How far along a ray the ground is. */
export function distanceToGround(world: World, { origin, direction }: Ray): number {
  return world.ground && origin.y > 0 && direction.y < 0 ? -origin.y / direction.y : Infinity;
}
