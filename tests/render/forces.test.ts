import { Group, Object3D, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { forceArrows } from '../../src/render/overlays/force-arrows.ts';
import { forcesOn } from '../../src/render/overlays/forces.ts';
import { withPrefix } from '../../src/text/units.ts';
import { worldOf } from '../worlds.ts';

const BLOCK = { class: 'RigidBox', name: 'block', mass: 2, scale: 0.5 };

/** The sum of each kind of force on the block, once things have settled. */
async function settledForces(scene, steps = 120) {
  const world = await worldOf({ world: { gravity: 10 }, ...scene });
  world.step(steps);
  const sums = {};
  for (const { kind, force } of forcesOn(world.named('block'), world.engine.touches(true), world.joints.all))
    sums[kind] = force.add(sums[kind] ?? new Vector3());
  return Object.fromEntries(Object.entries(sums).map(([kind, sum]) => [kind, sum.toArray()]));
}

const near = (...parts) => parts.map((part) => expect.closeTo(part, 1));

test('a block at rest on a slope has the textbook’s three forces', async () => {
  const [sin, cos] = [Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)];
  const tilted = { rotation: [0, 0, 15] };
  const slope = { class: 'StaticBox', scale: [4, 0.5, 2], position: [0, 5, 0], ...tilted };
  const block = { ...BLOCK, position: [-sin, 5 + cos, 0], ...tilted };
  for (const objects of [
    [slope, block],
    [block, slope],
  ]) {
    expect(await settledForces({ objects })).toEqual({
      weight: [0, -20, 0],
      contact: near(-20 * cos * sin, 20 * cos * cos, 0),
      friction: near(20 * sin * cos, 20 * sin * sin, 0),
    });
  }
});

test('a rod holds up its block, from either end of the joint', async () => {
  const objects = [
    { ...BLOCK, position: [0, 5, 0] },
    { class: 'StaticBox', name: 'beam', position: [0, 9, 0] },
  ];
  for (const [a, b] of [
    ['block', 'beam'],
    ['beam', 'block'],
  ])
    expect((await settledForces({ objects, joints: [{ type: 'rod', a, b }] })).joint).toEqual(near(0, 20, 0));
});

test('at terminal speed, drag cancels weight and a turned thrust', async () => {
  const block = { ...BLOCK, position: [0, 90, 0], rotation: [0, 0, 90], thrust: [0, 6, 0], drag: 5 };
  expect(await settledForces({ objects: [block] })).toEqual({
    weight: [0, -20, 0],
    applied: near(-6, 0, 0),
    drag: near(6, 20, 0),
  });
});

test('arrows are as long as the legend says, for a light body and a heavy one alike', async () => {
  const world = await worldOf({
    world: { gravity: 10 },
    objects: [2, 7].map((mass) => ({ ...BLOCK, mass, position: [mass, 50, 0] })),
  });
  const poseOf = ({ position }) => new Object3D().translateOnAxis(position, 1);
  const sight = { world, selected: null, selection: [], eye: new Vector3(0, 50, 20), poseOf };
  const parent = new Group();
  const overlay = forceArrows(parent, sight);
  overlay.draw(sight);
  expect(overlay.legend.caption).toBe('1 m of arrow is 50 N');
  const { instanceStart, instanceEnd } = parent.children[0].geometry.attributes;
  // Each arrow is a shaft and two barbs.
  expect([0, 3].map((shaft) => instanceStart.getY(shaft) - instanceEnd.getY(shaft))).toEqual(
    [20 / 50, 70 / 50].map((length) => expect.closeTo(length, 4)),
  );
});

test('a figure takes the prefix that leaves it between 1 and 999', () => {
  const texts = [0, 0.0123, 999.9, 1000, 78_480, 1e13].map((value) => withPrefix(value, 'N'));
  expect(texts).toEqual(['0 N', '12.3 mN', '1 kN', '1 kN', '78.5 kN', '1e+13 N']);
});
