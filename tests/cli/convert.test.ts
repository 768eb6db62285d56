import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { facetworld, folderWith } from '../command.ts';
import { box, moved, offText } from '../polyhedron/solids.ts';

const BOX = offText(box(2, 3, 5));

test('convert repairs a solid into a file that check reports on and a scene can use', async () => {
  const scene = { objects: [{ class: 'StaticBox', polyhedron: 'b.stl' }] };
  const folder = folderWith({ 'a.off': BOX, 'scene.json': scene });
  const flags = '--size 10 --centre --up z --hull --merge --weld --orient --binary'.split(' ');
  expect(await facetworld(['convert', 'a.off', 'b.stl', ...flags], folder)).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(readFileSync(join(folder, 'b.stl'))).toHaveLength(84 + 12 * 50);
  const [solid, checked] = JSON.parse(
    (await facetworld(['check', 'b.stl', 'scene.json', '--json'], folder)).stdout,
  );
  expect(solid).toMatchObject({
    volume: 240,
    centreOfMass: [0, 0, 0],
    faceKinds: [{ name: 'rectangle', corners: 4, count: 6 }],
    restingFaces: [0, 1, 2, 3, 4, 5],
  });
  expect(checked).toMatchObject({ ok: true, problems: [] });
});

test('glTF of a far-off solid comes with a warning of lost digits', async () => {
  const folder = folderWith({ 'a.off': offText(moved(box(2, 3, 5), ([x, y, z]) => [x + 5e6 + 0.1, y, z])) });
  expect((await facetworld(['convert', 'a.off', 'a.glb'], folder)).stderr).toContain('--centre');
  expect(readFileSync(join(folder, 'a.glb'), 'latin1')).toMatch(/^glTF/);
});

test.each([
  ['bad.off old.obj', 1, 'bad.off:1'],
  ['a.off folder.obj', 1, 'it is a folder'],
  ['a.off no/b.obj', 1, 'its folder does not exist'],
  ['a.off b.step', 2, '.f3d, .off'],
  ['a.off old.obj --binary', 2, '.stl, .ply'],
  ['a.off old.obj --size 0', 2, '--size must be'],
  ['a.off old.obj --up x', 2, 'y or z'],
])('convert %s fails, and leaves the folder as it was', async (args, status, message) => {
  const folder = folderWith({ 'a.off': BOX, 'bad.off': 'OFF', 'old.obj': 'old', 'folder.obj/a': '' });
  expect(await facetworld(['convert', ...args.split(' ')], folder)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder).sort()).toEqual(['a.off', 'bad.off', 'folder.obj', 'old.obj']);
  expect(readFileSync(join(folder, 'old.obj'), 'utf8')).toBe('old');
});
