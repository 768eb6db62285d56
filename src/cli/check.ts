import { describeFaceKinds } from '../polyhedron/face-kinds.ts';
import { isPolyhedronFile } from '../polyhedron/formats/extensions.ts';
import { readPolyhedron } from '../polyhedron/formats/read.ts';
import { countPieces } from '../polyhedron/pieces/count.ts';
import { describeFit } from '../polyhedron/pieces/fit.ts';
import { summarise, type Summary } from '../polyhedron/summary.ts';
import { objectCount } from '../scene/scene.ts';
import { loadSceneFile, readExisting } from '../server/disk.ts';
import { plural } from '../text/plural.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { parse, printable, printProblems, UsageError, type Command } from './command.ts';
import { printLine } from './print.ts';
import { describeSolid } from './solid-files.ts';

const FACES_LISTED = 12;

interface Outcome {
  readonly ok: boolean;
  readonly facts: object;
  /** Its lines. */
  readonly summary: readonly string[];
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
      await printLine(`${printable(file)}: ${summary.join('\n')}`);
    }
    if (values.json) await printLine(JSON.stringify(entries, null, 2));
    return failed ? 1 : 0;
  },
};

async function outcomeOf(file: string): Promise<Outcome> {
  try {
    return isPolyhedronFile(file) ? checkSolid(file, await readExisting(file)) : await checkSceneFile(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, facts: {}, summary: ['cannot be loaded'], problems: error.problems };
  }
}

/** @public The benchmark times it. */
export function checkSolid(file: string, content: Uint8Array | string): Outcome {
  const { polyhedron, warnings } = readPolyhedron(file, content);
  const facts = summarise(polyhedron);
  // Noise of 1e-17 beside a solid 1 across is no news.
  const noise = 1e-9 * Math.sqrt(facts.area);
  const centre = facts.centreOfMass.map((value) =>
    Math.abs(value) < noise ? 0 : Number(value.toPrecision(9)),
  );
  const summary = [
    describeSolid(polyhedron),
    `  ${describeFaceKinds(facts.faceKinds)}`,
    `  centre of mass ${centre.join(' ')}; ${describeRest(facts)}`,
  ];
  const { pieces, stray, trouble } = countPieces(polyhedron);
  if (!facts.convex && pieces !== null && stray !== null)
    summary.push(`  splits into ${plural(pieces, 'convex piece')}, ${describeFit(stray)}`);
  if (trouble)
    warnings.push({
      severity: 'warning',
      file,
      line: null,
      message: `with "collider": "exact", the solid ${trouble}`,
    });
  return { ok: true, facts: { ...facts, pieces, stray }, summary, problems: warnings };
}

function describeRest({ restingFaces, faces }: Summary): string {
  if (restingFaces.length === faces) return 'rests on any face';
  if (restingFaces.length === 0) return 'rests on no face, only on points or edges';
  const listed = restingFaces.slice(0, FACES_LISTED).join(', ');
  return `rests on ${plural(restingFaces.length, 'face')}: ${listed}${restingFaces.length > FACES_LISTED ? ', …' : ''}`;
}

async function checkSceneFile(file: string): Promise<Outcome> {
  const { title, data, warnings } = await loadSceneFile(file);
  const objects = data.objects.reduce((total, entry) => total + objectCount(entry), 0);
  return {
    ok: true,
    facts: { title, objects },
    summary: [`a scene of ${plural(objects, 'object')}`],
    problems: warnings,
  };
}
