import { Applet } from '../../applet/applet.ts';
import { COLORS, fillBox } from '../../applet/look.ts';
import { label, type Widget } from '../../applet/widgets.ts';

const HOOK_COLORS = {
  Initializing: COLORS.blue,
  Starting: COLORS.teal,
  Stopping: COLORS.amber,
  Destroying: COLORS.coral,
};
type Hook = keyof typeof HOOK_COLORS;

const LINES_KEPT = 6;
const rowTop = (row: number): number => 70 + row * 44;

/** Lists its own hooks as they are called. Earlier lines stay, since nobody sees it at the moment it stops. */
export default class Lifecycle extends Applet {
  private calls: { hook: Hook; count: number }[] = [];

  override init(): void {
    this.note('Initializing');
  }

  override start(): void {
    this.note('Starting');
  }

  override stop(): void {
    this.note('Stopping');
  }

  override destroy(): void {
    this.note('Destroying');
  }

  override paint(g: CanvasRenderingContext2D): void {
    fillBox(g, [16, 60, 328, 280], COLORS.well);
    this.calls.forEach(({ hook }, row) => {
      if (row > 0) fillBox(g, [41, rowTop(row) - 14, 2, 24], COLORS.hover, 0);
      fillBox(g, [34, rowTop(row) + 12, 16, 16], HOOK_COLORS[hook], 8);
    });
  }

  override widgets(): Widget[] {
    const lines = this.calls.map(({ hook, count }, row) => {
      const isLast = row === this.calls.length - 1;
      const style = {
        align: 'left',
        size: 22,
        bold: isLast,
        color: isLast ? COLORS.ink : COLORS.muted,
      } as const;
      return label(`${hook}... ${count}`, [66, rowTop(row), 260, 40], { ...style, status: isLast });
    });
    return [
      label("An applet's life", [20, 12, 320, 40], { size: 24, bold: true, align: 'left' }),
      ...lines,
      label('Look away, or switch tabs, and it stops. Come back, and it starts again.', [20, 346, 320, 46], {
        color: COLORS.muted,
        size: 15,
      }),
    ];
  }

  private note(hook: Hook): void {
    const count = (this.calls.at(-1)?.count ?? 0) + 1;
    this.calls = [...this.calls, { hook, count }].slice(-LINES_KEPT);
    // The last line of all is never painted, so the console has them too.
    console.debug(`${hook}... ${count}`);
  }
}
