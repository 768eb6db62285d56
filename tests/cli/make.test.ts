import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { facetworld, folderWith } from '../command.ts';

test('a name gives the file that is shipped, which passes a strict check', async () => {
  const folder = folderWith();
  const { status, stdout, stderr } = await facetworld(['make', 'Snub', 'cube', '-o', 'a.f3d'], folder);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('a.f3d: 24 vertices, 60 edges, 38 faces');
  expect(readFileSync(join(folder, 'a.f3d'), 'utf8')).toBe(readFileSync('polyhedra/snub-cube.f3d', 'utf8'));
  expect((await facetworld(['check', '--strict', 'a.f3d'], folder)).status).toBe(0);
});

test('--from is the seed', async () => {
  const folder = folderWith({ 'wedge.f3d': readFileSync('polyhedra/wedge.f3d') });
  expect((await facetworld(['make', 't', '--from', 'wedge.f3d', '-o', 'a.off'], folder)).status).toBe(0);
  const [report] = JSON.parse((await facetworld(['check', '--json', 'a.off'], folder)).stdout);
  expect(report).toMatchObject({ vertices: 18, edges: 27, faces: 11, convex: true, problems: [] });
});

test('--list prints the names', async () => {
  expect((await facetworld(['make', '--list'])).stdout).toMatch(/^J27 +Johnson +Triangular orthobicupola$/im);
});

test.each([
  [['dodecahedorn', '-o', 'a.f3d'], 1, 'Did you mean "dodecahedron"?'],
  [['wwwwwwwI', '-o', 'a.f3d'], 1, 'the limit is 500,000'],
  [['cube', '-o', 'a.png'], 2, 'ending in one of .f3d'],
  [['-o', 'a.f3d'], 2, 'give a name or a recipe'],
])('make %j is refused, and writes nothing', async (args, status, message) => {
  const folder = folderWith();
  expect(await facetworld(['make', ...args], folder)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});
