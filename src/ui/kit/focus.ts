/** The controls that are done with after each kind of event. */
const DONE_AFTER = {
  click: 'button, summary, input[type=checkbox]',
  change: 'select, input[type=color]',
};

/** A control that was used with the pointer gives up the focus, so that Space pauses and does not press it again. */
export function releaseFocusAfterPointer(root: HTMLElement): void {
  let byPointer = false;
  root.addEventListener('pointerdown', () => (byPointer = true), { capture: true });
  root.addEventListener('keydown', () => (byPointer = false), { capture: true });
  for (const [type, controls] of Object.entries(DONE_AFTER)) {
    const release = ({ target }: Event): void => {
      const control = (target as Element).closest<HTMLElement>(controls);
      // A dialog and an applet keep the keys to themselves, for which they need the focus.
      if (byPointer && !control?.closest('dialog, .applet-twin')) control?.blur();
    };
    // Captured, or a dialog that the click opens would hand the focus back when it closes.
    root.addEventListener(type, release, { capture: true });
  }
}
