// Round shapes against rulers of their own: each solid's signed height, and how far it reaches along a direction.
import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { cylinderCollider, sphereCollider } from '../../src/physics/form.ts';
import { setRotation } from '../../src/world/rotation.ts';
import { peaksOf, worldOf } from '../worlds.ts';
import { sweep } from './bare-kernel.ts';
import { cornersOf, placedSolid } from './brute-force.ts';
import { fixed, seeded } from './measures.ts';

const seeds = fc.noBias(fc.integer());
const direction = seeds.map((seed) => {
  const random = new Random(seed);
  return new Vector3(...[0, 1, 2].map(() => random.between(-1, 1))).normalize();
});

/** A third are at right angles, which brings in flat caps and parallel sides. */
const placedRound = seeds.map((seed) => {
  const random = new Random(seed);
  const triple = (low, high) => [0, 1, 2].map(() => random.between(low, high));
  const [radius, halfHeight] = triple(0.1, 1.4).map((size) => size * size);
  const angles = triple(-180, 180).map((angle) => (seed % 3 ? angle : Math.round(angle / 90) * 90));
  return {
    shape: random.next() < 0.3 ? sphereCollider(radius) : cylinderCollider(radius, halfHeight),
    position: new Vector3(...triple(-1, 1)),
    quaternion: setRotation(new Quaternion(), angles),
  };
});
const placedAny = fc.oneof(placedRound, placedSolid);

function farthestOf(solid, along) {
  const { shape, position, quaternion } = solid;
  if (shape.kind === 'hull') return cornersOf(solid).reduce((a, b) => (b.dot(along) > a.dot(along) ? b : a));
  if (shape.kind === 'sphere') return position.clone().addScaledVector(along, shape.radius);
  const { x, y, z } = along.clone().applyQuaternion(quaternion.clone().invert());
  const rim = new Vector3(x, 0, z).setLength(shape.radius).setY(y < 0 ? -shape.halfHeight : shape.halfHeight);
  return rim.applyQuaternion(quaternion).add(position);
}

/** It is 0 on the surface, and negative inside. */
function heightOver({ shape, position, quaternion }, point) {
  const own = point.clone().sub(position).applyQuaternion(quaternion.clone().invert());
  if (shape.kind === 'sphere') return own.length() - shape.radius;
  if (shape.kind === 'cylinder')
    return Math.max(Math.abs(own.y) - shape.halfHeight, Math.hypot(own.x, own.z) - shape.radius);
  return Math.max(
    ...[...shape.offsets].map(
      (offset, face) => new Vector3().fromArray(shape.normals, 3 * face).dot(own) - offset,
    ),
  );
}

const gapAlong = (a, b, normal) =>
  farthestOf(b, normal.clone().negate()).sub(farthestOf(a, normal)).dot(normal);
const moved = (solid, by, share = 1) => ({
  ...solid,
  position: solid.position.clone().addScaledVector(by, share),
});

test('solids that are set a known way apart touch only if that is an overlap, and then by as much', () => {
  fc.assert(
    fc.property(placedAny, placedRound, direction, (a, round, normal) => {
      const flush = moved(round, farthestOf(a, normal).sub(farthestOf(round, normal.clone().negate())));
      expect(sweep(a, moved(flush, normal, 1e-5))).toBe(null);
      // Corners may find a shorter way out than they came in by.
      const sunk = moved(flush, normal, -1e-3);
      const touch = sweep(a, sunk);
      fc.pre(round.shape.kind === 'sphere' || touch !== null);
      expect(touch.depth).toBeLessThan(1e-3 + 1e-6);
      expect(gapAlong(a, sunk, touch.normal)).toBeCloseTo(-touch.depth, 7);
    }),
    seeded(200),
  );
});

test('a move stops at the moment when a plane parts the two and a point lies on both', () => {
  fc.assert(
    fc.property(placedAny, placedRound, direction, direction, (a, round, from, aside) => {
      // It aims at a's centre, give or take its own thickness, and so cannot miss.
      const target = a.shape.centreOfMass.clone().applyQuaternion(a.quaternion).add(a.position);
      const end = { ...round, position: target.addScaledVector(aside, 0.009) };
      const travel = from.clone().multiplyScalar(-12);
      const { normal, time, depth, points } = sweep(a, end, travel);
      const then = moved(end, travel, time - 1);
      expect(gapAlong(a, then, normal)).toBeCloseTo(0, 6);
      expect(gapAlong(a, end, normal)).toBeCloseTo(-depth, 6);
      const strays = points.map((point) => Math.max(heightOver(a, point), heightOver(then, point)));
      expect(Math.min(...strays)).toBeLessThan(1e-3);
    }),
    seeded(300),
  );
});

test('a move that just clears a solid touches nothing, and one that just clips it does', () => {
  fc.assert(
    fc.property(placedAny, placedRound, direction, direction, (a, round, normal, other) => {
      const flush = moved(round, farthestOf(a, normal).sub(farthestOf(round, normal.clone().negate())));
      const travel = other.clone().cross(normal).setLength(20);
      expect(sweep(a, moved(moved(flush, normal, 1e-5), travel, 0.4), travel)).toBe(null);
      const centres = [a, flush].map(({ shape, position, quaternion }) =>
        shape.centreOfMass.clone().applyQuaternion(quaternion).add(position),
      );
      const sunk = moved(flush, centres[0].sub(centres[1]), 1e-4);
      expect(sweep(a, moved(sunk, travel, 0.4), travel)).not.toBe(null);
    }),
    seeded(200),
  );
});

test('a ray and a sphere find a round solid just where its surface is', async () => {
  await fc.assert(
    fc.asyncProperty(placedRound, direction, direction, async (solid, from, aside) => {
      const { shape, position, quaternion } = solid;
      const scale = [shape.radius, shape.halfHeight || shape.radius, shape.radius];
      const world = await worldOf({
        world: { ground: false },
        objects: [fixed({ shape: shape.kind, scale })],
      });
      Object.assign(world.objects[0], { position, quaternion });
      const start = position.clone().addScaledVector(from, 9).addScaledVector(aside, 0.009);
      const { point, normal } = world.raycast(start, from.clone().negate());
      expect(heightOver(solid, point)).toBeCloseTo(0, 9);
      expect(normal.dot(from)).toBeGreaterThan(0);
      expect(farthestOf(solid, normal).sub(point).dot(normal)).toBeCloseTo(0, 7);
      expect(world.raycast(start, from)).toBe(null);

      const outside = farthestOf(solid, aside).addScaledVector(aside, 0.5);
      expect([0.499999, 0.500001].map((radius) => world.overlapping(outside, radius).length)).toEqual([0, 1]);
    }),
    seeded(30),
  );
});

test.each(['sphere', 'cylinder'])(
  'a bouncing %s returns to its height from a box and from a cap',
  async (shape) => {
    for (const floor of ['polyhedron', 'cylinder'].map((each) =>
      fixed({ shape: each, position: [0, 1, 0] }),
    )) {
      const box = {
        class: 'BouncingBox',
        shape,
        scale: 0.3,
        position: [0.2, 4, 0],
        rotation: [10, 20, 30],
        spin: [0, 0, 0],
      };
      const world = await worldOf({ objects: [box, floor] });
      expect(peaksOf(world, world.objects[0], 240).slice(0, 2)).toEqual(
        [4, 4].map((height) => expect.closeTo(height, 9)),
      );
    }
  },
);
