import { expect, test } from 'vitest';
import { BouncingBox, registerClass, StaticBox, WorldObject } from '../../src/index.ts';
import { eventsOf, worldOf } from '../worlds.ts';

const at = (...names) => names.map((name) => ({ class: name, position: [0, 5, 0] }));
const heard = (events) =>
  events.filter(({ type }) => type === 'collision').map(({ step, id, other }) => [step, id, other]);

registerClass(
  'Elder',
  class extends WorldObject {
    interestedInCollisionWith(other) {
      return other.age > 2;
    }
  },
);

test('the maggot hears of the truck once a step, and the truck of nothing', async () => {
  const classes = {
    Truck: { extends: 'StaticBox' },
    Maggot: { extends: 'StaticBox', collisions: { Truck: 'notice' } },
  };
  const world = await worldOf({ classes, objects: at('Truck', 'Maggot', 'Maggot') });
  const events = eventsOf(world);
  world.step(2);
  expect(heard(events)).toEqual([
    [1, 1, 0],
    [1, 2, 0],
    [2, 1, 0],
    [2, 2, 0],
  ]);
  expect(world.objects.map(({ noticed }) => noticed)).toEqual([0, 2, 2]);
  expect(world.pairs).toEqual({ ruledOut: 1, tested: 2, touched: 2 });
});

test('boxes heaped in one place, with no interest in each other, are never tested', async () => {
  const world = await worldOf({ objects: [{ class: 'BouncingBox', repeat: { count: [1000, 1, 1] } }] });
  world.step();
  expect(world.pairs).toEqual({ ruledOut: 499_500, tested: 0, touched: 0 });
});

test('an override that cares only about objects older than 2 s is obeyed', async () => {
  const world = await worldOf({ objects: at('Elder', 'StaticBox') });
  const events = eventsOf(world);
  world.step(122);
  expect(heard(events)).toEqual([
    [121, 0, 1],
    [122, 0, 1],
  ]);
});

test("an entry in the scene wins over the code's rule", async () => {
  const classes = { Elder: { collisions: { StaticBox: 'ignore', MovingObject: 'notice' } } };
  const world = await worldOf({ classes, objects: at('Elder', 'StaticBox', 'MovingObject') });
  const events = eventsOf(world);
  world.step(130);
  expect(heard(events).map(([, , other]) => other)).toEqual(Array(130).fill(2));
});

test("entries merge from base to subclass, and the one nearest the other's class wins", async () => {
  const classes = {
    Glass: { extends: 'StaticBox' },
    Thin: { extends: 'Glass' },
    BouncingBox: { collisions: { Glass: 'notice' } },
    Egg: { extends: 'BouncingBox', collisions: { StaticBox: 'shatter' } },
  };
  const [plain, egg, stone, thin] = (
    await worldOf({ classes, objects: at('BouncingBox', 'Egg', 'StaticBox', 'Thin') })
  ).objects;
  expect([
    plain.responseTo(stone),
    egg.responseTo(stone),
    egg.responseTo(thin),
    egg.responseTo(plain),
  ]).toEqual(['bounce', 'shatter', 'notice', 'ignore']);
});

test('die and shatter end an object, also on the ground, which makes no collision event', async () => {
  const classes = {
    Egg: { extends: 'BouncingBox', collisions: { Ground: 'shatter' } },
    Drop: { extends: 'BouncingBox', collisions: { StaticBox: 'die' } },
  };
  const world = await worldOf({
    classes,
    objects: [{ class: 'Egg', position: [9, 2, 0] }, ...at('Drop', 'StaticBox')],
  });
  const [egg, drop, stone] = world.objects;
  const events = eventsOf(world);
  world.step(60);
  expect(events.map(({ type, id }) => `${type} ${id}`)).toEqual(['collision 1', 'death 1', 'death 0']);
  expect([egg.shattered, drop.shattered, world.objects]).toEqual([true, false, [stone]]);
});

test('handlers may refuse more events, kill and create', async () => {
  registerClass(
    'Hunter',
    class extends StaticBox {
      static collisions = { Prey: 'notice' };
      handleCollisionWith(other) {
        other.die();
        this.world.create('StaticBox', { position: [50, 5, 0], scale: 2, name: 'bones' });
        return false;
      }
    },
  );
  const classes = { Prey: { extends: 'StaticBox', collisions: { Prey: 'notice' } } };
  const world = await worldOf({ classes, objects: at('Hunter', 'Prey', 'Prey') });
  const events = eventsOf(world);
  world.step();
  // The first prey hears nothing once it is killed, but the second still hears of it.
  expect(heard(events)).toEqual([
    [1, 0, 1],
    [1, 2, 1],
  ]);
  expect(world.objects.map(({ id }) => id)).toEqual([0, 2]);
  world.step();
  expect(world.objects.map(({ id, name, scale }) => [id, name, scale[1]])).toEqual([
    [0, null, 1],
    [3, 'bones', 2],
  ]);
  expect(world.objects[1].age).toBeCloseTo(1 / 60, 12);
});

test('rigid bodies move after the dead have left, and their collisions are delivered with the rest', async () => {
  const objects = [
    { class: 'StaticBox', position: [0, 5, 0], lifetime: 0 },
    { class: 'BouncingBox', position: [9, 6.9, 0] },
    { class: 'RigidBox', position: [0, 7, 0] },
    { class: 'RigidBox', position: [9, 3, 0], velocity: [0, 1, 0] },
    { class: 'StaticBox', position: [9, 5, 0] },
    { class: 'BouncingBox', position: [10.9, 5, 0] },
  ];
  const world = await worldOf({ objects });
  const events = eventsOf(world);
  world.step();
  expect(world.find(2).velocity.y).toBeCloseTo(-world.gravity * world.dt, 6);
  expect(heard(events)).toEqual([
    [1, 1, 4],
    [1, 3, 4],
    [1, 5, 4],
  ]);
});

test('a class cannot take a built-in name, or be something other than a WorldObject', () => {
  expect(() => registerClass('StaticBox', class extends BouncingBox {})).toThrow(/built in/);
  expect(() => registerClass('Thing', class {})).toThrow(/must extend WorldObject/);
  expect(() =>
    registerClass(
      'Thing',
      class extends StaticBox {
        static state = ['recipe'];
      },
    ),
  ).toThrow(/engine uses/);
});

test.each(['BouncingBox', 'RigidBox'])(
  'a heap of %ses that all care about each other is refused, with the likely cause',
  async (name) => {
    const classes = { BouncingBox: { collisions: { BouncingBox: 'bounce' } } };
    const world = await worldOf({
      classes,
      objects: [{ class: name, position: [0, 9, 0], repeat: { count: [100, 1, 100] } }],
    });
    expect(() => world.step()).toThrow(/more than 1,000,000 pairs.*"spacing"/);
  },
);
