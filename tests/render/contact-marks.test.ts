import { Object3D, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { contactMarks } from '../../src/render/overlays/contact-marks.ts';
import { worldOf } from '../worlds.ts';

const TOWER = { class: 'RigidBox', position: [0, 1, 0], repeat: { count: [1, 3, 1], spacing: [0, 2, 0] } };

/** `look` draws a frame, and reads back the segments that would go to the screen. */
function switchOn(world, selected = null) {
  const parent = new Object3D();
  const sight = { world, selected, eye: new Vector3(0, 0, 500) };
  const overlay = contactMarks(parent, sight);
  const look = () => {
    overlay.draw(sight);
    for (const strokes of overlay.strokes) strokes.flush();
    const [, ended, arrows, ...dots] = parent.children.map(({ geometry: { attributes, instanceCount } }) =>
      Array.from({ length: instanceCount }, (_, at) => ({
        from: new Vector3().fromBufferAttribute(attributes.instanceStart, at),
        to: new Vector3().fromBufferAttribute(attributes.instanceEnd, at),
      })),
    );
    const shafts = (segments) => segments.filter((_, at) => at % 3 === 0);
    return { ended: shafts(ended), arrows: shafts(arrows), dots };
  };
  return { overlay, look };
}

test('switched on over a sleeping tower, it shows at once the weight that each level bears', async () => {
  const world = await worldOf({ objects: [TOWER] });
  world.step(120);
  const hash = world.hash();
  const { overlay, look } = switchOn(world);
  const { arrows, dots } = look();
  expect(world.hash()).toBe(hash);
  expect(dots.flat()).toHaveLength(12);
  expect(arrows.map(({ from }) => from.y)).toEqual([0, 2, 4].map((y) => expect.closeTo(y, 1)));
  // Three weights, two and one, of which two is the median.
  const shares = [3, 2, 1].map((weights) => 1 / (1 + Math.sqrt(2 / weights)));
  const lengths = arrows.map(({ from, to }) => to.y - from.y);
  expect(lengths.map((length) => length / lengths[1] / 2)).toEqual(
    shares.map((each) => expect.closeTo(each, 2)),
  );
  expect(lengths[1]).toBeGreaterThan(0);
  world.step(60);
  expect(look()).toEqual({ arrows, dots, ended: [] });
  overlay.dispose();
  expect(world.touches.areWanted).toBe(false);
});

test('a bounce turns pale, and goes after 0.6 s or on winding back', async () => {
  const world = await worldOf({ objects: [{ class: 'BouncingBox', position: [0, 6, 0] }] });
  const start = world.snapshot();
  const { overlay, look } = switchOn(world);
  const counts = () => [look().arrows.length, look().ended.length, look().dots.flat().length];
  const bounce = () => {
    while (world.objects[0].velocity.y <= 0) world.step();
  };
  bounce();
  expect(counts()).toEqual([1, 0, 4]);
  world.step(35);
  expect(counts()).toEqual([0, 1, 4]);
  world.restore(start);
  overlay.cutBack(0);
  expect(counts()).toEqual([0, 0, 0]);
  bounce();
  world.step(37);
  expect(counts()).toEqual([0, 0, 0]);
});

test("of too many pairs it marks the selected object's, and then the hardest pressed", async () => {
  const row = (z, density, count) => ({
    class: 'RigidBox',
    density,
    position: [0, 1, z],
    repeat: { count: [count, 1, 1], spacing: [3, 0, 0] },
  });
  const world = await worldOf({ objects: [row(0, 1, 20), row(9, 1000, 200)] });
  const { look } = switchOn(world, world.objects[5]);
  world.step(5);
  const { arrows, dots } = look();
  expect(arrows).toHaveLength(200);
  expect(arrows.filter(({ from }) => from.z < 4).map(({ from }) => Math.round(from.x))).toEqual([15]);
  expect(dots[0].map(({ from }) => from.z < 4)).toEqual([true, true, true, true]);
});
