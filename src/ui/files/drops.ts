/** Hands on the files that are dropped on an element, which has the class `dropping` while they hover. */
export function acceptDrops(root: HTMLElement, take: (files: File[]) => void): void {
  // Captured, since a text editor within would paste the file.
  const listen = (type: 'dragover' | 'drop', act: (files: File[]) => void): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      root.classList.toggle('dropping', type === 'dragover');
      act([...event.dataTransfer.files]);
    };
    root.addEventListener(type, listener, { capture: true });
  };
  listen('dragover', () => {});
  listen('drop', take);
  root.ondragleave = () => root.classList.remove('dropping');
}
