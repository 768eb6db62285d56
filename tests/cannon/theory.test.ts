// cannon-es shares no solver with our engine, so where both meet theory, each checks the other.
import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fixed, G, lowestOf, rigid, trace, WEIGHTLESS } from '../physics/measures.ts';
import { expectShare, expectWithin } from '../physics/outcomes.ts';
import { DT } from '../worlds.ts';
import { bothWorlds, warningsOf } from './scenes.ts';

/** A square pyramid, 1 high on a base of 2 by 3, far from its origin. Its centre of mass is at (4, 1.25, 0). */
const polyhedra = { 'pyramid.csv': 'x,y,z\n3,1,-1.5\n5,1,-1.5\n5,1,1.5\n3,1,1.5\n4,2,0' };

test('a body falls as theory says, to within a step', async () => {
  for (const world of await bothWorlds({ objects: [rigid({ position: [0, 20, 0], velocity: [3, 0, 0] })] })) {
    world.step(60);
    const [{ position, velocity }] = world.objects;
    expectWithin(velocity.y, -G, 1e-4);
    expectWithin(position.x, 3, 1e-4);
    expectWithin(position.y, 20 - G / 2, (G * DT) / 2 + 1e-4);
  }
});

test.each([0.05, 1, 20])(
  'a cube of half size %f on another rests at its height, and sleeps',
  async (scale) => {
    const objects = [1, 3].map((height) => rigid({ scale, position: [0, height * scale, 0] }));
    for (const world of await bothWorlds({ objects })) {
      world.step(60);
      world.objects.forEach((cube, id) => {
        expectShare(cube.position.y, (1 + 2 * id) * scale, 0.01);
        expect([cube.resting, cube.velocity.length()]).toEqual([true, 0]);
      });
    }
  },
);

test('a block slides as far as the smaller friction lets it', async () => {
  const block = rigid({ scale: [1, 0.25, 1], position: [0, 0.25, 0], velocity: [4, 0, 0], friction: 0.9 });
  for (const world of await bothWorlds({ world: { ground: { friction: 0.3 } }, objects: [block] })) {
    world.step(120);
    expectShare(world.objects[0].position.x, 16 / (2 * 0.3 * G), 0.05);
    expectWithin(world.objects[0].position.z, 0, 0.02);
  }
});

test('with no friction a block goes straight down a slope, at g sin θ', async () => {
  const slope = MathUtils.degToRad(20);
  const rotation = [0, 0, -20];
  const objects = [
    rigid({ scale: 0.5, rotation, position: [Math.sin(slope), Math.cos(slope), 0], friction: 0 }),
    fixed({ scale: [10, 0.5, 3], rotation }),
  ];
  const expected = new Vector3(Math.cos(slope), -Math.sin(slope), 0).multiplyScalar(G * Math.sin(slope));
  for (const world of await bothWorlds({ world: { ground: false }, objects })) {
    world.step(60);
    expect(world.objects[0].velocity.distanceTo(expected)).toBeLessThan(0.05);
  }
});

test('a cube rebounds by the product of the bouncinesses', async () => {
  const scene = {
    world: { ground: { bounciness: 0.75 } },
    objects: [rigid({ position: [0, 6, 0], bounciness: 0.8 })],
  };
  for (const world of await bothWorlds(scene)) {
    const speeds = trace(world, 1.3, () => world.objects[0].velocity.y);
    // cannon-es takes 12/13 of the change, and adds up to 4/13 of the speed by pushing the overlap out.
    expectWithin(Math.max(...speeds) / Math.sqrt(2 * G * 5), 0.6, 0.19);
  }
});

test('a solid far from its origin lands on its base, under its centre of mass', async () => {
  const objects = [
    rigid({ polyhedron: 'pyramid.csv', rotation: [0, 0, 10], position: [0, -1, 0], friction: 0 }),
  ];
  const centreOf = ({ position, quaternion }) =>
    new Vector3(4, 1.25, 0).applyQuaternion(quaternion).add(position);
  for (const world of await bothWorlds({ polyhedra, objects })) {
    const [pyramid] = world.objects;
    const start = centreOf(pyramid);
    world.step(150);
    expect(centreOf(pyramid).distanceTo(start.setY(0.25))).toBeLessThan(0.005);
    expectWithin(lowestOf(pyramid), 0, 0.005);
    expect(pyramid.polyhedron.faces[pyramid.face].corners).toHaveLength(4);
    expect(warningsOf(world)).toEqual([]);
  }
});

test('a force and a torque act on the true mass and inertia, for one step', async () => {
  const scene = { world: WEIGHTLESS, polyhedra, objects: [rigid({ polyhedron: 'pyramid.csv' })] };
  const [mass, moment] = [2000, (2000 * (2 * 2 + 3 * 3)) / 20];
  for (const world of await bothWorlds(scene)) {
    const [pyramid] = world.objects;
    pyramid.applyForce([0, 3 * mass, 0]);
    pyramid.applyTorque([0, 2 * moment, 0]);
    world.step(3);
    expectShare(pyramid.velocity.y, 3 * DT, 1e-3);
    expectShare(MathUtils.degToRad(pyramid.spin.y), 2 * DT, 1e-3);
  }
});

test('a blow between two hulls keeps their momentum', async () => {
  const objects = [
    rigid({ polyhedron: 'dodecahedron', velocity: [4, 0, 0], density: 3000 }),
    rigid({ polyhedron: 'dodecahedron', position: [4, 0.3, 0] }),
  ];
  for (const world of await bothWorlds({ world: WEIGHTLESS, objects })) {
    world.step(45);
    const [heavy, light] = world.objects;
    expect(light.velocity.x).toBeGreaterThan(2);
    expectShare(3 * heavy.velocity.x + light.velocity.x, 12, 1e-4);
  }
});
