import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { examplesIn } from './examples.ts';
import { sceneSchema } from './schema.ts';

const isValid = new Ajv({ strict: false }).compile(sceneSchema());

test('the shipped schema is what the declarations say', async () => {
  await expect(`${JSON.stringify(sceneSchema(), null, 2)}\n`).toMatchFileSnapshot('../scene.schema.json');
});

test("it accepts the bundled scenes and the manual's", () => {
  const bundled = readdirSync('assets/scenes').map((file) => readFileSync(`assets/scenes/${file}`, 'utf8'));
  const pages = readdirSync('docs').filter((file) => file.endsWith('.md'));
  for (const text of [...bundled, ...pages.flatMap((page) => examplesIn(`docs/${page}`, 'jsonc'))]) {
    expect(isValid(parse(text)) ? [] : isValid.errors).toEqual([]);
  }
});

test.each([
  {},
  { objects: [{ position: [0, 0, 0] }] },
  { objects: [{ class: 'StaticBox', lifetme: 1 }] },
  { objects: [{ class: 'StaticBox', scale: [1, 2] }] },
  { objects: [{ class: 'RigidBox', parts: [{ colour: '#ffffff' }] }] },
  { objects: [{ class: 'RigidBox', mass: 0 }] },
  { objects: [], joints: [{ type: 'ball', a: 'bob', stiffness: 1 }] },
  { objects: [], world: { gravity: -1 } },
  { objects: [], world: { gravity: '2 * g' } },
  { objects: [], variables: { g: { range: [0, 1] } } },
  { objects: [], plots: [{ x: 'time' }] },
  { objects: [], ui: 'other' },
  { objects: [], classes: { New: {} } },
  { objects: [], classes: { BouncingBox: { collisions: { StaticBox: 'bounse' } } } },
])('it refuses %j', (scene) => {
  expect(isValid(scene)).toBe(false);
});
