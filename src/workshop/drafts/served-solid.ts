// The served polyhedron file's way to the editor and back.

import { encodingOf } from '../../polyhedron/formats/encoding.ts';
import { readPolyhedron } from '../../polyhedron/formats/read.ts';
import { writePolyhedron } from '../../polyhedron/formats/write.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { SERVED_SOLID, type ServedSolid } from '../../scene/served.ts';
import { base64Of, fromBase64 } from '../../text/base64.ts';
import { checkFileSize } from '../../text/decode.ts';
import { extensionOf } from '../../text/file-name.ts';
import { refuse } from '../../text/problem.ts';
import { asF3d, binaryOf, isEditable, textOf, type SolidText } from './solid-text.ts';

export async function fetchSolid(): Promise<ServedSolid | null> {
  return (await (await ask({})).json()) as ServedSolid | null;
}

export function editableText({ file, content: base64 }: ServedSolid): SolidText {
  const content = fromBase64(base64);
  return isEditable(file, content)
    ? { file, text: textOf({ file, content }) }
    : asF3d(file, readPolyhedron(file, content).polyhedron);
}

/** Gives the file as it then is, or null if it is no longer the version to be replaced. */
export async function putSolid(
  served: ServedSolid,
  solid: SolidText,
  version: string,
): Promise<ServedSolid | null> {
  const body = bytesFor(served, solid);
  checkFileSize(served.file, body.length);
  const response = await ask({ method: 'PUT', headers: { 'If-Match': version }, body });
  return response.ok ? { ...served, version: await response.text(), content: base64Of(body) } : null;
}

/** The file keeps its format, binary or text, and its kind of line end. */
function bytesFor(served: ServedSolid, { file, text }: SolidText): Uint8Array<ArrayBuffer> {
  const solid = (): Polyhedron => readPolyhedron(file, text).polyhedron;
  if (encodingOf(served.file, fromBase64(served.content)) === 'binary') return binaryOf(served.file, solid());
  const lines = extensionOf(file) === extensionOf(served.file) ? text : writePolyhedron(served.file, solid());
  return new TextEncoder().encode(
    atob(served.content).includes('\r\n') ? lines.replaceAll('\n', '\r\n') : lines,
  );
}

async function ask(request: RequestInit): Promise<Response> {
  const response = await fetch(SERVED_SOLID, request).catch(() =>
    refuse('The server', null, 'it does not answer. Start it again, or download the file.'),
  );
  if (response.ok || response.status === 412) return response;
  return refuse('The server', null, await response.text());
}
