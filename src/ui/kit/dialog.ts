import { X } from 'lucide';
import { icon } from './commands.ts';
import { element } from './element.ts';

/** Shows a modal dialog, which is removed when it is closed: by its button, Esc, or a click outside it. */
export function showDialog(
  root: HTMLElement,
  title: string,
  ...content: (Node | string)[]
): HTMLDialogElement {
  const close = element(
    'button',
    { className: 'tool', ariaLabel: 'Close', onclick: () => dialog.close() },
    icon(X),
  );
  const header = element('header', {}, element('h2', {}, title), close);
  const dialog = element(
    'dialog',
    { className: 'card', ariaLabel: title, onclose: () => dialog.remove() },
    header,
    ...content,
  );
  closeOnClickOutside(dialog);
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

/** WebKit has no `closedby`, and elsewhere that would heed the second click of the double click that opened it. */
function closeOnClickOutside(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener('pointerdown', (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && dialog.close());
}
