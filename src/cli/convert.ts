import { extentOf } from '../polyhedron/extent.ts';
import { GLTF_EXTENSIONS, writeGltf } from '../polyhedron/formats/gltf.ts';
import { extensionOf } from '../polyhedron/formats/extensions.ts';
import { readPolyhedron } from '../polyhedron/formats/read.ts';
import { BINARY_EXTENSIONS, writeBinary } from '../polyhedron/formats/write-binary.ts';
import { WRITABLE_EXTENSIONS, writePolyhedron } from '../polyhedron/formats/write.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { centre, mergeCoplanar, orient, resize, takeHull, weld, zUpToYUp } from '../polyhedron/repairs.ts';
import { distance } from '../polyhedron/vectors.ts';
import { readExisting, writeWhole } from '../server/disk.ts';
import { quote } from '../text/problem.ts';
import { describeSolid } from './check.ts';
import { numberOption, parse, printable, printProblems, UsageError, type Command } from './command.ts';

const FLAG = { type: 'boolean' } as const;
const OPTIONS = {
  hull: FLAG,
  weld: FLAG,
  orient: FLAG,
  merge: FLAG,
  centre: FLAG,
  center: FLAG,
  binary: FLAG,
  size: { type: 'string' },
  up: { type: 'string' },
} as const;

type Repair = (polyhedron: Polyhedron) => Polyhedron;

export const convert: Command = {
  usage: 'convert IN OUT [--hull] [--weld] [--orient] [--merge] [--centre] [--size N] [--up z] [--binary]',
  summary: 'Write a solid in another format, with repairs.',
  help: [
    ['--weld', 'Close the cracks that rounding left between faces'],
    ['--orient', 'Wind every face to look outwards'],
    ['--hull', 'Take the convex hull'],
    ['--merge', 'Join neighbouring faces of one plane and colour'],
    ['--up z', 'Stand up a solid that was drawn with z up'],
    ['--centre', 'Move the centre of mass to the origin'],
    ['--size N', 'Scale until the longest side of the bounding box is N'],
    ['--binary', 'Write STL or PLY as binary'],
  ],

  async run(args) {
    const { values, positionals } = parse(args, OPTIONS);
    if (positionals.length !== 2) throw new UsageError('name the file to read, then the file to write.');
    const [from, to] = positionals;
    const repairs = repairsFor(values);
    const write = writerFor(to, values.binary === true);
    const { polyhedron, warnings } = readPolyhedron(from, await readExisting(from));
    printProblems(warnings);
    const solid = repairs.reduce((latest, repair) => repair(latest), polyhedron);
    await writeWhole(to, await write(solid));
    console.log(printable(`${to}: ${describeSolid(solid)}`));
    return 0;
  },
};

/** In a fixed order, whatever that of the flags. */
function repairsFor(flags: ReturnType<typeof parse<typeof OPTIONS>>['values']): Repair[] {
  const up = flags.up?.toLowerCase() ?? 'y';
  if (up !== 'y' && up !== 'z') throw new UsageError(`--up must be y or z, not ${quote(up)}.`);
  const size =
    flags.size !== undefined &&
    numberOption('size', flags.size, 'a length from 1e-12 to 1e12', (n) => n >= 1e-12 && n <= 1e12);
  const repairs: (Repair | false | undefined)[] = [
    flags.weld && weld,
    // Faces that a weld has only now joined may disagree.
    (flags.orient || flags.weld) && orient,
    flags.hull && takeHull,
    flags.merge && mergeCoplanar,
    up === 'z' && zUpToYUp,
    (flags.centre || flags.center) && centre,
    size !== false && ((solid): Polyhedron => resize(solid, size)),
  ];
  return repairs.filter((repair) => typeof repair === 'function');
}

function writerFor(file: string, binary: boolean): (solid: Polyhedron) => Promise<Uint8Array | string> {
  const extension = extensionOf(file);
  const known = binary ? [...BINARY_EXTENSIONS, '.glb'] : [...WRITABLE_EXTENSIONS, ...GLTF_EXTENSIONS];
  if (!known.includes(extension)) {
    throw new UsageError(
      `${quote(file)} cannot be written${binary ? ' as binary' : ''}. End its name in one of ${known.join(', ')}.`,
    );
  }
  const isGltf = GLTF_EXTENSIONS.includes(extension);
  return async (solid) => {
    if (isGltf || (binary && extension === '.stl')) warnOfSinglePrecision(file, solid);
    if (isGltf) return writeGltf(file, solid);
    return binary ? writeBinary(file, solid) : writePolyhedron(file, solid);
  };
}

function warnOfSinglePrecision(file: string, solid: Polyhedron): void {
  const tolerance = 1e-5 * extentOf(solid).size;
  const isBlurred = solid.vertices.some(
    ([x, y, z]) => distance([x, y, z], [Math.fround(x), Math.fround(y), Math.fround(z)]) > tolerance,
  );
  const message = 'this format keeps 7 digits, too few for a solid so far from the origin. Add --centre.';
  if (isBlurred) printProblems([{ severity: 'warning', file, line: null, message }]);
}
