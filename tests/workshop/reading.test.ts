import { expect, test } from 'vitest';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { Model } from '../../src/workshop/reading/model.ts';
import { readText } from '../../src/workshop/reading/reading.ts';
import { BROKEN_TENT, TENT } from './tutorial.ts';

test("the tutorial's file and its mistake give what the tutorial says", () => {
  const { problems, found } = readText('tent.f3d', TENT);
  expect(problems).toEqual([]);
  expect(found.summary).toMatchObject({ vertices: 6, edges: 9, faces: 5, volume: 4.5 });
  expect(readText('tent.f3d', BROKEN_TENT)).toMatchObject({
    found: null,
    problems: [{ severity: 'error', line: 11 }],
  });
});

test('a reading that has crossed from a worker has the solid, and knows what each line lists', () => {
  const model = new Model(structuredClone(readText('tent.f3d', TENT)).found);
  expect(model.solid).toEqual(readPolyhedron('tent.f3d', TENT).polyhedron);
  expect(model.partsOn(5)).toEqual([{ kind: 'vertex', index: 2 }]);
  expect(model.partsOn(9)).toEqual([]);
  expect(model.lineOf({ kind: 'face', index: 4 })).toBe(15);
});
