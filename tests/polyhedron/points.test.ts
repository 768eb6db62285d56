import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Findings } from '../../src/polyhedron/checks/findings.ts';
import { readDraft } from '../../src/polyhedron/formats/read.ts';
import { InputError } from '../../src/text/problem.ts';
import { box, refusalOf } from './solids.ts';

const POINTS = box(1.5, 4, 7).vertices;

function read(lines: string[]) {
  const findings = new Findings('a.csv');
  try {
    const { vertices } = readDraft('a.csv', lines.join('\n'), findings);
    return { vertices, problems: findings.warnings() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { vertices: null, problems: error.problems };
  }
}

describe.each([
  ['x,y,z', (xyz) => xyz],
  ['name,x,y,z', (xyz) => ['peg', ...xyz]],
  ['x,y,z,note', (xyz) => [...xyz, 'ok']],
  ['id,x,y,z,date', (xyz, id) => [id, ...xyz, '2021-03-04']],
  ['', (xyz) => xyz],
  ['', (xyz) => ['peg', ...xyz, 'ok']],
])('under the header "%s"', (header, cellsFor) => {
  test('a row without its numbers is named with its line, wherever it stands', () => {
    const odd = [
      ...['#REF!', '#N/A', '####', '(3)', 'NaN', 'n/a', '?', '2mm', '$5'].map((cell) => [cell, cell, cell]),
      ['5', '', ''],
      ['', '', '5'],
      ['5', '5', ''],
      ['about 5', '5', '5'],
      ['5', 'five', 'six'],
      ['#DIV/0!', '', ''],
    ];
    for (const mark of [',', ';', '\t']) {
      for (const xyz of odd) {
        for (const place of [0, 4, 8]) {
          const rows = POINTS.toSpliced(place, 0, xyz).map((point, id) => cellsFor(point, id).join(mark));
          const lines = header ? [header.replaceAll(',', mark), ...rows] : rows;
          const { vertices, problems } = read(lines);
          expect(problems, lines.join('\n')).toMatchObject([{ line: place + (header ? 2 : 1) }]);
          expect(vertices ?? POINTS).toEqual(POINTS);
        }
      }
    }
  });
});

test('a label or a note never costs a point', () => {
  const labels = ['total station', 'sum_2', 'mean sea level', 'peg #4', 'see 1 2 3', 'a;b', 'x', 'NaN', ''];
  const property = fc.property(
    fc.array(fc.constantFrom(...labels), { minLength: 8, maxLength: 8 }),
    fc.boolean(),
    (names, isFirst) => {
      const row = (name, xyz) => (isFirst ? `${name},${xyz}` : `${xyz},${name}`);
      const lines = [row('name', 'x,y,z'), ...POINTS.map((point, i) => row(names[i], point))];
      expect(read(lines)).toEqual({ vertices: POINTS, problems: [] });
    },
  );
  fc.assert(property, { seed: 1 });
});

const NAMED = POINTS.map((point) => `p,${point}`);
const BARE = POINTS.map(String);

test.each([
  ['a title, units and a footer', ['Survey 3,,', 'x,y,z', 'mm,mm,mm', ...BARE, ',,', 'End of list']],
  ['other names for the columns', ['east,north,up', ...BARE]],
  ['its header repeated', ['x,y,z', ...BARE.slice(0, 4), 'x,y,z', ...BARE.slice(4)]],
  ['a true mean', ['name,x,y,z', ...NAMED, 'Mean,0.75,2,3.5']],
  ['line breaks in a quoted note', ['x,y,z,note', ...BARE.map((row) => `${row},"two\nlines"`)]],
  ['stray quotes', ['x,y,z,note', ...BARE.map((row) => `${row},"old`)]],
  ['a count on top', ['8', ...BARE]],
  ['a point commented out', ['#9,9,9', ...BARE, '# 9,9,9']],
  ['errors beside the axes', ['x error,x,y,z', ...BARE.map((row) => `0.1,${row}`)]],
])('a list with %s reads like a plain one', (_, lines) => {
  expect(read(lines)).toEqual({ vertices: POINTS, problems: [] });
});

test.each([
  ['a total that is none', ['name,x,y,z', ...NAMED, 'Total,9,9,9'], 10, /taken for a total/],
  ['a total in another language', ['name,x,y,z', ...NAMED, 'Summe,6,16,28'], 10, /sum of the others/],
  ['a last point with only its name', ['name,x,y,z', ...NAMED, 'p,,,'], 10, /left out/],
  ['a point above the header', ['p,9,9,9', 'name,x,y,z', ...NAMED], 1, /above the header/],
  ['words among the points', [...BARE.slice(0, 4), 'lost', ...BARE.slice(4)], 5, /left out/],
  ['fewer points than its count', ['9', ...BARE], 1, /there are 8/],
  ['a fourth number', BARE.map((row) => `7,${row}`), 1, /first three/],
  ['row numbers with gaps', BARE.map((row, i) => `${i * i},${row}`), 1, /row numbers/],
  [
    'a decimal comma that shifts a row',
    ['x,y,z,note', ...BARE.map((row) => `${row},a`), '1,5,2,3,a'],
    10,
    /columns/,
  ],
  [
    'a blank that shifts a row',
    ['x y z w', ...POINTS.map((p) => `${p.join(' ')} 9`), '1  3 9'],
    10,
    /columns/,
  ],
])('a list with %s gets a warning at that line', (_, lines, line, message) => {
  expect(read(lines).problems).toMatchObject([
    { severity: 'warning', line, message: expect.stringMatching(message) },
  ]);
});

test('too many points are refused before any row is read', () => {
  expect(refusalOf('a.csv', `x,y,z\n1,2,oops\n${'1,2,3\n'.repeat(2_000_000)}`)).toMatchObject({
    line: 2_000_002,
    message: expect.stringMatching(/limit is 2000000 points/),
  });
});
