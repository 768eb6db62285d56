import { MathUtils, Ray, Vector3, type Group } from 'three';
import { Pen } from '../hands/pen.ts';
import { Refusal } from '../kit/refusal.ts';
import type { Page } from '../page.ts';
import { aimAlong, type Aim } from './aim.ts';
import type { Tool } from './tool.ts';

/** In pixels: how far a click may be from a middle, or from straight above, and be taken to mean it. */
const SLACK = { mouse: 10, touch: 18 };
const PREVIEW_COLOR = 0xf6b73c;

/** Gives the clicks to the tool that is in hand, and shows what it would make. The world waits meanwhile. */
export class ToolHolder {
  tool: Tool | null = null;
  /** Why the last click did nothing. */
  refusal: string | null = null;
  private readonly pen: Pen;
  private lines: Group | null = null;
  private pointer: PointerEvent | null = null;
  private isStale = false;
  private isUsing = false;

  constructor(
    private readonly page: Page,
    private readonly onChange: () => void,
  ) {
    const { player, session, signal, view } = page;
    this.pen = new Pen(page, PREVIEW_COLOR);
    const hover = (event: PointerEvent): void => {
      const isOver = event.type === 'pointermove' && event.buttons === 0 && event.pointerType !== 'touch';
      this.pointer = isOver ? event : null;
      if (this.tool) this.redraw();
    };
    for (const type of ['pointermove', 'pointerleave'] as const)
      view.element.addEventListener(type, hover, { signal });
    player.on('change', () => player.paused || this.take(null));
    session.on('open', () => this.take(null));
    const reconsider = (): void => {
      if (this.isUsing || !this.tool) return;
      if (this.tool.isSpoiltByChange?.()) this.take(null);
      else this.redraw();
    };
    for (const news of ['step', 'jump', 'edit'] as const) session.on(news, reconsider);
    page.onFrame(() => this.drawPreview());
  }

  take(tool: Tool | null): void {
    const { player, view } = this.page;
    if (tool === this.tool) return;
    [this.tool, this.refusal] = [tool, null];
    this.page.hands.tool = tool && {
      click: (event) => this.use(this.aimOf(event)),
      putDown: () => this.take(null),
    };
    if (tool) player.paused = true;
    view.element.classList.toggle('aiming', tool !== null);
    this.redraw();
    this.onChange();
  }

  /** For the keyboard, which aims by moving the camera. */
  useAhead(): void {
    const { camera } = this.page.view.stage;
    const ray = new Ray(camera.position.clone(), camera.getWorldDirection(new Vector3()));
    this.use(aimAlong(this.page.session.world, ray, this.angleOf(SLACK.touch)));
  }

  private use(aim: Aim): void {
    const { tool } = this;
    const run = (): void => {
      [this.isUsing, this.refusal] = [true, null];
      try {
        if (!tool?.use(aim)) this.take(null);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error.message;
      } finally {
        [this.isUsing, this.pointer] = [false, null];
        this.redraw();
        this.onChange();
      }
    };
    void this.page.commands.run({ label: 'That', run });
  }

  private aimOf(event: PointerEvent): Aim {
    const { session, view } = this.page;
    return aimAlong(
      session.world,
      view.rayThrough(event),
      this.angleOf(SLACK[event.pointerType === 'touch' ? 'touch' : 'mouse']),
    );
  }

  private angleOf(pixels: number): number {
    const { element, stage } = this.page.view;
    return (pixels * MathUtils.degToRad(stage.camera.fov)) / element.clientHeight;
  }

  private redraw(): void {
    this.isStale = true;
    this.page.requestFrame();
  }

  private drawPreview(): void {
    if (!this.isStale) return;
    this.isStale = false;
    if (this.lines) this.pen.erase(this.lines);
    const ends = this.tool?.preview(this.pointer && this.aimOf(this.pointer)) ?? [];
    this.lines = ends.length > 0 ? this.pen.draw(ends) : null;
  }
}
