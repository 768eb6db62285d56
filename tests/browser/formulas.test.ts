import { expect, test } from 'vitest';
import { cameraAtRest, nextFrames, openScene, pixelOf, usePages } from './page.ts';

const open = usePages();
const LABEL = '<b>Reach</b>';
const SCENE = {
  variables: { r: { value: 2, range: [0, 4], unit: 'm', label: LABEL } },
  objects: [{ class: 'StaticBox', name: 'post', position: ['=r - 4', 1, 0] }],
  camera: { position: [0, 3, 14], target: [0, 1, 0] },
};

test('formulas are typed, made into variables and slid, and nothing replaces one unasked', async () => {
  const { page } = await openScene(open, SCENE, {
    viewport: { width: 900, height: 520 },
    reducedMotion: 'reduce',
  });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const box = (name) => page.getByRole('textbox', { name }).first();
  const built = () => page.evaluate(() => window.facetworld.internals.session.builtScene.data);
  const enter = async (name, text) => {
    await box(name).fill(text);
    await box(name).press('Enter');
  };

  await enter('gravity', '=3 * rr');
  expect(await page.locator('.tweak-fault:visible').textContent()).toContain('"rr"');
  expect(await built()).toMatchObject(SCENE);
  await nextFrames(page);
  await enter('gravity', '=3 * r');
  await expect.poll(() => box('gravity').inputValue()).toBe('6');
  await button('Moon').click();
  await button('Keep it').click();
  expect((await built()).world).toEqual({ gravity: '=3 * r' });

  const slider = page.getByRole('slider', { name: LABEL });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => box('gravity').inputValue()).toBe('12');
  expect(await slider.evaluate((input) => input === document.activeElement)).toBe(true);
  await page.keyboard.press('Control+z');
  await expect.poll(() => slider.inputValue()).toBe('2');

  await page.keyboard.press('n');
  await page.locator('.viewport:not(.waiting)').waitFor();
  await cameraAtRest(page);
  const drag = async (from, to) => {
    await page.mouse.move(...(await pixelOf(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, to)));
    await page.mouse.up();
  };
  const place = async () => (await built()).objects[0].position;
  await drag([-0.7, 1, 0], [0.3, 1, 0]);
  await button('Keep it').click();
  expect(await place()).toEqual(['=r - 4', 1, 0]);
  await drag([-2, 2.3, 0], [-2, 3.3, 0]);
  await expect.poll(place).toEqual(['=r - 4', expect.closeTo(2, 1), 0]);

  await button('Place and motion').click();
  await enter('position x', '=r-4');
  expect((await place())[0]).toBe('=r-4');
  await enter('position x', '=r - 4');
  await enter('position y', '1');
  await box('position z').focus();
  await button('Make position z a variable').click();
  await expect.poll(place).toEqual(['=r - 4', 1, '=positionZ']);
  expect((await built()).variables.positionZ).toEqual({
    value: 0,
    range: [-50, 50],
    unit: 'm',
    label: 'post position z',
  });
  await page.keyboard.press('Control+z');
  expect(await built()).toMatchObject(SCENE);
  expect(Object.keys((await built()).variables)).toEqual(['r']);

  await nextFrames(page);
  await drag([-0.7, 1, 0], [0.3, 1, 0]);
  await button('Replace').click();
  await expect.poll(place).toEqual([expect.closeTo(-1, 1), 1, 0]);
});
