import { expect, test } from 'vitest';
import { plotting } from './plotting.ts';

const box = (name, more) => ({ class: 'BouncingBox', name, position: [0, 5, 0], ...more });

test('the plot has the plotted objects and the selected one, and drops that with the selection', async () => {
  const { session, play, names, csv } = await plotting({
    objects: [box('a', { plotted: true }), box('b'), box('=c', { plotted: true }), box('d')],
  });
  play(1);
  session.select(session.world.find(1));
  expect(names()).toEqual(['a', 'b', '=c']);
  expect(csv().map((row) => row.split(',').at(-1))).toEqual(['object', 'a', 'a', 'b', 'b', "'=c", "'=c"]);
  session.select(null);
  expect(names()).toEqual(['a', '=c']);
});

test('a life stays in the plot once it is over, also if that was before the plot’s code came', async () => {
  const { curves } = await plotting({ objects: [box('brief', { plotted: true, lifetime: 0.5 })] }, 60);
  expect(curves()[0]).toHaveLength(31);
});

test('a life goes from the plot when the history is changed before it', async () => {
  const edits = [{ step: 10, add: box('thrown', { plotted: true, lifetime: 0.5 }), keep: false }];
  const { session, play, windTo, names } = await plotting({ objects: [], edits });
  play(60);
  expect(names()).toEqual(['thrown']);
  windTo(0);
  session.edit({ set: ['world', 'gravity'], value: 1 });
  play(60);
  expect(names()).toEqual([]);
});

test('a stream of plotted objects never fills more than six places, and the living come first', async () => {
  const classes = { BouncingBox: { plotted: true, lifetime: 0.25 } };
  const objects = [{ class: 'Emitter', rate: 10, position: [0, 9, 0] }];
  const { session, recorder, play, names } = await plotting({ classes, objects });
  play(200);
  const living = session.world.objects.slice(1).map(({ id }) => `BouncingBox ${id}`);
  expect(names()).toHaveLength(6);
  expect(names().slice(-living.length)).toEqual(living);
  expect(recorder.firstUnread).toBeNull();
});

test('the curves come back when the clock does, also of an object that was born or pinned later', async () => {
  const { session, play, windTo, names, curves, csv } = await plotting({
    objects: [box('a', { plotted: true }), box('b')],
  });
  play(100);
  session.edit({ change: 1, to: box('b', { plotted: true }) });
  session.edit({ add: box('c', { plotted: true }) });
  play(200);
  const before = csv();
  windTo(0);
  expect([names(), curves()[0].length]).toEqual([['a'], 1]);
  windTo(220);
  expect(curves().map(({ length }) => length)).toEqual([221, 221, 121]);
  windTo(300);
  expect(csv()).toEqual(before);
});
