import { Vector3 } from 'three';
import { collisionOf, type Collision } from '../world/detector.ts';
import type { World } from '../world/world.ts';
import type { SolidBody } from './body.ts';
import { NORMAL, POINT_SIZE, POINTS, TOUCHING, type Manifold } from './manifold.ts';

const onA = new Vector3();
const onB = new Vector3();

/** How far the deepest point of a pair overlaps, now that both have moved. */
function depthOf({ a, b, numbers, count }: Manifold, normal: Vector3): number {
  let depth = -Infinity;
  for (let at = POINTS; at < POINTS + count * POINT_SIZE; at += POINT_SIZE) {
    const [poseA, poseB] = [a.object ?? a.pose, b.object ?? b.pose];
    onA.fromArray(numbers, at).applyQuaternion(poseA.quaternion).add(poseA.position);
    onB
      .fromArray(numbers, at + 3)
      .applyQuaternion(poseB.quaternion)
      .add(poseB.position);
    depth = Math.max(depth, onA.sub(onB).dot(normal));
  }
  return depth;
}

/** The step's touches, for each side that is interested. */
export function collisionsOf(world: World, bodies: readonly SolidBody[]): Collision[] {
  const found: Collision[] = [];
  for (const { manifolds } of bodies) {
    for (const manifold of manifolds) {
      const [a, b] = [manifold.a.object, manifold.b.object];
      if (manifold.count === 0 || !b) continue;
      const pushed = manifold.numbers[TOUCHING] === 1;
      if (!a) {
        if (pushed) b.touchGround(world.dt, 0);
        continue;
      }
      manifold.readSettings(world.ground);
      const normal = new Vector3().fromArray(manifold.numbers, NORMAL).applyQuaternion(a.quaternion);
      const depth = depthOf(manifold, normal);
      if (manifold.holds ? !pushed : depth < 0) continue;
      const touch = { normal, depth: Math.max(depth, 0), time: 0 };
      if (manifold.hearsA) found.push(collisionOf(a, b, { ...touch, normal: normal.clone().negate() }));
      if (manifold.hearsB) found.push(collisionOf(b, a, touch));
    }
  }
  return found;
}
