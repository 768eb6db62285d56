import fc from 'fast-check';
import { Object3D, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import {
  deleteSelection,
  duplicateSelection,
  fixSelection,
  setSelectionDown,
  weldSelection,
} from '../../../src/ui/build/selection-actions.ts';
import { withCollider } from '../../../src/ui/hands/entries.ts';
import { beginDrag } from '../../../src/ui/hands/handled.ts';
import { run, sessionWith } from './clicking.ts';

const rigid = (position, rest) => ({ class: 'RigidBox', position, ...rest });
const notices = { show() {} };

async function selecting(objects, ids, rest) {
  const session = await sessionWith(objects, rest);
  session.select(ids.map((id) => session.world.find(id)));
  return session;
}

test('a box, a ball or a cylinder, turned any way, is set flush on a slope', async () => {
  const angle = (most) => fc.integer({ min: -most, max: most });
  const shapes = fc.constantFrom('polyhedron', 'sphere', 'cylinder');
  const property = fc.asyncProperty(
    shapes,
    fc.tuple(angle(180), angle(90), angle(180)),
    angle(35),
    angle(35),
    fc.constantFrom(0.5, 9),
    async (shape, rotation, tiltX, tiltZ, y) => {
      const slope = {
        class: 'StaticBox',
        scale: [20, 0.5, 20],
        position: [0, -0.5, 0],
        rotation: [tiltX, 0, tiltZ],
      };
      const session = await selecting([slope, rigid([0, y, 0], { shape, rotation })], [1], {
        world: { ground: false },
      });
      setSelectionDown({ session });
      const [ramp, body] = session.world.objects;
      const normal = new Vector3(0, 1, 0).applyQuaternion(ramp.quaternion);
      // Each of these has its middle 1 from every side that it can lie on, and farther from the slope in any other pose.
      expect(body.position.clone().sub(ramp.position).dot(normal)).toBeCloseTo(1.5, 3);
      expect(Math.hypot(body.position.x, body.position.z)).toBeLessThan(1e-3);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a marble is set down inside a cup, and a plank across two pillars', async () => {
  const cup = { class: 'StaticBox', polyhedron: 'cup', collider: 'exact', position: [0, 1, 0] };
  const pillars = [7, 13].map((x) => ({ class: 'StaticBox', position: [x, 1, 0] }));
  const things = [
    rigid([0, 5, 0], { shape: 'sphere', scale: 0.25 }),
    rigid([10, 6, 0], { scale: [5, 0.1, 2], rotation: [0, 0, 20] }),
  ];
  const session = await sessionWith([...things, cup, ...pillars]);
  for (const id of [0, 1]) {
    session.select(session.world.find(id));
    setSelectionDown({ session });
  }
  // The cup's floor is 0.15 thick.
  expect(session.data.objects.slice(0, 2)).toMatchObject([
    { position: [0, 0.4, 0] },
    { position: [10, 2.1, 0], rotation: [0, 0, 0] },
  ]);
});

test('with nothing under it, Set down says so', async () => {
  const session = await selecting([rigid([0, 5, 0])], [0], { world: { ground: false } });
  expect(() => setSelectionDown({ session })).toThrow('nothing under it');
});

test('several are set down, welded, copied with their joints, fixed and deleted, each as one undo', async () => {
  const session = await selecting(
    [rigid([0, 5, 0], { scale: 2 }), rigid([3, 6, 0]), rigid([-3, 6, 0])],
    [0, 1, 2],
  );
  const stages = [];
  const state = () => ({
    places: session.world.objects.map(({ className, position }) => `${className} ${position.toArray()}`),
    joints: session.world.joints.all.map(({ type, a, b }) => `${type} ${a.id} ${b.id}`),
  });
  const after = (action) => {
    stages.push(state());
    action(session);
    return state();
  };
  expect(after(() => setSelectionDown({ session })).places).toEqual([
    'RigidBox 0,2,0',
    'RigidBox 3,3,0',
    'RigidBox -3,3,0',
  ]);
  expect(after(() => weldSelection({ notices, session })).joints).toEqual(['weld 1 0', 'weld 2 0']);
  expect(() => weldSelection({ notices, session })).toThrow('already');
  // What is mounted on a body comes with it.
  session.select(session.world.find(0));
  const copied = after(() => duplicateSelection(session, new Quaternion()));
  expect(copied.places.slice(3)).toEqual(['RigidBox 8.8,2,0', 'RigidBox 11.8,3,0', 'RigidBox 5.8,3,0']);
  expect(copied.joints.slice(2)).toEqual(['weld 4 3', 'weld 5 3']);
  session.select([0, 3].map((id) => session.world.find(id)));
  expect(after(() => fixSelection({ session }, true)).places[3]).toBe('StaticBox 8.8,2,0');
  session.select([0, 4].map((id) => session.world.find(id)));
  expect(after(deleteSelection).joints).toEqual(['weld 5 3']);
  for (const stage of stages.toReversed()) {
    session.undo();
    expect(state()).toEqual(stage);
  }
});

test('a falling body that is set down stays there', async () => {
  const session = await selecting([rigid([0, 30, 0], { spin: [0, 0, 40] })], [0]);
  run(session, 1);
  setSelectionDown({ session });
  run(session, 0.2);
  expect(session.selected.position.distanceTo(new Vector3(0, 1, 0))).toBeLessThan(0.01);
});

test('a concave solid is added with an exact collider, unless its class has chosen one', async () => {
  const cup = { extends: 'RigidBox', polyhedron: 'cup' };
  const { world } = await sessionWith([], { classes: { Cup: cup, Lidded: { ...cup, collider: 'hull' } } });
  const colliders = ['Cup', 'Lidded', 'RigidBox'].map(
    (name) => withCollider(world, { class: name }).collider,
  );
  expect(colliders).toEqual(['exact', undefined, undefined]);
});

/** Drags the gizmo from where the first of the selection stands. */
function drag(session, mode, move, grid = null) {
  const proxy = new Object3D();
  proxy.position.copy(session.selection[0].position);
  const changesAt = beginDrag({ session }, mode, proxy);
  move(proxy);
  session.edit(changesAt(proxy, grid));
}

test('a body is turned with what is mounted on it, and the hinge between them turns too', async () => {
  const objects = [rigid([0, 2, 0], { name: 'cart' }), rigid([0, 2, 3], { name: 'wheel' })];
  const session = await selecting(objects, [0], {
    joints: [{ type: 'hinge', a: 'wheel', b: 'cart', axis: [0, 0, 1] }],
  });
  drag(session, 'rotate', (proxy) => proxy.rotateY(Math.PI / 2));
  session.restart();
  const [hinge] = session.world.joints.all;
  expect([...hinge.pointOnB(), ...hinge.axis()]).toEqual(
    [3, 2, 0, 1, 0, 0].map((value) => expect.closeTo(value, 4)),
  );
  expect(session.data.objects[1].position).toEqual([3, 2, 0]);
});

test.each([
  ['polyhedron', [1.625, 1, 1]],
  ['cylinder', [1.625, 1, 1.625]],
  ['sphere', [1.625, 1.625, 1.625]],
])('a %s that is resized along x keeps its shape, and its size snaps', async (shape, scale) => {
  const session = await selecting([rigid([0, 2, 0], { shape })], [0]);
  drag(session, 'scale', (proxy) => proxy.scale.setX(1.6), 0.25);
  expect(session.selected.scale).toEqual(scale);
});
