import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPolyhedron } from '../../src/polyhedron/formats/read.ts';
import { measure } from '../../src/polyhedron/measures.ts';
import { refusalOf } from './solids.ts';

interface Outcome {
  ok: boolean;
  line?: number;
  mentions?: string;
  warns?: boolean;
  volume?: number | null;
  area?: number;
}

// Other people's files, which are kept beside the checkout and not in it.
const FOLDER = new URL('../../../shared/samples/', import.meta.url);
const LIST = new URL('expected.json', FOLDER);

test.skipIf(!existsSync(LIST))('each sample file has its expected outcome', () => {
  const outcomes: Record<string, Outcome> = JSON.parse(readFileSync(LIST, 'utf8'));
  const files = Object.keys(outcomes);
  expect(files).not.toEqual([]);
  for (const file of files) {
    const { ok, line, mentions, warns, volume, area, ...exact } = outcomes[file];
    const content = readFileSync(new URL(file, FOLDER));
    if (!ok) {
      const problem = refusalOf(file, content);
      expect(problem.message, file).toMatch(new RegExp(mentions ?? '.', 'i'));
      if (line !== undefined) expect(problem.line, file).toBe(line);
      continue;
    }
    const { polyhedron, warnings } = readPolyhedron(file, content);
    const measures = measure(polyhedron);
    expect(measures, file).toMatchObject(exact);
    if (warns) expect(warnings, file).not.toEqual([]);
    if (volume === null) expect(measures.volume, file).toBeNull();
    if (volume) expect(Math.abs(Number(measures.volume) / volume - 1), file).toBeLessThan(1e-4);
    if (area) expect(Math.abs(measures.area / area - 1), file).toBeLessThan(1e-4);
  }
});
