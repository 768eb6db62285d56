import { expect, test } from 'vitest';
import Threads from '../../../src/games/threads/applet.ts';
import { History, HISTORY_MS } from '../../../src/games/threads/rules/history.ts';
import { runApplet } from '../../applet/harness.ts';

function start() {
  const demo = runApplet(Threads, { size: [480, 520] });
  const histories = demo.applet.threads.map(({ history }) => history);
  return {
    ...demo,
    histories,
    updateCounts: () => histories.map(({ updates }) => updates.length),
    positions: () => [...demo.applet.rollers.sprites].map(({ x }) => x),
  };
}

test('each sprite takes one step in each period of its own loop', () => {
  const demo = start();
  const before = demo.positions();
  demo.clock.advance(1000);
  const distances = demo.positions().map((x, row) => x - before[row]);
  expect(demo.readouts()).toEqual(['100 ms', '250 ms', '500 ms', '1000 ms']);
  expect(distances.map((distance) => distance / distances[3])).toEqual([10, 4, 2, 1]);
});

test('stopping one loop leaves a gap in its lane, and the others run on', () => {
  const demo = start();
  demo.clock.advance(500);
  demo.click('Stop Square');
  demo.clock.advance(1000);
  demo.click('Start Square');
  demo.clock.advance(500);
  expect(demo.updateCounts()).toEqual([20, 4, 4, 2]);
  expect(demo.histories[1]).toEqual({
    updates: [250, 500, 1750, 2000],
    runs: [
      { from: 0, to: 500 },
      { from: 1500, to: Infinity },
    ],
  });
});

test('a period changes for its own loop only, and not past the ends of the range', () => {
  const demo = start();
  for (let press = 0; press < 3; press++) {
    demo.click('Triangle: shorter period');
    demo.click('Hexagon: longer period');
  }
  demo.clock.advance(2000);
  expect(demo.readouts()).toEqual(['50 ms', '250 ms', '500 ms', '2000 ms']);
  expect(demo.updateCounts()).toEqual([40, 8, 4, 1]);
});

test('with every loop stopped it neither runs a timer nor repaints', () => {
  const demo = start();
  demo.click('Stop all');
  demo.runner.paint(new Proxy({}, { get: () => () => ({ width: 0 }) }));
  expect(demo.clock.timers.size).toBe(0);
  expect(demo.runner.needsPaint).toBe(false);
  demo.click('Start all');
  demo.clock.advance(1000);
  expect(demo.updateCounts()).toEqual([10, 4, 2, 1]);
});

test('a sprite turns round at the end of its track', () => {
  const demo = start();
  const visited = Array.from({ length: 200 }, () => {
    demo.clock.advance(100);
    return demo.positions()[0];
  });
  expect(Math.min(...visited)).toBeGreaterThan(0);
  expect(Math.max(...visited)).toBeLessThan(300);
});

test('a history forgets what has left its lane', () => {
  const history = new History();
  history.started(0);
  history.updated(100);
  history.stopped(150);
  history.started(200 + HISTORY_MS);
  expect(history).toEqual({ updates: [], runs: [{ from: 200 + HISTORY_MS, to: Infinity }] });
});
