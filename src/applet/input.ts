import type { Applet } from './applet.ts';
import { contains, grown, type Box } from './look.ts';
import { SecondTaps } from './second-taps.ts';
import { idOf, type Button, type ButtonState, type Widget } from './widgets.ts';

export type PointerPhase = 'down' | 'move' | 'up' | 'cancel';

/** A fingertip, as a share of an applet's width: at least 44 pixels, when it fills an upright phone. */
const FINGERTIP = 1 / 8;

/** Deals pointers and keys out to an applet's buttons and hooks, and remembers what is held. */
export class Input {
  hovered: string | null = null;
  readonly secondTaps: SecondTaps;
  /** By pointer: the button under it when it went down, or where it last was if there was none. */
  private readonly presses = new Map<number, Button | readonly [number, number]>();
  /** By physical key, since Shift may change a key's name between its down and its up. */
  private readonly keys = new Map<string, string>();

  constructor(
    private readonly applet: Applet,
    private readonly widgets: () => readonly Widget[],
    private readonly width: number,
  ) {
    const now = (): number => applet.appletOwner.host.clock.now();
    this.secondTaps = new SecondTaps(() => this.buttons(), now, (FINGERTIP * width) / 4);
  }

  /** Where a button can be pressed. A small one reaches further, unless the applet wants those presses itself. */
  targetOf({ box }: Button): Box {
    const least = this.applet.pointerDown ? 0 : FINGERTIP * this.width;
    return grown(box, Math.max(least - box[2], 0) / 2, Math.max(least - box[3], 0) / 2);
  }

  stateOf(button: Button): ButtonState {
    const id = idOf(button);
    if ([...this.presses.values()].some((press) => 'kind' in press && idOf(press) === id)) return 'pressed';
    return this.hovered === id ? 'hovered' : 'idle';
  }

  /** Returns whether anything may have changed. */
  pointer(phase: PointerPhase, pointerId: number, x: number, y: number): boolean {
    const { applet, hovered } = this;
    const under = this.buttonAt(x, y);
    this.hovered = under && (phase === 'move' || phase === 'down') ? idOf(under) : null;
    const press = this.presses.get(pointerId);
    if (phase === 'move') {
      if (press && !('kind' in press)) this.presses.set(pointerId, [x, y]);
      if (!applet.modalMessage) applet.pointerMove?.(x, y);
      return applet.pointerMove !== undefined || hovered !== this.hovered;
    }
    this.releasePointer(pointerId);
    if (phase === 'down' && this.secondTaps.press(pointerId, x, y, under)) {
      this.presses.set(pointerId, under ?? [x, y]);
      if (under) under.onHold?.(true);
      else if (!applet.modalMessage) applet.pointerDown?.(x, y);
    }
    if (phase === 'up' && under && press && 'kind' in press && idOf(press) === idOf(under)) under.onPress?.();
    return press !== undefined || phase === 'down' || hovered !== null;
  }

  key(down: boolean, code: string, key: string, repeated: boolean): void {
    const name = this.keys.get(code) ?? (key.length === 1 ? key.toLowerCase() : key);
    if (down) this.keys.set(code, name);
    else this.keys.delete(code);
    this.applet.setKey(name, down, repeated);
  }

  /** Lets go of everything, since the ups will go elsewhere. */
  releaseAll(): void {
    for (const [code, key] of this.keys) this.key(false, code, key, false);
    for (const pointerId of this.presses.keys()) this.releasePointer(pointerId);
    this.hovered = null;
    this.applet.focusLost?.();
  }

  private buttons(): Button[] {
    return this.widgets().filter((widget): widget is Button => widget.kind === 'button' && !widget.disabled);
  }

  /** A press on a disabled button is not handed to its neighbour. */
  private buttonAt(x: number, y: number): Button | undefined {
    const all = this.widgets().filter((widget) => widget.kind === 'button');
    const hit = all.filter(({ box }) => contains(box, x, y));
    const near = hit.length > 0 ? hit : all.filter((button) => contains(this.targetOf(button), x, y));
    return near.findLast(({ disabled }) => !disabled);
  }

  private releasePointer(pointerId: number): void {
    this.secondTaps.lift(pointerId);
    const press = this.presses.get(pointerId);
    this.presses.delete(pointerId);
    if (press && 'kind' in press) press.onHold?.(false);
    else if (press) this.applet.pointerUp?.(...press);
  }
}
