import { expect, test } from 'vitest';
import { loadScene } from '../../../src/index.ts';
import { csvOf, MOST_READINGS } from '../../../src/ui/insight/motion-log.ts';
import { Subjects } from '../../../src/ui/insight/subjects.ts';
import { Session } from '../../../src/ui/session/session.ts';
import { worldOf } from '../../worlds.ts';

const box = (name, more) => ({ class: 'BouncingBox', name, position: [0, 5, 0], ...more });
const names = ({ logs }) => logs.map(({ name }) => name);

function watch(world, steps, selected = null, subjects = new Subjects()) {
  for (let step = 0; step < steps; step++) {
    world.step();
    subjects.record(world, selected?.alive ? selected : null);
  }
  return subjects;
}

test('the plot has the plotted objects and the selected one, and drops that with the selection', async () => {
  const world = await worldOf({
    objects: [box('a', { plotted: true }), box('b'), box('=c', { plotted: true }), box('d')],
  });
  const subjects = watch(world, 2, world.find(1));
  expect(names(subjects)).toEqual(['a', 'b', '=c']);
  expect(
    csvOf(subjects.logs)
      .trim()
      .split('\n')
      .map((row) => row.split(',').at(-1)),
  ).toEqual(['object', 'a', 'a', 'b', 'b', "'=c", "'=c"]);
  subjects.keepOnly(null);
  expect(names(subjects)).toEqual(['a', '=c']);
});

test('a life stays in the plot once it is over, and goes when time is wound to before it', async () => {
  const world = await worldOf({ objects: [box('brief', { plotted: true, lifetime: 0.5 })] });
  const subjects = watch(world, 60);
  expect(subjects.logs[0].readings).toHaveLength(30);
  subjects.cutBack(0);
  expect(subjects.logs).toEqual([]);
});

test('a stream of plotted objects never fills more than six places, and the living come first', async () => {
  const classes = { BouncingBox: { plotted: true, lifetime: 0.25 } };
  const world = await worldOf({ classes, objects: [{ class: 'Emitter', rate: 10, position: [0, 9, 0] }] });
  const subjects = watch(world, 200);
  const living = world.objects.slice(1).map(({ id }) => `BouncingBox ${id}`);
  expect(subjects.logs).toHaveLength(6);
  expect(names(subjects).slice(-living.length)).toEqual(living);
});

test('the curves come back when the clock does, also of an object that was born or pinned later', async () => {
  const session = new Session(
    await loadScene(JSON.stringify({ objects: [box('a', { plotted: true }), box('b')] })),
  );
  const subjects = new Subjects();
  const record = () => subjects.record(session.world, null);
  for (const news of ['step', 'jump']) session.on(news, record);
  const windTo = (step) => {
    session.seek(step);
    while (session.seeking !== null) session.step();
  };
  const play = (steps) => Array.from({ length: steps }, () => session.step());
  play(100);
  session.edit({ change: 1, to: box('b', { plotted: true }) });
  session.edit({ add: box('c', { plotted: true }) });
  record();
  play(MOST_READINGS + 200);
  const before = csvOf(subjects.logs);
  windTo(0);
  expect(subjects.logs.map(({ name, readings }) => [name, readings.length])).toEqual([['a', 1]]);
  windTo(720);
  expect(subjects.logs.map(({ readings }) => readings.length)).toEqual([721, 621, 621]);
  windTo(MOST_READINGS + 300);
  expect(csvOf(subjects.logs)).toBe(before);
});
