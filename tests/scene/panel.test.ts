import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../src/index.ts';
import { peaksOf, problemsOf, worldOf } from '../worlds.ts';

test('with no browser a panel is a slab, which moves, dies, and can be bounced off', async () => {
  const world = await worldOf({
    classes: { BouncingBox: { collisions: { Panel: 'bounce' } } },
    objects: [
      {
        class: 'Panel',
        applet: 'fifteen',
        width: 8,
        position: [0, 5, 0],
        rotation: [-90, 0, 0],
        spin: [0, 10, 0],
        lifetime: 4,
      },
      { class: 'BouncingBox', position: [3, 10, 0] },
    ],
  });
  const [panel, box] = world.objects;
  expect(panel.pictureSize[0]).toBe(8);
  expect(peaksOf(world, box, 241)).toEqual([expect.closeTo(10, 6), expect.closeTo(10, 6)]);
  expect(panel.alive).toBe(false);
});

test('an unknown applet is refused with the nearest name', async () => {
  const [problem] = await problemsOf('{ "objects": [\n{ "class": "Panel", "applet": "fiften" }] }');
  expect(problem).toMatchObject({ line: 2, message: expect.stringContaining('Did you mean "fifteen"?') });
});

test("a page whose code names a game opens that game, with the page's parameters", async () => {
  const page = '<applet code="games.TICTACTOE.class"><param name=opponent value=perfect></applet>';
  const { objects } = createWorld(await loadScene(page, { file: 'a.html' }));
  expect(objects).toMatchObject([{ applet: 'tic-tac-toe', params: { opponent: 'perfect' } }]);
});
