// three keeps the shaders of all its materials in one table, which no bundler can prune. The page draws with few of them.

/** MeshBasicMaterial and LineBasicMaterial, their shadows, and what three puts at the head of every shader. */
const DRAWN_WITH = [
  'meshbasic_vert',
  'meshbasic_frag',
  'depth_vert',
  'depth_frag',
  'colorspace_pars_fragment',
];

/** The table without the shaders that nothing draws with. To draw with one of those is a shader error that names this file. */
function pruneShaders(code) {
  const table = /^const ShaderChunk = \{[^}]*\}/m.exec(code)?.[0];
  if (!table)
    throw new Error('three no longer has the table of shaders that scripts/three-shaders.js prunes.');
  const sources = new Map(
    [...code.matchAll(/^(?:var|const) (\S+) = (".*");$/gm)].map(([, name, text]) => [name, text]),
  );
  const variables = new Map(
    [...table.matchAll(/(\w+): ([\w$]+)/g)].map(([, name, variable]) => [name, variable]),
  );
  const kept = new Set(DRAWN_WITH);
  for (const name of kept)
    for (const [, included] of sources.get(variables.get(name)).matchAll(/#include <(\w+)>/g))
      kept.add(included);
  const pruned = table.replace(/(\w+): [\w$]+/g, (entry, name) =>
    kept.has(name) ? entry : `${name}: '#error Left out by scripts/three-shaders.js'`,
  );
  return code.replace(table, () => pruned);
}

/** A plugin for vite. The library is not affected, since it uses its host's three. */
export function pruneThreeShaders() {
  return {
    name: 'prune-three-shaders',
    apply: 'build',
    transform: { filter: { id: /three\/build\/three\.module\.js$/ }, handler: pruneShaders },
  };
}
