import { Applet } from '../../applet/applet.ts';
import { COLORS, fillBox, type Box } from '../../applet/look.ts';
import { SpriteManager } from '../../applet/sprite.ts';
import { button, label, type Widget } from '../../applet/widgets.ts';
import { paintLane, paintLegend } from './lane.ts';
import { Roller } from './roller.ts';
import { Thread } from './thread.ts';

const SHAPES = [
  { name: 'Triangle', sides: 3, color: COLORS.coral, periodMs: 100 },
  { name: 'Square', sides: 4, color: COLORS.teal, periodMs: 250 },
  { name: 'Pentagon', sides: 5, color: COLORS.blue, periodMs: 500 },
  { name: 'Hexagon', sides: 6, color: COLORS.violet, periodMs: 1000 },
];

/** Often enough for the lanes to glide, while sparing a panel most of its texture uploads. */
const SCROLL_MS = 50;

const rowTop = (row: number): number => 64 + row * 105;

/** Four sprites, each on its own loop, above a lane that shows what the loop does. */
export default class Threads extends Applet {
  private readonly rollers = new SpriteManager<Roller>();
  private readonly threads = SHAPES.map(({ sides, color, periodMs }, row) => {
    const roller = new Roller(sides, color, { left: 26, right: 290, floor: rowTop(row) + 50 });
    return new Thread(this, this.rollers.add(roller), periodMs);
  });
  /** Its ticks only repaint. It runs while any thread does. */
  private readonly scroll = this.loop(SCROLL_MS, () => {});
  private stoppedAt = 0;

  override init(): void {
    this.setRunning(this.threads, true);
  }

  override paint(g: CanvasRenderingContext2D): void {
    const now = this.scroll.running ? this.now : this.stoppedAt;
    this.threads.forEach(({ history }, row) => {
      const top = rowTop(row);
      fillBox(g, [16, top, 284, 95], COLORS.well);
      fillBox(g, [26, top + 50, 264, 2], COLORS.hover, 1);
      paintLane(g, [26, top + 62, 264, 24], history, now, SHAPES[row].color);
    });
    this.rollers.paint(g);
    paintLegend(g, 24, 488);
  }

  override widgets(): Widget[] {
    const { running } = this.scroll;
    const toggleAll = (): void => this.setRunning(this.threads, !running);
    return [
      label('A loop for each sprite', [20, 12, 280, 42], { size: 22, bold: true, align: 'left' }),
      button(running ? 'Stop all' : 'Start all', [310, 12, 154, 42], toggleAll, { id: 'all' }),
      ...this.threads.flatMap((thread, row) => this.controls(thread, row)),
    ];
  }

  private controls(thread: Thread, row: number): Widget[] {
    const { name, color } = SHAPES[row];
    const { loop } = thread;
    const top = rowTop(row);
    const verb = loop.running ? 'Stop' : 'Start';
    const periodButton = (symbol: string, change: string, box: Box, period?: number): Widget =>
      button(symbol, box, () => (loop.period = period ?? loop.period), {
        name: `${name}: ${change} period`,
        size: 22,
        disabled: period === undefined,
      });
    return [
      button(`${verb} ${name}`, [310, top + 2, 154, 42], () => this.setRunning([thread], !loop.running), {
        id: name,
        look: loop.running ? 'plain' : 'primary',
      }),
      periodButton('−', 'shorter', [310, top + 51, 40, 42], thread.shorterPeriod),
      label(`${loop.period} ms`, [352, top + 61, 70, 20], { status: true, bold: true, size: 15, color }),
      periodButton('+', 'longer', [424, top + 51, 40, 42], thread.longerPeriod),
    ];
  }

  private setRunning(threads: readonly Thread[], running: boolean): void {
    for (const thread of threads) thread.setRunning(running);
    if (this.threads.some(({ loop }) => loop.running)) this.scroll.start();
    else {
      this.scroll.stop();
      this.stoppedAt = this.now;
    }
  }
}
