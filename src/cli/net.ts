import { parse as parsePath } from 'node:path';
import { readPolyhedron } from '../polyhedron/formats/read.ts';
import { NET_SIZES, netSvg } from '../polyhedron/net/net.ts';
import { readExisting, writeWhole } from '../server/disk.ts';
import { numberOption, parse, printable, printProblems, UsageError, type Command } from './command.ts';

const { least, usual, most } = NET_SIZES;

export const net: Command = {
  usage: 'net FILE [--size MM] -o FILE.svg',
  summary: 'Unfold a solid into a net to print, cut out and glue.',
  help: [
    ['--size MM', `The solid's longest extent, in millimetres (default ${usual})`],
    ['-o FILE.svg', 'The file to write'],
  ],

  async run(args) {
    const { values, positionals } = parse(args, {
      size: { type: 'string', default: `${usual}` },
      output: { type: 'string', short: 'o' },
    });
    const { output = '' } = values;
    if (positionals.length !== 1) throw new UsageError('name one polyhedron file to unfold.');
    if (!/\.svg$/i.test(output)) throw new UsageError('name the file to write, as -o FILE.svg.');
    const wanted = `a number of millimetres from ${least} to ${most}`;
    const size = numberOption('size', values.size, wanted, (value) => value >= least && value <= most);
    const [file] = positionals;
    const { polyhedron, warnings } = readPolyhedron(file, await readExisting(file));
    printProblems(warnings);
    const svg = netSvg(polyhedron, { size, title: parsePath(file).name });
    await writeWhole(output, svg);
    const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? [];
    console.log(printable(`${output}: a sheet of ${width} by ${height} mm`));
    return 0;
  },
};
