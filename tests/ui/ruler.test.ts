import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { jointPins, pinsOf, placeOf, surfacePin } from '../../src/ui/ruler/pins.ts';
import { readingOf } from '../../src/ui/ruler/reading.ts';
import { worldOf } from '../worlds.ts';

const placeIn = (world, pin) =>
  placeOf(pin.spotIn(world))
    .toArray()
    .map((value) => Number(value.toFixed(6)) + 0);
const placesNamed = (world, name) =>
  [...pinsOf(world.objects[0])].filter((pin) => pin.name === name).map((pin) => placeIn(world, pin));

test('a reading is the length and the angle to the level, whichever way the span points', () => {
  const angles = [fc.integer({ min: -90, max: 90 }), fc.integer({ min: 0, max: 359 })];
  const check = (slope, heading) => {
    const span = new Vector3().setFromSphericalCoords(2.5, ((90 - slope) * Math.PI) / 180, heading);
    expect(readingOf(span)).toEqual([`2.500 m · ${Math.abs(slope)}.0°`]);
  };
  fc.assert(fc.property(...angles, check), { seed: 1 });
  expect(readingOf(new Vector3(0.0012, 0, 0))).toEqual(['1.200 mm · 0.0°']);
  expect(readingOf(new Vector3(0, 12345.6, 0))).toEqual(['12345.6 m · 90.0°']);
  expect(readingOf(new Vector3())).toEqual(['0 m']);
});

test('a flat view also says what is seen, where a span has depth', () => {
  const [ahead, down] = [new Vector3(0, 0, -1), new Vector3(0, -1, 0)];
  expect(readingOf(new Vector3(4, 3, 0), ahead)).toEqual(['5.000 m · 36.9°']);
  expect(readingOf(new Vector3(4, 3, 12), ahead)).toEqual(['13.00 m · 13.3°', 'Seen flat: 5.000 m · 36.9°']);
  expect(readingOf(new Vector3(4, 3, 0), down)).toEqual(['5.000 m · 36.9°', 'Seen flat: 4.000 m']);
});

test('a turned wheel has its three centres, and a loaded one its centre of mass', async () => {
  const wheel = { class: 'RigidBox', shape: 'cylinder', scale: [1, 0.25, 1], rotation: [90, 0, 0] };
  const world = await worldOf({ objects: [{ ...wheel, position: [0, 2, 0], centreOfMass: [0.5, 0, 0] }] });
  expect(placesNamed(world, 'Centre')).toEqual([
    [0, 2, 0],
    [0, 2, -0.25],
    [0, 2, 0.25],
  ]);
  expect(placesNamed(world, 'Centre of mass')).toEqual([[0.5, 2, 0]]);
});

test('pins find their points in a run whose body has another size, and none where it is gone', async () => {
  const sceneWith = (scale) => ({
    objects: [{ class: 'RigidBox', name: 'box', position: [0, 5, 0], scale }],
    joints: [{ type: 'rod', a: 'box', at: [0, 5 + scale, 0], to: [0, 9, 0] }],
  });
  const [small, large, empty] = await Promise.all(
    [sceneWith(1), sceneWith(2), { objects: [] }].map((scene) => worldOf(scene)),
  );
  const [box] = small.objects;
  const corner = [...pinsOf(box)].find((pin) => String(placeIn(small, pin)) === '1,6,1');
  const pins = [corner, surfacePin(box, new Vector3(0.5, 5, 1)), ...jointPins(small.joints.all[0])];
  expect(pins.map((pin) => placeIn(large, pin))).toEqual([
    [2, 7, 2],
    [1, 5, 2],
    [0, 7, 0],
    [0, 9, 0],
  ]);
  expect(pins.map((pin) => pin.spotIn(empty))).toEqual([null, null, null, null]);
});
