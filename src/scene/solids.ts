import { isPolyhedronFile, readPolyhedron } from '../polyhedron/formats/read.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { quote, type Problem } from '../text/problem.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Values } from '../world/parameter.ts';
import { resolveClasses } from './classes.ts';
import type { Findings } from './findings.ts';
import { libraryNames, readFromLibrary } from './library.ts';
import { valueAt, type Path } from './path.ts';
import type { SceneData } from './scene.ts';

/** Reads a path from the scene's folder. Gives undefined where there is no such file. */
export type ReadFile = (
  path: string,
) => Promise<Uint8Array | string | undefined> | Uint8Array | string | undefined;

export interface Search {
  readonly readFile?: ReadFile;
  readonly codebase?: string;
  /** The scene came without its folder, or is an old page: a library solid may not be the one it meant. */
  readonly mentionStandIns?: boolean;
}

const DEFAULT_SOLID = 'cube.f3d';

/** Loads every solid that the scene names: from inside it, from its folder, or from the library. */
export async function loadSolids(
  findings: Findings,
  data: SceneData,
  search: Search,
): Promise<{ solids: Map<string | null, Polyhedron>; warnings: Problem[] }> {
  const solids = new Map<string | null, Polyhedron>();
  const warnings: Problem[] = [];
  for (const [name, path] of solidsNamed(data)) {
    const found = await (name === null
      ? readFromLibrary(DEFAULT_SOLID)
      : find(findings, path, name, data, search));
    if (!found) continue;
    const read = readPolyhedron(found.file, found.content);
    solids.set(name, read.polyhedron);
    warnings.push(...read.warnings);
  }
  findings.stopOnErrors();
  return { solids, warnings };
}

/** Each name, with the first place that uses it. */
function solidsNamed(data: SceneData): Map<string | null, Path> {
  const classes = resolveClasses(data);
  const named = new Map<string | null, Path>([[null, []]]);
  const collect = (className: string, values: Values, path: Path): void => {
    for (const [key, value] of Object.entries(values)) {
      const isSolid = classes.get(className)?.parameters[key]?.type === 'polyhedron';
      if (isSolid && typeof value === 'string' && !named.has(value)) named.set(value, [...path, key]);
    }
  };
  for (const [name, { values }] of classes) collect(name, values, ['classes', name]);
  data.objects.forEach((object, index) => collect(object.class, object, ['objects', index]));
  return named;
}

async function find(
  findings: Findings,
  path: Path,
  name: string,
  data: SceneData,
  { readFile, codebase, mentionStandIns }: Search,
): Promise<{ file: string; content: Uint8Array | string } | undefined> {
  const file = `${codebase ? `${codebase}/` : ''}${name}`.replaceAll('\\', '/');
  const hasExtension = /\.[a-z]\w*$/i.test(name);
  const extension = hasExtension ? '' : '.f3d';
  const carried = valueAt(data.polyhedra, [name + extension]);
  if (typeof carried === 'string') return { file: name + extension, content: carried };
  // Only polyhedron files are ever read, so a scene cannot be used to look into any other.
  const content = isPolyhedronFile(file + extension) ? await readFile?.(file + extension) : undefined;
  if (content !== undefined) return { file: file + extension, content };

  const standIn = await readFromLibrary(mentionStandIns ? file.slice(file.lastIndexOf('/') + 1) : name);
  if (standIn && mentionStandIns && hasExtension) {
    findings.warn(path, `${quote(file)} is missing, so the library's ${standIn.file} stands in.`);
  } else if (!standIn && hasExtension && !isPolyhedronFile(name)) {
    findings.error(
      path,
      `${quote(name)} is not in a polyhedron format that Facetworld reads. Convert it to OFF.`,
    );
  } else if (!standIn) {
    const nearest = didYouMean(name, [...Object.keys(data.polyhedra ?? {}), ...libraryNames]);
    findings.error(path, `there is no ${quote(file)} beside the scene or in the library. ${nearest}`);
  }
  return standIn;
}
