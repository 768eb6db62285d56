// STL and PLY each come as text or as bytes, under one extension.

import { MAX_FILE_BYTES, megabytes } from '../../text/decode.ts';
import { extensionOf } from '../../text/file-name.ts';
import { plural } from '../../text/plural.ts';
import { refuse } from '../../text/problem.ts';
import { MAX_FACES, type Polyhedron } from '../polyhedron.ts';
import { trianglesOf } from '../triangulate.ts';
import type { Content } from './content.ts';
import { binaryPlyHeader } from './ply.ts';
import { isBinaryStl } from './stl.ts';
import { BINARY_EXTENSIONS, writeBinary } from './write-binary.ts';
import { writePolyhedron } from './write.ts';

export type Encoding = 'text' | 'binary';

/** As the readers see it. */
export function encodingOf(file: string, content: Content): Encoding {
  if (typeof content === 'string') return 'text';
  const extension = extensionOf(file);
  const isBinary =
    extension === '.stl' ? isBinaryStl(content) : extension === '.ply' && binaryPlyHeader(content) !== null;
  return isBinary ? 'binary' : 'text';
}

/** Whether the solid has colours that the file would have no place for. */
export function losesColors(file: string, { faces }: Polyhedron, encoding: Encoding): boolean {
  return extensionOf(file) === '.stl' && encoding === 'text' && faces.some(({ color }) => color !== null);
}

/** A whole file, in the format that its extension names. Refuses one that is past the readers' limits. */
export function writeEncoded(file: string, solid: Polyhedron, encoding: Encoding, comment = ''): Uint8Array {
  checkFaceCount(file, solid);
  const bytes =
    encoding === 'binary'
      ? writeBinary(file, solid)
      : new TextEncoder().encode(writePolyhedron(file, solid, comment));
  if (bytes.length <= MAX_FILE_BYTES) return bytes;
  const smaller =
    encoding === 'text' && BINARY_EXTENSIONS.includes(extensionOf(file))
      ? 'it as binary'
      : 'a binary PLY file';
  return refuse(
    file,
    null,
    `it would be ${megabytes(bytes.length)}, and only ${megabytes(MAX_FILE_BYTES)} can be read back. Write ${smaller}.`,
  );
}

function checkFaceCount(file: string, solid: Polyhedron): void {
  const isStl = extensionOf(file) === '.stl';
  const count = isStl
    ? trianglesOf(solid).reduce((sum, corners) => sum + corners.length / 3, 0)
    : solid.faces.length;
  if (count <= MAX_FACES) return;
  refuse(
    file,
    null,
    `it would have ${plural(count, isStl ? 'triangle' : 'face')}, and only ${MAX_FACES.toLocaleString('en')} can be read back. ` +
      (isStl ? 'Write PLY or OFF, which keep faces whole.' : 'Use a simpler solid.'),
  );
}
