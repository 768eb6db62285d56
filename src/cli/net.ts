import { NET_SIZES, netPages, netSvg } from '../polyhedron/net/net.ts';
import { printablePages } from '../polyhedron/net/page.ts';
import { stemOf } from '../text/file-name.ts';
import { plural } from '../text/plural.ts';
import { quote } from '../text/problem.ts';
import { numberOption, parse, printable, UsageError, type Command } from './command.ts';
import { refuseToOverwrite, writeOutput } from './output-file.ts';
import { printLine } from './print.ts';
import { readSolid } from './solid-files.ts';

const { least, usual, most } = NET_SIZES;

export const net: Command = {
  usage: 'net FILE [--size MM] [--numbers 0|1|none] -o FILE.html|FILE.svg',
  summary: 'Unfold a solid into a net to print, cut out and glue.',
  help: [
    ['--size MM', `The solid's longest extent, in millimetres (default ${usual})`],
    ['--numbers 0|1|none', 'Number the faces from 0 (the default) or from 1, or leave them bare'],
    ['-o FILE.html', 'Write pages for A4 or US Letter, to print from a browser'],
    ['-o FILE.svg', 'Write one sheet, as large as the net needs'],
  ],

  async run(args) {
    const { values, positionals } = parse(args, {
      size: { type: 'string', default: `${usual}` },
      numbers: { type: 'string', default: '0' },
      output: { type: 'string', short: 'o' },
    });
    const { numbers, output = '' } = values;
    if (positionals.length !== 1) throw new UsageError('name one polyhedron file to unfold.');
    if (!/\.(svg|html)$/i.test(output))
      throw new UsageError('name the file to write, as -o FILE.svg or -o FILE.html.');
    const wanted = `a number of millimetres from ${least} to ${most}`;
    const size = numberOption('size', values.size, wanted, (value) => value >= least && value <= most);
    if (!['0', '1', 'none'].includes(numbers))
      throw new UsageError(`--numbers must be 0, 1 or none, not ${quote(numbers)}.`);
    const [file] = positionals;
    await refuseToOverwrite(output, file, 'the solid');
    const { polyhedron } = await readSolid(file);
    const title = stemOf(file);
    const options = { size, title, firstNumber: numbers === 'none' ? null : Number(numbers) };
    const pages = /\.html$/i.test(output) ? netPages(polyhedron, options) : null;
    const text = pages ? printablePages(title, pages) : netSvg(polyhedron, options);
    await writeOutput(output, text);
    const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(text) ?? [];
    const outcome = pages
      ? `${plural(pages.length, 'page')} of A4 or US Letter`
      : `a sheet of ${width} by ${height} mm. For pages of A4 or US Letter, use -o FILE.html`;
    await printLine(printable(`${output}: ${outcome}`));
    return 0;
  },
};
