import { expect, test } from 'vitest';
import {
  cameraAtRest,
  clearPicture,
  findPixels,
  nextFrames,
  openScene,
  pixelOf,
  SHARP,
  step,
  usePages,
} from './page.ts';
import { named, openPanels } from './panels.ts';

const open = usePages();
const SCENE = {
  objects: [
    { class: 'StaticBox', name: 'left', position: [-4, 1, 0] },
    { class: 'StaticBox', name: 'middle', position: [0, 1, -6] },
  ],
  camera: { position: [0, 8, 14], target: [0, 0, 0] },
};

async function openBoxes(options) {
  const { page } = await openScene(open, SCENE, {
    viewport: { width: 560, height: 480 },
    reducedMotion: 'reduce',
    ...options,
  });
  await clearPicture(page);
  return page;
}

const selectedName = (page) => page.evaluate(() => window.facetworld.internals.session.selected?.name);
const entries = (page) => page.evaluate(() => window.facetworld.internals.session.builtScene.data.objects);
const click = async (page, point) => page.mouse.click(...(await pixelOf(page, point)));

async function handlesShown(page) {
  await page.locator('.viewport:not(.waiting)').waitFor();
  await cameraAtRest(page);
}

test('a click or a key selects and outlines an object, and the ground or Esc deselects it', async () => {
  const page = await openBoxes(SHARP);
  const white = async () => (await findPixels(page, (...channels) => Math.min(...channels) === 255)).count;
  const before = await white();
  await click(page, [-4, 1, 1]);
  await handlesShown(page);
  expect(await selectedName(page)).toBe('left');
  expect(await white()).toBeGreaterThan(before + 100);
  await page.keyboard.press('n');
  expect(await selectedName(page)).toBe('middle');
  await page.keyboard.press('Escape');
  await named(page, 'Duplicate').waitFor({ state: 'hidden' });
  await page.keyboard.press('Shift+N');
  expect(await selectedName(page)).toBe('middle');
  await cameraAtRest(page);
  await click(page, [4, 0, -3]);
  expect(await selectedName(page)).toBeUndefined();
});

test('a drag of the gizmo holds the world and the camera still, and is one step to undo', async () => {
  const page = await openBoxes();
  const state = () =>
    page.evaluate(() => {
      const { player, view } = window.facetworld.internals;
      return [player.paused, Math.round(view.rig.eye.position.x * 100)];
    });
  await page.keyboard.press('Shift+N');
  await handlesShown(page);
  await page.keyboard.press('Space');
  await page.mouse.move(...(await pixelOf(page, [2, 1, -6])));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [5, 1, -6])), { steps: 3 });
  expect(await state()).toEqual([true, 0]);
  await page.mouse.up();
  expect(await state()).toEqual([false, 0]);
  expect((await entries(page))[1]).toEqual({ ...SCENE.objects[1], position: [expect.closeTo(3, 1), 1, -6] });
  await named(page, 'Undo').click();
  await expect.poll(() => entries(page)).toEqual(SCENE.objects);
});

test('the gizmo turns and resizes an object', async () => {
  const page = await openBoxes();
  const dragWith = async (tool, from, to) => {
    await named(page, tool).click();
    await handlesShown(page);
    await page.mouse.move(...(await pixelOf(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, to)));
    await page.mouse.up();
    return (await entries(page))[1];
  };
  await page.keyboard.press('Shift+N');
  expect((await dragWith('Resize', [2, 1, -6], [4, 1, -6])).scale).toEqual([expect.closeTo(2, 1), 1, 1]);
  // The level ring, which is about 3 m from the middle at this distance.
  const { rotation } = await dragWith('Turn', [1.7, 1, -3.6], [2.7, 1, -3.6]);
  expect(rotation.map(Math.sign)).toEqual([0, 1, 0]);
});

test('an added object stands in view, its duplicate stands clear of it, and Delete removes that', async () => {
  const page = await openBoxes();
  await named(page, 'Add').click();
  await named(page, 'StaticBox').click();
  await named(page, 'Duplicate').click();
  const [, , added, copy] = await entries(page);
  expect(added).toEqual({ class: 'StaticBox', position: [0, 1, expect.closeTo(1.5, 0)] });
  expect(copy.position).toEqual([2.2, 1, added.position[2]]);
  await page.keyboard.press('Delete');
  expect(await entries(page)).toEqual([...SCENE.objects, added]);
});

test('a thrown object lands where the camera looks, and is no part of the scene', async () => {
  const page = await openBoxes();
  await named(page, 'Throw').click();
  await step(page, 59);
  const position = await page.evaluate(() => window.facetworld.world.objects[2].position.toArray());
  expect(Math.hypot(...position)).toBeLessThan(1);
  expect(await entries(page)).toEqual(SCENE.objects);
});

test('Shift+click selects a panel, and no key moves the camera while it is played', async () => {
  const { page } = await openPanels(open, [{ applet: 'lifecycle', name: 'screen' }], {
    reducedMotion: 'reduce',
  });
  await page.keyboard.down('Shift');
  await click(page, [-1, -1, 0]);
  await page.keyboard.up('Shift');
  expect([await selectedName(page), await page.locator('.back-button').isVisible()]).toEqual([
    'screen',
    false,
  ]);
  await page.getByRole('button', { name: /^Play ./ }).press('Enter');
  await page.keyboard.down('a');
  await nextFrames(page);
  await page.keyboard.press('Escape');
  await nextFrames(page);
  expect(await page.evaluate(() => window.facetworld.internals.view.rig.eye.position.x)).toBeCloseTo(0, 6);
});
