import { checkFileSize, decodeText } from '../../text/decode.ts';
import type { Problem } from '../../text/problem.ts';
import type { Draft } from '../checks/draft.ts';
import { Findings } from '../checks/findings.ts';
import { mend } from '../checks/mend.ts';
import type { Polyhedron } from '../polyhedron.ts';
import { parseF3d } from './f3d.ts';
import { parseObj } from './obj.ts';
import { parseOff } from './off.ts';
import { binaryPlyHeader, parseBinaryPly, parseTextPly } from './ply.ts';
import { parsePoints } from './points.ts';
import { isBinaryStl, parseBinaryStl, parseTextStl } from './stl.ts';

type Content = Uint8Array | string;

/** A format only lists what its file says. Checks and repairs are the same for all. */
type Format = (file: string, content: Content, findings: Findings) => Draft;

const FORMATS = new Map<string, Format>([
  ['.f3d', readF3d],
  ['.off', asText(parseOff)],
  ['.obj', asText(parseObj)],
  ['.stl', readStl],
  ['.ply', readPly],
  ['.csv', asText(parsePoints)],
  ['.tsv', asText(parsePoints)],
  ['.xyz', asText(parsePoints)],
]);

export function isPolyhedronFile(name: string): boolean {
  return FORMATS.has(extensionOf(name));
}

/** The file's solid, mended where that is safe. Throws an InputError if there is none to be had. */
export function readPolyhedron(
  file: string,
  content: Content,
): { polyhedron: Polyhedron; warnings: Problem[] } {
  const findings = new Findings(file);
  const polyhedron = mend(readDraft(file, content, findings), findings);
  return { polyhedron, warnings: findings.warnings() };
}

/** The file's own vertices and faces, with their lines, unchecked. Throws an InputError if it cannot be parsed. */
export function readDraft(file: string, content: Content, findings: Findings = new Findings(file)): Draft {
  const format = FORMATS.get(extensionOf(file));
  if (!format) {
    findings.refuse(
      null,
      `a polyhedron file's name must end in ${[...FORMATS.keys()].join(', ')}. Export the solid in one of these formats.`,
    );
  }
  checkFileSize(file, content.length);
  return format(file, content, findings);
}

/** In lower case, with its dot. */
export function extensionOf(name: string): string {
  return /\.[^./\\]*$/.exec(name)?.[0].toLowerCase() ?? '';
}

function readF3d(file: string, content: Content, findings: Findings): Draft {
  const start = typeof content === 'string' ? content : String.fromCharCode(...content.subarray(0, 4));
  if (start.startsWith('PK\x03\x04')) {
    findings.refuse(
      null,
      'this is an Autodesk Fusion archive, which only shares the extension .f3d. In Fusion, export the body as STL or OBJ.',
    );
  }
  return parseF3d(textOf(file, content, findings), findings);
}

function readStl(file: string, content: Content, findings: Findings): Draft {
  if (typeof content !== 'string' && isBinaryStl(content)) return parseBinaryStl(content, findings);
  return parseTextStl(textOf(file, content, findings), findings);
}

function readPly(file: string, content: Content, findings: Findings): Draft {
  const header = typeof content !== 'string' && binaryPlyHeader(content);
  if (header) return parseBinaryPly(content, header, findings);
  return parseTextPly(textOf(file, content, findings), findings);
}

function asText(parse: (text: string, findings: Findings) => Draft): Format {
  return (file, content, findings) => parse(textOf(file, content, findings), findings);
}

function textOf(file: string, content: Content, findings: Findings): string {
  const text = decodeText(file, content);
  // Binary OFF opens with a line of text, and its reader refuses it by name.
  const start = text.slice(0, 1000);
  if (/\0[^\0\n]/.test(start) && !/OFF\s+BINARY/i.test(start)) {
    findings.refuse(1, 'this is binary data, not text. Export the solid as a text file, in UTF-8.');
  }
  return text;
}
