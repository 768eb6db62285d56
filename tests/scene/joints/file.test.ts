import { expect, test } from 'vitest';
import { createWorld, loadScene } from '../../../src/index.ts';
import { reportOf } from '../../../src/scene/report.ts';
import { problemsOf, worldOf } from '../../worlds.ts';
import { body, endsOf, near, pairsOf, row } from './machines.ts';

test("a joint's points default to its bodies' centres of mass", async () => {
  const loaded = body('bob', [1, 2, 3], { centreOfMass: [0.1, 0, 0], rotation: [0, 0, 90] });
  const { joints } = await worldOf({
    objects: [loaded, body('top', [1, 5, 3], { centreOfMass: [0, 0.2, 0] })],
    joints: [
      { type: 'rod', a: 'bob', b: 'top' },
      { type: 'hinge', a: 'top', axis: [0, 3, 4] },
      { type: 'slider', a: 'top', b: null },
    ],
  });
  const [rod, hinge, slider] = joints.all;
  expect(endsOf(rod).flat()).toEqual([1, 2.1, 3, 1, 5.2, 3]);
  expect(rod.restLength).toBeCloseTo(3.1, 9);
  expect([hinge.pointOnB(), hinge.axis(), slider.axis()].flatMap(near)).toEqual([
    1, 5.2, 3, 0, 0.6, 0.8, 1, 0, 0,
  ]);
});

test('a whole repeat gets a joint for each copy, at points that move with the copies', async () => {
  const world = await worldOf({
    objects: [row('ball', 4, { jitter: [0, 0, 2], omit: [1] })],
    joints: [{ type: 'rod', a: 'ball', at: [0, 5.25, 0], to: [0, 9, 0], omit: [3] }],
  });
  const [first, third] = world.objects.map(({ position }) => near(position)[2]);
  expect(first).not.toBe(third);
  expect(world.joints.all.map((joint) => endsOf(joint).flat())).toEqual([
    [0, 5.25, first, 0, 9, first],
    [2, 5.25, third, 2, 9, third],
  ]);
});

test('a chain joins each copy to the next, midway, and its ends have names', async () => {
  const world = await worldOf({
    objects: [row('link', 5, { omit: [2] }), body('weight', [5, 5, 0])],
    joints: [
      { type: 'ball', a: 'link', chain: true },
      { type: 'ball', a: 'link[0]' },
      { type: 'weld', a: 'weight', b: 'link[-1]' },
      { type: 'rope', a: 'link', chain: true, at: [0.25, 5, 0], to: [0.75, 5, 0] },
    ],
  });
  expect(pairsOf(world).join(' ')).toBe('0,1 2,3 0, 4,3 0,1 2,3');
  const xs = world.joints.all.map((joint) => endsOf(joint).map(([x]) => x));
  expect(xs.join(' ')).toBe('0.5,0.5 3.5,3.5 0,0 5,5 0.25,0.75 3.25,3.75');
});

test('an object whose own name has brackets is found by it', async () => {
  const objects = [row('link', 2), body('link[0]', [0, 9, 0])];
  expect(pairsOf(await worldOf({ objects, joints: [{ type: 'ball', a: 'link[0]' }] }))).toEqual([[2, null]]);
});

const OBJECTS = [
  body('bob', [0, 1, 0]),
  row('link', 3, { omit: [1] }),
  { class: 'StaticBox', name: 'post' },
  { class: 'StaticBox', name: 'wall' },
  body('twin'),
  body('twin'),
];
const textWith = (joint, edit) =>
  `{ "objects": ${JSON.stringify(OBJECTS)},\n"joints": [{ "type": "rod", "name": "tie", "a": "bob", "to": [0, 5, 0] },\n` +
  `${JSON.stringify(joint)}],\n"edits": [${edit ? JSON.stringify({ step: 0, ...edit }) : ''}] }`;
const BALL = { type: 'ball', a: 'bob' };
const HINGE = { type: 'hinge', a: 'bob' };

test.each([
  [{ ...BALL, a: 'bobb' }, /no object is named "bobb". Did you mean "bob"/],
  [{ ...BALL, b: 'twin' }, /several entries of "objects" are named "twin"/],
  [{ ...BALL, a: 'link[3]' }, /numbered from 0 to 2/],
  [{ ...BALL, a: 'link[-4]' }, /numbered from 0 to 2/],
  [{ ...BALL, a: 'link[1]' }, /left out by its entry's "omit"/],
  [{ ...BALL, a: 'bob[1]' }, /"bob" is one object/],
  [{ ...BALL, a: 0 }, /"a" must be an object's name/],
  [{ type: 'ball' }, /has no "a"/],
  [{ a: 'bob' }, /has no "type"/],
  [{ ...BALL, type: 'hing' }, /Did you mean "hinge"/],
  [{ ...BALL, type: 'constructor' }, /there is no joint "constructor"/],
  ['ball', /must be written in \{ \}/],
  [{ ...HINGE, axis: [0, 0, 0] }, /axis needs a direction/],
  [{ ...HINGE, axis: [0, 1] }, /axis must be three numbers/],
  [{ ...HINGE, limits: [30, -30] }, /from the least to the most. Write \[-30, 30\]/],
  [{ ...HINGE, limits: 30 }, /two numbers \[least, most\]/],
  [{ ...HINGE, speed: 1, force: 1 }, /a hinge has no "force", which is for a slider/],
  [{ ...HINGE, speeed: 1 }, /Did you mean "speed"/],
  [{ ...BALL, breaksAt: -1 }, /breaksAt must be a number from 0 up/],
  [{ ...BALL, name: 4 }, /a name must be text/],
  [{ type: 'rod', a: 'bob' }, /only one end/],
  [{ ...BALL, b: 'bob' }, /joined to itself/],
  [{ ...BALL, a: 'link[2]', b: 'link[-1]' }, /joined to itself/],
  [{ ...BALL, a: 'link', b: 'link[0]' }, /joined to itself/],
  [{ ...BALL, b: 'link' }, /Name one copy, such as "link\[0\]"/],
  [{ ...BALL, a: 'post' }, /"post" is not a rigid body/],
  [{ ...BALL, a: 'post', b: 'wall' }, /neither "post" nor "wall" is a rigid body/],
  [{ ...BALL, chain: true }, /a chain needs the name of a whole "repeat"/],
  [{ ...BALL, a: 'link', b: 'bob', chain: true }, /so it has no "b"/],
  [{ ...BALL, a: 'link', chain: 'yes' }, /true or false/],
  [{ ...BALL, a: 'link', chain: true, omit: [2] }, /from 0 to 1/],
])('the joint %j is refused, with its line', async (joint, message) => {
  // A bare string has no line of its own, and goes by its list's.
  const line = typeof joint === 'string' ? 2 : 3;
  expect(await problemsOf(textWith(joint))).toEqual([
    { severity: 'error', file: 'a.json', line, message: expect.stringMatching(message) },
  ]);
});

test.each([
  [{ addJoint: { ...BALL, a: 'bobb' } }, /Did you mean "bob"/],
  [{ addJoint: { ...BALL, b: 'twin' } }, /several entries/],
  [{ addJoint: { ...BALL, a: 'link' } }, /name one copy/],
  [{ addJoint: { ...BALL, a: [0] } }, /its entry and copy/],
  [{ addJoint: { ...BALL, chain: true } }, /has no key "chain"/],
  [{ addJoint: BALL, local: 1 }, /true or false/],
  [{ changeJoint: 'ty', to: {} }, /no joint is named "ty"/],
  [{ changeJoint: [2], to: {} }, /there is no joint 2/],
  [{ changeJoint: 'tie' }, /"to" must be written in/],
  [{ changeJoint: 'tie', to: { speed: 1 } }, /a rod has no "speed"/],
  [{ changeJoint: 'tie', to: { type: 'rope' } }, /cannot change/],
  [{ changeJoint: 'tie', to: { to: null } }, /holds to the world/],
  [{ removeJoint: 0 }, /its entry such as \[2\]/],
  [{ change: 0, to: body('bob'), start: { spin: [0, 0, 0] } }, /no parameter "spin"/],
])('the edit %j is refused, with its line', async (edit, message) => {
  expect(await problemsOf(textWith(BALL, edit))).toEqual([
    { severity: 'error', file: 'a.json', line: 4, message: expect.stringMatching(message) },
  ]);
});

test('a limit on a motor that has no speed is warned of', async () => {
  expect(await problemsOf(textWith({ ...HINGE, torque: 5 }))).toMatchObject([
    { severity: 'warning', line: 3 },
  ]);
});

test('more joints than the limit are refused before any is made', async () => {
  const joints = Array.from({ length: 3 }, () => ({ type: 'ball', a: 'link' }));
  const [{ message }] = await problemsOf(JSON.stringify({ objects: [row('link', 100_000)], joints }));
  expect(message).toMatch(/300,000 joints, and the limit is 250,000/);
});

test("a setting reaches a named joint's values, and answers for its own mistakes", async () => {
  const text = textWith({ ...HINGE, name: 'axle' });
  const world = createWorld(await loadScene(text, { set: { 'joints.axle.speed': 90 } }));
  expect(world.joints.all.map(({ settings }) => settings.speed)).toEqual([undefined, 90]);
  const problemOf = async (key) => (await problemsOf(text, { set: { [key]: 1 } }))[0];
  expect(await problemOf('joints.axel.speed')).toMatchObject({
    message: expect.stringMatching(/mean "axle"/),
  });
  expect(await problemOf('joints.axle.length')).toMatchObject({
    file: '--set joints.axle.length',
    line: null,
  });
});

test('a report has the living joints, and the mass of each rigid body', async () => {
  const objects = [
    body('bob', [0, 2, 0], { lifetime: 0.1, density: 800 }),
    { class: 'StaticBox', position: [9, 1, 0] },
  ];
  const joints = [
    { type: 'rope', name: 'tie', a: 'bob', to: [0, 5, 0] },
    { type: 'hinge', a: 'bob' },
  ];
  const world = await worldOf({ objects, joints });
  expect(reportOf(world).joints).toEqual([
    { name: 'tie', type: 'rope', a: 0, b: null, force: 0, length: 3 },
    { name: null, type: 'hinge', a: 0, b: null, force: 0, angle: 0 },
  ]);
  expect(reportOf(world).objects.map(({ mass }) => mass)).toEqual([
    expect.closeTo(0.5 ** 3 * 800, 9),
    undefined,
  ]);
  world.step(10);
  expect(reportOf(world).joints).toEqual([]);
  expect(reportOf(await worldOf({ objects }))).not.toHaveProperty('joints');
});
