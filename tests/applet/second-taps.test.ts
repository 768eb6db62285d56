import { expect, test } from 'vitest';
import { Applet } from '../../src/applet/applet.ts';
import { fillText } from '../../src/applet/look.ts';
import { button } from '../../src/applet/widgets.ts';
import { runApplet } from './harness.ts';

/** "Next" gives way to "Bid" on the same spot, and to "Far" elsewhere. */
class Pages extends Applet {
  page = 'first';
  log = [];
  widgets() {
    const logging = (name, box) => button(name, box, () => this.log.push(name));
    const pages = {
      first: [button('Next', [0, 0, 100, 50], () => (this.page = this.nextPage ?? 'second'))],
      blank: [],
      second: [logging('Bid', [0, 0, 100, 50]), logging('Far', [200, 0, 100, 50])],
    };
    return [...pages[this.page], logging('Key', [0, 200, 20, 20])];
  }
}

function tapsAfterNext(steps, nextPage) {
  const { applet, runner, click, clock } = runApplet(Pages);
  applet.nextPage = nextPage;
  click('Next');
  for (const step of steps) {
    if (typeof step === 'number') clock.advance(step);
    else if (step === 'appear') runner.guard(() => (applet.page = 'second'));
    else click(step);
  }
  return applet.log;
}

test.each(
  [
    ['a double click does not reach what the first click brought', [150, 'Bid'], []],
    ['a moment later it does', [500, 'Bid'], ['Bid']],
    ['tapping on is ignored', [300, 'Bid', 300, 'Bid', 300, 'Bid', 300, 'Bid'], []],
    ['but not for ever', Array.from({ length: 10 }, () => [300, 'Bid']).flat(), ['Bid']],
    ['what appeared elsewhere counts at once', ['Far', 'Bid'], ['Far', 'Bid']],
    ['quick taps on what was there all count', ['Key', 'Key', 'Key'], ['Key', 'Key', 'Key']],
    ['what comes a little later is shielded from then', [600, 'appear', 400, 'Bid'], [], 'blank'],
    ['what comes when the finger has long gone is not', [2000, 'appear', 'Bid'], ['Bid'], 'blank'],
  ].map(([name, steps, log, nextPage]) => ({ name, steps, log, nextPage })),
)('$name', ({ steps, log, nextPage }) => {
  expect(tapsAfterNext(steps, nextPage)).toEqual(log);
});

test('a small button takes presses a fingertip across, unless the applet listens for presses itself', () => {
  class Drawing extends Pages {
    pointerDown() {}
  }
  const logs = [Pages, Drawing].map((Type) => {
    const { applet, runner } = runApplet(Type);
    for (const y of [234, 236]) for (const phase of ['down', 'up']) runner.pointer(phase, 1, 10, y);
    return applet.log;
  });
  expect(logs).toEqual([['Key'], []]);
});

test('a long text without spaces is broken into lines, and a number is shrunk instead', () => {
  const linesOf = (text) => {
    const lines = [];
    const g = {
      measureText: ({ length }) => ({ width: (length * parseInt(g.font.slice(4))) / 2 }),
      fillText: (line) => lines.push(line),
    };
    fillText(g, text, [0, 0, 80, 400]);
    return lines;
  };
  expect(linesOf('x'.repeat(35))).toEqual([10, 10, 10, 5].map((count) => 'x'.repeat(count)));
  expect(linesOf('0.666666666667')).toEqual(['0.666666666667']);
});
