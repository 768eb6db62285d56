import { isOnField } from './on-field.ts';
import type { Runner } from './runner.ts';
import { idOf, type Button, type Field, type Widget } from './widgets.ts';

const isActivation = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

function keyOf(widget: Widget): string | null {
  if (widget.kind === 'label') return null;
  return widget.kind === 'button' ? `button ${idOf(widget)}` : `field ${widget.name}`;
}

/** An IME takes Enter to confirm a word. Safari ends the composition first, and leaves only the key code to tell. */
const isForIme = ({ isComposing, keyCode }: KeyboardEvent): boolean => isComposing || keyCode === 229;

/**
 * An applet's widgets as real elements, unseen, each where it is painted. They take the keyboard and speak to
 * screen readers. Pointer events pass through to whoever shows the applet, who knows what is in front of it.
 */
export class Twin {
  readonly element = document.createElement('div');
  private readonly parts = new Map<string, HTMLElement>();
  private active = true;
  /** Some browsers report the removal of a focused element as a loss of focus. */
  private isUpdating = false;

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
      if (!this.isUpdating && !element.contains(event.relatedTarget as Node | null)) runner.releaseInput();
    });
  }

  /** An applet that is not being played stays out of the tab order, and makes no announcements. */
  setActive(active: boolean): void {
    this.active = active;
    this.update();
  }

  update(): void {
    this.isUpdating = true;
    this.matchWidgets();
    this.isUpdating = false;
  }

  private matchWidgets(): void {
    const hadFocus = this.element.contains(document.activeElement);
    // Labels are matched up in order, and readouts apart from the rest, so that each keeps its live region.
    let labels = 0;
    let readouts = 0;
    const widgets = new Map(
      this.runner
        .widgets()
        .map((widget) => [
          keyOf(widget) ?? `${widget.kind === 'label' && widget.status ? `status ${readouts++}` : labels++}`,
          widget,
        ]),
    );
    for (const [key, part] of this.parts) {
      if (widgets.has(key)) continue;
      this.parts.delete(key);
      part.remove();
    }
    const focused = document.activeElement;
    [...widgets].forEach(([key, widget], index) => {
      const part = this.parts.get(key) ?? this.create(widget);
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
    const [left, top, width, height] = this.runner.targetOf(widget);
    const text =
      widget.kind === 'field' ? '' : widget.kind === 'button' ? (widget.name ?? widget.label) : widget.text;
    const isStatus = widget.kind === 'label' && widget.status;
    const attributes = {
      style: `left:${left}px;top:${top + this.runner.top}px;width:${width}px;height:${height}px`,
      role: isStatus ? 'status' : null,
      'aria-live': isStatus && !this.active ? 'off' : null,
      'aria-disabled': widget.kind === 'button' && widget.disabled ? 'true' : null,
      tabindex: widget.kind !== 'label' && !this.active ? '-1' : null,
      value: widget.kind === 'field' ? (widget.value ?? null) : null,
    };
    if (part.textContent !== text) part.textContent = text;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) part.removeAttribute(name);
      else if (part.getAttribute(name) !== value) part.setAttribute(name, value);
    }
  }

  private create(widget: Widget): HTMLElement {
    if (widget.kind === 'label') return document.createElement('p');
    return widget.kind === 'button' ? this.createButton(widget) : this.createField(widget);
  }

  private createField({ name, hint = '', value, longest = 1000 }: Field): HTMLElement {
    const input = document.createElement('input');
    const readOnly = value !== undefined;
    Object.assign(input, {
      ariaLabel: name,
      placeholder: hint,
      readOnly,
      maxLength: longest,
      enterKeyHint: 'send',
    });
    input.onfocus = () => void (readOnly && input.select());
    input.onkeydown = (event) => {
      if (event.key !== 'Enter' || isForIme(event) || readOnly || input.value.trim() === '') return;
      this.runner.enter(name, input.value);
      input.value = '';
    };
    return input;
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
    const isLeaving = event.key === 'Escape' && !isForIme(event);
    if (!isLeaving) event.stopPropagation();
    // A Mac sends no key-up for what was let go while Command was down.
    if (event.key === 'Meta' || (isLeaving && down)) this.runner.releaseInput();
    if (down && (forBrowser || forButton || isOnField(event))) return;
    if (down) event.preventDefault();
    this.runner.key(down, event);
  }
}
