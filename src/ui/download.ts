import { element } from './element.ts';

/** Long enough for the browser to have started reading it. */
const KEEP_MS = 60_000;

export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Asks the user for files. Resolves to none if they cancel. */
export function chooseFiles(multiple = false): Promise<File[]> {
  return new Promise((resolve) => {
    const input = element('input', { type: 'file', multiple });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
