/** A press on a text field is the browser's, which has to place the caret and raise the keyboard. */
export function isOnField({ target }: Event): boolean {
  return target instanceof HTMLInputElement;
}
