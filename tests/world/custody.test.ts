import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { registerClass, RigidBox } from '../../src/index.ts';
import { DT, worldOf } from '../worlds.ts';

class OwnVelocity extends RigidBox {
  velocity = new Vector3();
}
registerClass('OwnVelocity', OwnVelocity);

const vectorsOf = ({ position, quaternion, velocity, spin }) => [position, quaternion, velocity, spin];
const triple = (most) =>
  fc.array(fc.double({ min: -most, max: most, noNaN: true }), { minLength: 3, maxLength: 3 });
const faller = fc.record({
  class: fc.constantFrom('BouncingBox', 'BouncingBox', 'RigidBox'),
  position: triple(4).map(([x, y, z]) => [x, y + 8, z]),
  rotation: triple(180),
  velocity: triple(9),
  spin: fc.oneof(triple(400), triple(90_000)),
});

test('a run is the same to the last bit whenever code takes the vectors, and those that it keeps stay live', () =>
  fc.assert(
    fc.asyncProperty(fc.array(faller, { minLength: 1, maxLength: 6 }), fc.nat(119), async (fallers, at) => {
      const scene = {
        classes: { RigidBox: { collisions: { BouncingBox: 'ignore' } } },
        objects: [{ class: 'StaticBox', scale: [6, 0.5, 6], position: [0, 2, 0], lifetime: 1.5 }, ...fallers],
        edits: [
          { step: 40, set: ['world', 'step'], value: 0.01 },
          { step: 70, set: ['world', 'gravity'], value: 20 },
        ],
      };
      const [untouched, early, late] = [await worldOf(scene), await worldOf(scene), await worldOf(scene)];
      const kept = [early, late].map((world, index) => {
        world.step(index * at);
        const vectors = fallers.flatMap((_, id) => vectorsOf(world.find(id + 1)));
        world.step(120 - index * at);
        return vectors.map((vector) => [...vector]);
      });
      untouched.step(120);
      expect([early.hash(), late.hash()]).toEqual([untouched.hash(), untouched.hash()]);
      const truth = fallers
        .flatMap((_, id) => vectorsOf(untouched.find(id + 1)))
        .map((vector) => [...vector]);
      expect(kept).toEqual([truth, truth]);
    }),
    { seed: 13, numRuns: 20 },
  ));

test.each(['BouncingBox', 'RigidBox', 'OwnVelocity'])(
  'a %s follows a vector that replaces its own',
  async (name) => {
    const world = await worldOf({
      world: { gravity: 0, ground: false },
      objects: [{ class: name, velocity: [1, 0, 0] }],
    });
    world.step(30);
    const [object] = world.objects;
    const velocity = (object.velocity = new Vector3(0, 2, 0));
    world.step(30);
    velocity.set(0, 0, 4);
    world.step(30);
    [1, 2, 4].forEach((speed, axis) =>
      expect(object.position.getComponent(axis)).toBeCloseTo(30 * DT * speed, 9),
    );
  },
);
