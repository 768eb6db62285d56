import type { Runner } from './runner.ts';
import { idOf, type Button, type Widget } from './widgets.ts';

const isActivation = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/**
 * An applet's widgets as real elements, unseen, each where it is painted. They take the keyboard and speak to
 * screen readers. Pointer events pass through to whoever shows the applet, who knows what is in front of it.
 */
export class Twin {
  readonly element = document.createElement('div');
  private readonly parts = new Map<string, HTMLElement>();
  private active = true;

  constructor(private readonly runner: Runner) {
    const { element } = this;
    Object.assign(element, {
      className: 'applet-twin',
      role: 'group',
      ariaLabel: runner.title,
      tabIndex: -1,
    });
    Object.assign(element.style, { width: `${runner.width}px`, height: `${runner.height}px` });
    element.addEventListener('keydown', (event) => this.onKey(event, true));
    element.addEventListener('keyup', (event) => this.onKey(event, false));
    // This also comes when the whole window loses focus.
    element.addEventListener('focusout', (event) => {
      if (!element.contains(event.relatedTarget as Node | null)) runner.releaseInput();
    });
  }

  /** An applet that is not being played stays out of the tab order, and makes no announcements. */
  setActive(active: boolean): void {
    this.active = active;
    this.update();
  }

  update(): void {
    const hadFocus = this.element.contains(document.activeElement);
    let labels = 0;
    const widgets = new Map(
      this.runner
        .widgets()
        .map((widget) => [widget.kind === 'button' ? `=${idOf(widget)}` : `${labels++}`, widget]),
    );
    for (const [key, part] of this.parts) {
      if (widgets.has(key)) continue;
      this.parts.delete(key);
      part.remove();
    }
    const focused = document.activeElement;
    [...widgets].forEach(([key, widget], index) => {
      const part =
        this.parts.get(key) ??
        (widget.kind === 'button' ? this.createButton(widget) : document.createElement('p'));
      const isNew = !this.parts.has(key);
      this.parts.set(key, part);
      if (this.element.children[index] !== part)
        this.element.insertBefore(part, this.element.children[index] ?? null);
      this.describe(part, widget);
      if (isNew && hadFocus && focused !== this.element && 'takesFocus' in widget)
        part.focus({ preventScroll: true });
    });
    // Moving or removing an element takes its focus away.
    if (!hadFocus || this.element.contains(document.activeElement)) return;
    (focused instanceof HTMLElement && this.element.contains(focused) ? focused : this.element).focus({
      preventScroll: true,
    });
  }

  private describe(part: HTMLElement, widget: Widget): void {
    const [left, top, width, height] = widget.box;
    const text = widget.kind === 'button' ? (widget.name ?? widget.label) : widget.text;
    const isStatus = widget.kind === 'label' && widget.status;
    const attributes = {
      style: `left:${left}px;top:${top + this.runner.top}px;width:${width}px;height:${height}px`,
      role: isStatus ? 'status' : null,
      'aria-live': isStatus && !this.active ? 'off' : null,
      'aria-disabled': widget.kind === 'button' && widget.disabled ? 'true' : null,
      tabindex: widget.kind === 'button' && !this.active ? '-1' : null,
    };
    if (part.textContent !== text) part.textContent = text;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) part.removeAttribute(name);
      else if (part.getAttribute(name) !== value) part.setAttribute(name, value);
    }
  }

  private createButton(widget: Button): HTMLElement {
    const id = idOf(widget);
    const button = document.createElement('button');
    // A click with no count comes from a key or a screen reader.
    button.onclick = (event) => void (event.detail === 0 && this.runner.activate(id));
    if (!widget.onHold) return button;
    button.onkeydown = (event) => void (isActivation(event) && this.runner.activate(id, true));
    button.onkeyup = button.onblur = () => this.runner.activate(id, false);
    return button;
  }

  private onKey(event: KeyboardEvent, down: boolean): void {
    const forBrowser = event.ctrlKey || event.metaKey || /^(Tab|Escape|F\d+)$/.test(event.key);
    const forButton = event.target !== this.element && isActivation(event);
    if (event.key !== 'Escape') event.stopPropagation();
    // A Mac sends no key-up for what was let go while Command was down.
    if (event.key === 'Meta') this.runner.releaseInput();
    if (down && (forBrowser || forButton)) return;
    if (down) event.preventDefault();
    this.runner.key(down, event);
  }
}
