import { isPolyhedronFile, readPolyhedron } from '../polyhedron/formats/read.ts';
import { measure } from '../polyhedron/measures.ts';
import { copyCount } from '../scene/scene.ts';
import { loadSceneFile, readExisting } from '../server/disk.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { parse, plural, printable, printProblems, UsageError, type Command } from './command.ts';

interface Outcome {
  readonly ok: boolean;
  readonly facts: object;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

export const check: Command = {
  usage: 'check FILE... [--json] [--strict]',
  summary: 'Report on polyhedron or scene files.',
  help: [
    ['--json', 'Print an array with an entry for each file'],
    ['--strict', 'Fail on warnings too'],
  ],

  async run(args) {
    const { values, positionals } = parse(args, { json: { type: 'boolean' }, strict: { type: 'boolean' } });
    if (positionals.length === 0) throw new UsageError('name at least one file to check.');
    const entries: object[] = [];
    let failed = false;
    for (const file of positionals) {
      const { ok, facts, summary, problems } = await outcomeOf(file);
      failed ||= !ok || (values.strict === true && problems.length > 0);
      // A problem names its file only where that is another: a solid that the scene uses.
      const listed = problems.map(({ file: at, ...problem }) =>
        at === file ? problem : { ...problem, file: at },
      );
      entries.push({ file, ok, ...facts, problems: listed });
      if (values.json) continue;
      printProblems(problems);
      console.log(printable(`${file}: ${summary}`));
    }
    if (values.json) console.log(JSON.stringify(entries, null, 2));
    return failed ? 1 : 0;
  },
};

async function outcomeOf(file: string): Promise<Outcome> {
  try {
    return await (isPolyhedronFile(file) ? checkSolid(file) : checkSceneFile(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, facts: {}, summary: 'cannot be loaded', problems: error.problems };
  }
}

async function checkSolid(file: string): Promise<Outcome> {
  const { polyhedron, warnings } = readPolyhedron(file, await readExisting(file));
  const { vertices, edges, faces, convex, closed, volume, area, centreOfMass } = measure(polyhedron);
  const short = (value: number): number => Number(value.toPrecision(6));
  const summary = [
    `${vertices} vertices, ${edges} edges, ${faces} faces`,
    `${convex ? '' : 'not '}convex, ${closed ? '' : 'not '}closed`,
    `${volume === null ? '' : `volume ${short(volume)}, `}area ${short(area)}`,
  ].join('; ');
  const facts = { vertices, edges, faces, convex, closed, volume, area, centreOfMass };
  return { ok: true, facts, summary, problems: warnings };
}

async function checkSceneFile(file: string): Promise<Outcome> {
  const { title, data, warnings } = await loadSceneFile(file);
  const objects = data.objects.reduce(
    (total, entry) => total + copyCount(entry) - (entry.omit?.length ?? 0),
    0,
  );
  return {
    ok: true,
    facts: { title, objects },
    summary: `a scene of ${plural(objects, 'object')}`,
    problems: warnings,
  };
}
