/** A press that strays farther than this, in pixels, is a drag. Fingers wobble more than mice. */
const SLACK = { mouse: 5, touch: 10 };

export function hasStrayed(press: PointerEvent, { clientX, clientY, pointerType }: PointerEvent): boolean {
  const slack = pointerType === 'mouse' ? SLACK.mouse : SLACK.touch;
  return Math.hypot(clientX - press.clientX, clientY - press.clientY) > slack;
}

/** Calls back for each press of one pointer that did not become a camera drag or a pinch. */
export function onClicks(
  element: HTMLElement,
  signal: AbortSignal,
  click: (event: PointerEvent) => void,
): void {
  let press: PointerEvent | null = null;
  const forgetIfStrayed = (event: PointerEvent): void => {
    if (press && hasStrayed(press, event)) press = null;
  };
  const down = (event: PointerEvent): void => {
    press = event.isPrimary && event.button === 0 && !event.defaultPrevented ? event : null;
  };
  const up = (event: PointerEvent): void => {
    forgetIfStrayed(event);
    if (press?.pointerId === event.pointerId) click(event);
    press = null;
  };
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', forgetIfStrayed, { signal });
  element.addEventListener('pointerup', up, { signal });
}
