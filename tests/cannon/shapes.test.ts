import { expect, test } from 'vitest';
import { fixed, G, rigid, WEIGHTLESS } from '../physics/measures.ts';
import { expectShare, expectWithin } from '../physics/outcomes.ts';
import { bothWorlds, cannonWorld, warningsOf } from './scenes.ts';

const SHEET = { 'sheet.off': 'OFF\n4 1 0\n-9 0 -9\n-9 0 9\n9 0 9\n9 0 -9\n4 0 1 2 3\n' };
const sheet = (more) => fixed({ polyhedron: 'sheet.off', collider: 'exact', position: [0, 5, 0], ...more });

test('on both engines a sphere rolls down a sheet at 5/7 g sin θ', async () => {
  const [sin, cos] = [Math.sin(Math.PI / 18), Math.cos(Math.PI / 18)];
  const worlds = await bothWorlds({
    polyhedra: SHEET,
    objects: [
      sheet({ rotation: [0, 0, -10] }),
      rigid({ shape: 'sphere', scale: 0.5, position: [sin / 2, 5 + cos / 2, 5] }),
    ],
  });
  for (const world of worlds) {
    world.step(60);
    expectShare(world.objects[1].velocity.length(), (5 / 7) * G * sin, 0.02);
    expect(warningsOf(world)).toEqual([]);
  }
});

test('a dumbbell of parts rests level on a sheet that is turned', async () => {
  const parts = [-1, 1].map((x) => ({ shape: 'sphere', scale: 0.5, position: [x, 0, 0] }));
  const world = await cannonWorld({
    polyhedra: SHEET,
    objects: [sheet({ rotation: [180, 90, 0] }), rigid({ parts, position: [1, 5.5, 5] })],
  });
  world.step(60);
  expectWithin(world.objects[1].position.y, 5.5, 0.005);
  expectWithin(world.objects[1].quaternion.w, 1, 1e-5);
});

test.each(['StaticBox', 'RigidBox'])('a cup that is a %s holds a marble and a die', async (name) => {
  const world = await cannonWorld({
    objects: [
      { class: name, polyhedron: 'cup', collider: 'exact', position: [0, 1, 0], density: 50 },
      rigid({ shape: 'sphere', scale: 0.15, position: [0.3, 0.4, 0] }),
      rigid({ scale: 0.15, position: [-0.3, 0.4, 0] }),
    ],
  });
  world.step(45);
  for (const { position } of world.objects.slice(1)) expectWithin(position.y, 0.3, 0.01);
  expect(warningsOf(world)).toEqual([]);
});

test('a cylinder stands on its end, and a part lies as it is turned', async () => {
  const cylinder = { shape: 'cylinder', scale: [0.5, 1, 0.5] };
  const world = await cannonWorld({
    objects: [
      rigid({ ...cylinder, position: [0, 1, 0] }),
      rigid({ parts: [{ ...cylinder, rotation: [90, 0, 0] }], position: [4, 0.6, 0] }),
    ],
  });
  world.step(60);
  expectWithin(world.objects[0].position.y, 1, 0.005);
  expectWithin(world.objects[1].position.y, 0.5, 0.006);
  expect(warningsOf(world)).toEqual([expect.stringMatching(/prism of 24 sides/)]);
});

test('force, thrust and torque act on the stated mass, and drag gives the terminal speed', async () => {
  const world = await cannonWorld({
    world: WEIGHTLESS,
    objects: [
      rigid({ mass: 2, force: [4, 0, 0], thrust: [6, 0, 0], rotation: [0, 0, 90] }),
      rigid({ mass: 3, torque: [0, 1, 0], position: [0, 0, 9] }),
      rigid({ mass: 1, force: [0, 0, -50], drag: 2, position: [0, 0, -9] }),
    ],
  });
  world.step(60);
  const [pushed, turned, dragged] = world.objects;
  expect([...pushed.velocity]).toEqual([2, 3, 0].map((speed) => expect.closeTo(speed, 9)));
  expectShare(turned.spin.y, 90 / Math.PI, 1e-9);
  expectShare(dragged.velocity.z, -5, 1e-4);
});

test('a block topples once its centre of mass lies beyond its base', async () => {
  const world = await cannonWorld({
    objects: [0.9, 1.3].map((x, index) => rigid({ centreOfMass: [x, 0, 0], position: [0, 1, 5 * index] })),
  });
  world.step(40);
  expect(world.objects.map(({ quaternion }) => quaternion.z < -0.02)).toEqual([false, true]);
});

test.each([
  [/rollingFriction did nothing/, [rigid({ shape: 'sphere', position: [0, 1, 0], rollingFriction: 0.1 })]],
  [/only spheres can touch a mesh/, [sheet(), rigid({ position: [0, 6, 0] })]],
  [
    /pass through a StaticBox/,
    [sheet(), rigid({ shape: 'sphere', scale: 0.1, position: [1, 5.5, 3], velocity: [0, -60, 0] })],
  ],
])('what it cannot do with a shape gets a warning: %s', async (pattern, objects) => {
  const world = await cannonWorld({ polyhedra: SHEET, objects });
  world.step(5);
  expect(warningsOf(world)).toEqual([expect.stringMatching(pattern)]);
});
