import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BroadPhase } from '../../src/collision/broad-phase.ts';

const corner = fc.tuple(...Array(3).fill(fc.integer({ min: -12, max: 12 })));
const size = fc.oneof({ weight: 20, arbitrary: fc.integer({ min: 0, max: 8 }) }, fc.constant(1000));
const item = fc.record({ layer: fc.nat(2), before: corner, after: corner, size });

test('the pairs are those that brute force finds, also after everything has moved', () => {
  const items = fc.array(item, { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(items, fc.array(fc.boolean(), { minLength: 9, maxLength: 9 }), (all, table) => {
      const meet = (a, b) => table[Math.min(a, b) * 3 + Math.max(a, b)];
      const layers = [0, 1, 2].map((layer) => [...all.keys()].filter((index) => all[index].layer === layer));
      const broadPhase = new BroadPhase(layers, meet);
      const possible = all.flatMap((a, i) =>
        all.flatMap((b, j) => (i < j && meet(a.layer, b.layer) ? [[i, j]] : [])),
      );
      expect(broadPhase.possiblePairs).toBe(possible.length);

      for (const when of ['before', 'after']) {
        const boxes = all.map((each) => [...each[when], ...each[when].map((low) => low + each.size)]);
        const overlap = ([i, j]) =>
          [0, 1, 2].every((k) => boxes[i][k] <= boxes[j][k + 3] && boxes[j][k] <= boxes[i][k + 3]);
        const found = [];
        broadPhase.findPairs(Float64Array.from(boxes.flat()), (i, j) => found.push([i, j]));
        expect(found.sort((a, b) => a[0] - b[0] || a[1] - b[1])).toEqual(possible.filter(overlap));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
