import { expect, test } from 'vitest';
import { facetworld, folderWith } from '../../command.ts';

test('run lists the joints, with --set applied to a named one', async () => {
  const folder = folderWith({
    'a.json': {
      objects: [{ class: 'RigidBox', name: 'wheel', mass: 2, position: [0, 5, 0] }],
      joints: [{ type: 'hinge', name: 'axle', a: 'wheel' }],
    },
  });
  const run = (...more) =>
    facetworld(['run', 'a.json', '--seconds', '2', '--set', 'joints.axle.speed=45', ...more], folder);
  const { objects, joints } = JSON.parse((await run('--json')).stdout);
  expect(objects[0].mass).toBe(2);
  // It bears the wheel's weight.
  const force = expect.closeTo(2 * 9.81, 1);
  expect(joints).toEqual([
    { name: 'axle', type: 'hinge', a: 0, b: null, force, angle: expect.closeTo(90, 0) },
  ]);
  expect((await run()).stdout).toMatch(
    /1 object alive, 1 joint whole[^]*hinge +axle +0, world +19\.6\d* +(89|90)[.\d]*°/,
  );
});
