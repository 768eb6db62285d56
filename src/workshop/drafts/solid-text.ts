import { encodingOf, writeEncoded } from '../../polyhedron/formats/encoding.ts';
import { WRITABLE_EXTENSIONS, writePolyhedron } from '../../polyhedron/formats/write.ts';
import { PLAIN_FACE, type Polyhedron } from '../../polyhedron/polyhedron.ts';
import { decodeText } from '../../text/decode.ts';
import { baseName, extensionOf, stemOf } from '../../text/file-name.ts';

/** A polyhedron file as the editor holds it. */
export interface SolidText {
  readonly file: string;
  readonly text: string;
}

export function textOf({ file, content }: { file: string; content: Uint8Array | string }): string {
  return decodeText(file, content);
}

export function isWritable(file: string): boolean {
  return WRITABLE_EXTENSIONS.includes(extensionOf(file));
}

/** Whether a file is text, and so can go into the editor as it is. */
export function isEditable(file: string, content: Uint8Array | string): boolean {
  return encodingOf(file, content) === 'text' && !decodeText(file, content).includes('\0');
}

/** Every face of a .f3d text has a colour, so one that came with none has the plain one, and goes back with none. */
export function binaryOf(file: string, { vertices, faces }: Polyhedron): Uint8Array<ArrayBuffer> {
  const bare = faces.map((face) => (face.color === PLAIN_FACE ? { ...face, color: null } : face));
  return new Uint8Array(writeEncoded(file, { vertices, faces: bare }, 'binary'));
}

export function asF3d(name: string, polyhedron: Polyhedron, comment = `From ${baseName(name)}.`): SolidText {
  const file = `${stemOf(name)}.f3d`;
  return { file, text: writePolyhedron(file, polyhedron, comment) };
}
