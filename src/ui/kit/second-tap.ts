/** The longest gap within a double tap, in milliseconds, and the farthest that it strays, in pixels. */
const DOUBLE_TAP = { ms: 400, pixels: 30 };

interface Press {
  readonly event: PointerEvent;
  readonly control: Element | null;
}

/** A label counts with its input. An editor or an applet is one control, however often it remakes its parts. */
function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return (
    target.closest('.applet-twin, [contenteditable], label') ??
    target.closest('button, a, select, summary') ??
    target
  );
}

/** Whether a control covers the spot of a press that went to something else. */
function cameAfter({ event, control: pressed }: Press, control: Element | null): boolean {
  return (
    control !== pressed && control === controlOf(document.elementFromPoint(event.clientX, event.clientY))
  );
}

/** A mouse counts its own clicks. Not every browser counts taps. */
function isDouble(first: PointerEvent, second: PointerEvent, clicks: number): boolean {
  const isQuickTap = second.pointerType === 'touch' && second.timeStamp - first.timeStamp < DOUBLE_TAP.ms;
  const strayed = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (clicks > 1 || isQuickTap) && strayed < DOUBLE_TAP.pixels;
}

/** What appears under the pointer ignores the rest of that click, and the second click of a double one. */
export function ignoreSecondTaps(root: HTMLElement): void {
  let previous: Press | undefined;
  let latest: Press | undefined;
  const remember = (event: PointerEvent): void => {
    [previous, latest] = [latest, { event, control: controlOf(event.target) }];
  };
  const ignoreIfUnmeant = (event: MouseEvent): void => {
    // The keyboard's clicks have no count.
    if (event.detail === 0 || !latest) return;
    const control = controlOf(event.target);
    const start = previous && isDouble(previous.event, latest.event, event.detail) ? previous : latest;
    if (!cameAfter(start, control) && !cameAfter(latest, control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  root.addEventListener('pointerdown', remember, { capture: true });
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, ignoreIfUnmeant, { capture: true });
}
