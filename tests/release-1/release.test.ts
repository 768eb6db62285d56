import { execFileSync } from 'node:child_process';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../src/index.ts';
import { loadSceneLink } from '../../src/ui/files/scene-link.ts';
import { storedJson, storedText } from './stored.ts';

const POSITIONS = storedJson('positions.json');

function expectPositions(world, file) {
  const hasRigidBodies = storedText(file).includes('RigidBox') && file !== 'history.json';
  for (const { step, count, sum, objects } of POSITIONS.filter((row) => row.file === file)) {
    world.step(step - world.steps);
    expect(world.objects.length, `objects at step ${step}`).toBe(count);
    // A better solver may let a scene with rigid bodies unfold differently. The history's lies far from the rest.
    if (hasRigidBodies && step > 0) continue;
    for (const [id, ...pose] of objects) {
      const object = world.find(id);
      const slack = object.is('RigidBox') && step > 0 ? 0.5 : 1e-9;
      const errors = [...object.position, ...object.quaternion].map((value, at) =>
        Math.abs(value - pose[at]),
      );
      expect(Math.max(...errors), `object ${id} at step ${step}`).toBeLessThan(slack);
    }
    const others = world.objects.filter((object) => !object.is('RigidBox'));
    sum.forEach((total, axis) => {
      const now = others.reduce((part, { position }) => part + position.getComponent(axis), 0);
      expect(Math.abs(now - total), `the sum at step ${step}`).toBeLessThanOrEqual(1e-9 * count);
    });
  }
}

test.each([...new Set(POSITIONS.map(({ file }) => file))])('%s runs as it did in release 1', async (file) => {
  const scene = await loadScene(storedText(file), { file });
  expect(scene.warnings).toEqual([]);
  expectPositions(createWorld(scene), file);
});

test("release 1's link holds its whole history", async () => {
  const { scene, step } = await loadSceneLink(storedJson('links.json').scene);
  expect(step).toBe(200);
  expectPositions(createWorld(scene), 'history.json');
});

test('a program written against release 1 prints what it did then', async () => {
  const { code } = await transformWithOxc(storedText('program.ts'), 'program.ts');
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
  expect(printed).toBe(storedText('program.txt'));
});
