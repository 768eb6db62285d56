import type { Runner } from './runner.ts';
import { idOf, type Button } from './widgets.ts';

/**
 * Repeats the buttons that have a `thumb` in the screen's lower corners. The style sheet shows them on a
 * touch screen held sideways, where the applet itself is out of the thumbs' reach.
 */
export class ThumbPads {
  readonly element = document.createElement('div');
  private readonly sides = { left: document.createElement('div'), right: document.createElement('div') };
  /** A pad is hidden and never removed, since the finger on it has still to be lifted. */
  private readonly pads = new Map<string, HTMLElement>();

  constructor(private readonly runner: Runner) {
    Object.assign(this.element, { className: 'thumb-pads', ariaHidden: 'true' });
    this.element.append(this.sides.left, this.sides.right);
  }

  update(): void {
    const shown = new Set<HTMLElement>();
    for (const widget of this.runner.widgets()) {
      if (widget.kind !== 'button' || !widget.thumb) continue;
      const pad = this.pads.get(idOf(widget)) ?? this.sides[widget.thumb].appendChild(this.create(widget));
      pad.classList.toggle('lit', widget.look === 'primary');
      shown.add(pad);
    }
    for (const pad of this.pads.values()) pad.toggleAttribute('hidden', !shown.has(pad));
  }

  private create(button: Button): HTMLElement {
    const [left, top, width, height] = button.box;
    const pad = document.createElement('div');
    pad.textContent = button.name ?? button.label;
    for (const phase of ['down', 'up', 'cancel'] as const) {
      pad.addEventListener(`pointer${phase}`, ({ pointerId }) => {
        if (phase === 'down') pad.setPointerCapture(pointerId);
        this.runner.pointer(phase, pointerId, left + width / 2, this.runner.top + top + height / 2);
      });
    }
    this.pads.set(idOf(button), pad);
    return pad;
  }
}
