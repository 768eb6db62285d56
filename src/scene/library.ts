const files = import.meta.glob<string>('../../polyhedra/*.*', { query: '?raw', import: 'default' });

const byName = new Map(
  Object.entries(files).map(([path, read]) => [path.slice(path.lastIndexOf('/') + 1), read]),
);

/** The files in `polyhedra/`. Each is fetched when it is first read. */
export const libraryNames: readonly string[] = [...byName.keys()];

/** Finds a file in any letter case, with or without its extension. */
export async function readFromLibrary(name: string): Promise<{ file: string; content: string } | undefined> {
  const wanted = name.toLowerCase();
  for (const [file, read] of byName) {
    const candidate = file.toLowerCase();
    if (candidate === wanted || candidate.replace(/\.\w+$/, '') === wanted)
      return { file, content: await read() };
  }
  return undefined;
}
