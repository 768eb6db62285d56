import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadScene } from '../../src/index.ts';
import { countsWith } from '../../src/ui/tweak/relevance.ts';
import { changesFor } from '../../src/ui/tweak/solid-edits.ts';
import { problemsOf } from '../worlds.ts';

const objects = ['cup', 'gem'].map((polyhedron) => ({ class: 'StaticBox', polyhedron }));
const { solids } = await loadScene(JSON.stringify({ objects }));
const PLAIN = { polyhedron: null, scale: 1, collider: 'hull' };
const WHEEL = { shape: 'cylinder', rotation: [90, 0, 0] };

test.each([
  [{}, [3, 1, 1]],
  [{ shape: 'sphere' }, [3, 3, 3]],
  [{ shape: 'cylinder' }, [3, 1, 3]],
  [{ parts: [{}, WHEEL] }, [3, 3, 1]],
  [{ parts: [{ rotation: [20, 30, 0] }] }, [3, 3, 3]],
])('stretching %j along x takes along only the axes that must follow', (values, scale) => {
  expect(changesFor({ ...PLAIN, ...values }, 'scale', [3, 1, 1], solids)).toEqual({ scale });
});

test('whatever shapes and sizes are chosen in turn, the scene stays sound', async () => {
  const size = fc.integer({ min: 1, max: 999 }).map((hundredths) => hundredths / 100);
  const choice = fc.oneof(fc.constantFrom('polyhedron', 'sphere', 'cylinder'), fc.tuple(fc.nat(2), size));
  await fc.assert(
    fc.asyncProperty(fc.array(choice, { maxLength: 6 }), async (choices) => {
      let values = { ...PLAIN, scale: [1, 2, 3] };
      for (const each of choices) {
        const change = typeof each === 'string' ? ['shape', each] : ['scale', values.scale.with(...each)];
        values = { ...values, ...changesFor(values, ...change, solids) };
      }
      expect(await problemsOf(JSON.stringify({ objects: [{ class: 'StaticBox', ...values }] }))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('only a newly hollow solid brings an exact collider', () => {
  expect(changesFor(PLAIN, 'polyhedron', 'cup', solids).collider).toBe('exact');
  expect(changesFor(PLAIN, 'parts', [{}, { polyhedron: 'cup' }], solids).collider).toBe('exact');
  expect(changesFor(PLAIN, 'polyhedron', 'gem', solids).collider).toBeUndefined();
  const keptAsHull = { ...PLAIN, parts: [{ polyhedron: 'cup' }] };
  expect(changesFor(keptAsHull, 'parts', [{ polyhedron: 'cup' }, {}], solids).collider).toBeUndefined();
});

test.each([
  [{}, 'shape polyhedron density'],
  [{ polyhedron: 'cup', mass: 2 }, 'shape polyhedron collider'],
  [{ polyhedron: 'cup', shape: 'sphere' }, 'shape density'],
  [{ parts: [{ density: 5 }, {}], mass: 2 }, 'density'],
])('with %j, the controls that count are: %s', (values, shown) => {
  const counts = (key) => countsWith({ ...PLAIN, ...values }, key, solids);
  expect(['shape', 'polyhedron', 'collider', 'density'].filter(counts).join(' ')).toBe(shown);
});
