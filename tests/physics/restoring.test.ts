import { expect, test } from 'vitest';
import { createWorld, loadScene, registerClass, RigidBox, StaticBox } from '../../src/index.ts';
import { worldOf } from '../worlds.ts';

const rigid = (y, more) => ({ class: 'RigidBox', position: [0, y, 0], ...more });

/** Going on from here gives the same hash, also after a `detour` and a restore. */
function expectSameAfter(world, detour) {
  const snapshot = world.snapshot();
  world.step(60);
  const hash = world.hash();
  detour();
  world.restore(snapshot);
  world.step(60);
  expect(world.hash()).toBe(hash);
}

test('a restored sleeper is not swept along a move that it made later', async () => {
  const classes = { Sensor: { extends: 'WorldObject', collisions: { RigidBox: 'notice' } } };
  const world = await worldOf({ classes, objects: [rigid(1), { class: 'Sensor', position: [-3, 1, 0] }] });
  world.step(120);
  expectSameAfter(world, () => {
    world.objects[0].velocity.x = 200;
    world.step();
  });
  expect(world.objects[1].noticed).toBe(0);
});

test.each([0, 1, 2])(
  'a snapshot taken just after body %i of a stack was killed goes on alike',
  async (id) => {
    const world = await worldOf({ objects: [rigid(1), rigid(3), rigid(5)] });
    world.step(120);
    world.find(id).die();
    expectSameAfter(world, () => {});
  },
);

test('a step that a rule broke off leaves no force or hand behind', async () => {
  let throws = false;
  registerClass(
    'Fussy',
    class extends RigidBox {
      interestedInCollisionWith() {
        if (throws) throw new Error('No.');
        return true;
      }
    },
  );
  const world = await worldOf({ objects: [rigid(1, { class: 'Fussy' }), rigid(3)] });
  expectSameAfter(world, () => {
    world.objects[0].applyForce([0, 2e5, 0]);
    world.objects[1].grip = { at: [0, 0, 0], to: [0, 9, 0] };
    throws = true;
    expect(() => world.step()).toThrow('No.');
    throws = false;
  });
});

test('the sizes that another world asks for change nothing', async () => {
  registerClass(
    'Resized',
    class extends RigidBox {
      update() {
        this.scale = [1, 1, 1];
      }
    },
  );
  const scene = await loadScene(JSON.stringify({ objects: [rigid(1, { class: 'Resized' }), rigid(3)] }));
  const hashes = [0, 300].map((sizes) => {
    const [world, other] = [createWorld(scene), createWorld(scene)];
    world.step(10);
    for (let size = 0; size < sizes; size++) other.create('StaticBox', { scale: 2 + size / 99 });
    other.step();
    world.step(5);
    return world.hash();
  });
  expect(hashes[1]).toBe(hashes[0]);
});

test('a force on a body made in an update acts in its first step', async () => {
  registerClass(
    'Thrower',
    class extends StaticBox {
      update() {
        if (this.world.steps === 1)
          this.world.create('RigidBox', { position: [9, 9, 0] }).applyForce([8000 * 60, 0, 0]);
      }
    },
  );
  const world = await worldOf({ objects: [{ class: 'Thrower' }] });
  world.step(3);
  expect(world.objects[1].velocity.x).toBeCloseTo(1, 6);
});

test('a large body in weak gravity does not fall asleep in the air', async () => {
  const world = await worldOf({ world: { gravity: 0.001 }, objects: [rigid(20, { scale: 3 })] });
  world.step(600);
  expect(world.objects[0].position.y).toBeCloseTo(20 - 0.001 * 50, 6);
});
