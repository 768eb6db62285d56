import { expect, test } from 'vitest';
import { encodingOf, losesColors, writeEncoded } from '../../src/polyhedron/formats/encoding.ts';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { box, load } from './solids.ts';

const BARE = load(box(2, 3, 5)).polyhedron;
const ORANGE = { ...BARE, faces: BARE.faces.map((face) => ({ ...face, color: 0xff8400 })) };
const colorsOf = (file, content) => readPolyhedron(file, content).polyhedron.faces.map(({ color }) => color);

test.each([
  ['a.stl', 'text', null],
  ['a.STL', 'binary', 0xff8400],
  ['a.ply', 'text', 0xff8400],
  ['a.ply', 'binary', 0xff8400],
  ['a.off', 'text', 0xff8400],
] as const)(
  '%s written as %s is known for that, and a loss of colours is foretold',
  (file, encoding, color) => {
    const bytes = writeEncoded(file, ORANGE, encoding);
    expect(encodingOf(file, bytes)).toBe(encoding);
    expect(colorsOf(file, bytes)).toEqual(Array(6).fill(color));
    expect(losesColors(file, ORANGE, encoding)).toBe(color === null);
    expect(losesColors(file, BARE, encoding)).toBe(false);
  },
);

test("an STL from Magics has its header's colour, where a triangle has none of its own", () => {
  const bytes = Buffer.from(writeEncoded('a.stl', BARE, 'binary'));
  bytes.write('Part COLOR=\xc8\x10\x96\xff', 'latin1');
  // The first face is blue, which is Magics' top five bits. The others have the flag for "the solid's colour".
  for (let facet = 0; facet < 12; facet++)
    bytes.writeUInt16LE(facet < 2 ? 31 << 10 : 0x8000, 132 + 50 * facet);
  expect(colorsOf('a.stl', bytes).toSorted((a, b) => a - b)).toEqual([0x0000ff, ...Array(5).fill(0xc81096)]);
});

test('a file that the readers would refuse is not written', () => {
  const quads = { ...BARE, faces: Array(250_001).fill(BARE.faces[0]) };
  expect(() => writeEncoded('a.stl', quads, 'binary')).toThrow(/500,002 triangles.*PLY or OFF/);
  expect(() => writeEncoded('a.ply', BARE, 'text', 'x'.repeat(2 ** 26))).toThrow(/65 MB.*64 MB.*as binary/);
});
