import type { Runner } from './runner.ts';
import { ThumbPads } from './thumb-pads.ts';
import { Twin } from './twin.ts';

const LONGEST_SIDE = 2048;

/** A running applet's canvas and DOM twin. */
export class Surface {
  readonly canvas = document.createElement('canvas');
  readonly twin: Twin;
  readonly pads: ThumbPads;
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;

  constructor(readonly runner: Runner) {
    this.twin = new Twin(runner);
    this.pads = new ThumbPads(runner);
    this.canvas.width = 1;
    this.canvas.addEventListener('contextrestored', () => runner.repaint());
  }

  /** Paints at so many pixels to the applet's unit, unless nothing has changed. Says whether it did. */
  paint(resolution: number): boolean {
    const { canvas, context, runner } = this;
    const scale = Math.min(resolution, LONGEST_SIDE / Math.max(runner.width, runner.height));
    const [width, height] = [runner.width, runner.height].map((side) =>
      Math.max(Math.round(side * scale), 1),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else if (!runner.needsPaint) return false;
    context.reset();
    context.scale(width / runner.width, height / runner.height);
    runner.paint(context);
    this.twin.update();
    this.pads.update();
    return true;
  }
}
