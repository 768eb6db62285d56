import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../src/index.ts';
import { problemsOf } from '../worlds.ts';

const PAGE = `<HTML><TITLE>Boxes &amp; more</TITLE>
<APPLET CODE=BouncingBoxApplet.class CODEBASE="classes/" WIDTH=400>
<!-- <param name=BouncingBoxWorld_gravity value=99> -->
<PARAM NAME=staticbox_OURLIFETIME VALUE=7>
<param value='0.5' name="BouncingBox_ourBounciness"/>
<param name=StaticBox_scaley value=2/>
<param name=StaticBox_ourDefaultPolyhedron value="shelf.f3d">
<param name=BouncingBox_ourDefaultPolyhedron value="models/gem.f3d">
<param name=StaticBox_scale value=3>
</APPLET></HTML>`;

test('an applet page opens as the classic scene with its values', async () => {
  const readFile = (path) =>
    path === 'classes/shelf.f3d' ? readFileSync('polyhedra/tetrahedron.f3d') : undefined;
  const scene = await loadScene(PAGE, { file: 'page.HTM', readFile });
  const world = createWorld(scene);
  const [shelf, ...boxes] = world.objects;
  expect([scene.title, world.gravity, scene.data.camera.position]).toEqual([
    'Boxes & more',
    9.81,
    [44, 18, 44],
  ]);
  expect(shelf).toMatchObject({ lifetime: 7, scale: [12, 2, 12], position: { x: 0, y: 10, z: 0 } });
  expect(shelf.polyhedron.faces).toHaveLength(4);
  expect(boxes.map(({ position }) => [position.x, position.z])).toEqual(
    [-10, 0, 10].flatMap((z) => [-10, 0, 10].map((x) => [x, z])),
  );
  for (const { bounciness, spin, position } of boxes) {
    expect([bounciness, spin.y, position.y >= 15 && position.y <= 45]).toEqual([0.5, 180, true]);
  }
  expect(scene.warnings.map(({ line, message }) => [line, message])).toEqual([
    [8, expect.stringContaining("the library's gem.f3d stands in")],
    [9, expect.stringContaining('no parameter "StaticBox_scale"')],
  ]);
});

test.each([
  'BouncingBoxWorld_gravity=1.5',
  '\uFEFFMy settings\r\n\r\n[applet]\r\n# note\r\n  bouncingboxworld_GRAVITY = "1.5"  # Moon\r\n',
  'BouncingBoxWorld_gravity: 1.5f;',
  'BouncingBoxWorld_gravity\t1.5',
  'BouncingBoxWorld_gravity;1,5',
  '"BouncingBoxWorld_gravity","1.5"',
])('%j sets gravity to 1.5', async (text) => {
  expect(createWorld(await loadScene(text, { file: 'a.txt' })).gravity).toBe(1.5);
});

test.each([
  ['\nStaticBox_ourLifeTime=soon', 'must be a number'],
  ['\nStaticBox_ourLifeTime=', 'must be a number'],
  ['\nStaticBox_ourLifeTime=1,500', 'could mean 1500 or 1.500'],
  ['\nStaticBox_ourLifeTime=-1', 'from 0 up'],
  ['\nStaticBox_scalex=0\nStaticBox_scaley=1', 'above 0'],
  ['\nDear reader, this is a letter.', 'no settings'],
  ['<applet code=A.class>\n<param name=StaticBox_scalex>', 'needs a name and a value'],
])('%j is refused on line 2', async (text, message) => {
  expect((await problemsOf(text, { file: 'a.txt' }))[0]).toMatchObject({
    severity: 'error',
    line: 2,
    message: expect.stringContaining(message),
  });
});
