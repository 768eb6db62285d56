import { expect, test } from 'vitest';
import { problemsOf, worldOf } from '../worlds.ts';

const BOX = { class: 'BouncingBox', position: [0, 100, 0] };

test('an edit takes effect after its step', async () => {
  const world = await worldOf({
    world: { gravity: 6 },
    objects: [BOX],
    edits: [{ step: 60, set: ['world', 'gravity'], value: 1 }],
  });
  world.step(120);
  expect(world.objects[0].velocity.y).toBeCloseTo(-7, 9);
});

test('edits add, change and remove objects, and may use a class that an earlier one made', async () => {
  const edits = [
    { step: 0, set: ['classes', 'Gem'], value: { extends: 'StaticBox', polyhedron: 'octahedron' } },
    { step: 30, add: { class: 'Gem', repeat: { count: [2, 1, 1] } } },
    { step: 60, change: 0, to: { class: 'Gem', name: 'was a box' } },
    { step: 60, remove: 1 },
    { step: 61, remove: 99 },
  ];
  const world = await worldOf({ objects: [BOX], edits });
  world.step(120);
  expect(
    world.objects.map(({ id, name, age, polyhedron }) => [id, name, age, polyhedron.faces.length]),
  ).toEqual([
    [0, 'was a box', 2, 8],
    [2, null, 1.5, 8],
  ]);
  expect(world.objects[0].position.y).toBeCloseTo(100 - 9.81 / 2, 0);
});

test('time and age run on unbroken when the length of a step changes', async () => {
  const world = await worldOf({
    objects: [{ ...BOX, lifetime: 2 }],
    edits: [{ step: 60, set: ['world', 'step'], value: 0.1 }],
  });
  world.step(70);
  expect([world.time, world.objects.length]).toEqual([2, 1]);
  world.step();
  expect(world.objects).toEqual([]);
});

test.each([
  [{ step: 1, set: ['world', 'gravty'], value: 1 }, 'Did you mean "gravity"?'],
  [{ step: 1, set: ['classes', 'StaticBox', 'scale'], value: -1 }, 'above 0'],
  [{ step: 1, set: ['classes', 'StaticBox', 'collisions', 'StaticBox'], value: 'bounce' }, 'cannot move'],
  [{ step: 1, set: ['classes', 'StaticBox', 'polyhedron'], value: 'none.f3d' }, 'no "none.f3d"'],
  [{ step: 1, set: ['classes', 'Emitter', 'emits'], value: 'Box' }, 'no class "Box"'],
  [{ step: 1, set: ['classes', 'StaticBox'], value: {} }, 'already'],
  [{ step: 1, set: ['objects', 0], value: {} }, 'must lead to a value'],
  [{ step: 1, set: ['classes', '__proto__', 'scale'], value: 2 }, 'must lead to a value'],
  [{ step: 1, add: { class: 'StaticBox', repeat: { count: [1000, 1000, 1] } } }, '250,000'],
  [{ step: 1, change: 0 }, 'must be written in { }'],
  [{ step: 1, remove: 'all' }, "an object's id"],
  [{ step: 1 }, 'needs one of'],
  [{ step: -1, remove: 0 }, 'in order'],
])('the edit %j is refused on its line', async (edit, message) => {
  const [problem] = await problemsOf(`{ "objects": [], "edits": [\n${JSON.stringify(edit)}] }`);
  expect(problem).toMatchObject({ severity: 'error', line: 2, message: expect.stringContaining(message) });
});

test('an Emitter keeps its rate for ever, and its jitter shakes what it makes', async () => {
  const emitter = {
    class: 'Emitter',
    position: [0, 50, 0],
    rotation: [0, 0, 90],
    rate: 45,
    launch: [3, 0, 0],
    jitter: [2, 0, 0],
  };
  const world = await worldOf({
    world: { gravity: 0 },
    classes: { BouncingBox: { lifetime: 2 } },
    objects: [emitter],
  });
  world.step(1200);
  const [source, ...made] = world.objects;
  expect(source.position.toArray()).toEqual([0, 50, 0]);
  expect(Math.abs(made.length - 90)).toBeLessThanOrEqual(1);
  expect(Math.abs(made.at(-1).id - 900)).toBeLessThanOrEqual(1);
  expect(made[0].velocity.y).toBeCloseTo(3, 12);
  expect(Math.max(...made.map(({ position }) => Math.abs(position.x)))).toBeCloseTo(2, 0);
});
