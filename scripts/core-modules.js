// Vitest's transform makes each use of an import a call, which slows the physics badly. So the core is built
// to one plain module a file, and the tests are pointed at those.
import { readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

const root = join(import.meta.dirname, '..');
const source = join(root, 'src');

/** These import only each other. */
const CORE =
  /^(index|(maths|text|formula|polyhedron|physics(?!\/kernel\/|.*\.d\.ts)|world|cannon|objects|scene|games\/[^/]+\/(rules|table|computer))\/(?!worker\.).*)\.ts$/;
const isCore = (file) => CORE.test(file.replaceAll('\\', '/'));

export function coreBuild() {
  const files = readdirSync(source, { recursive: true }).filter(isCore);
  return {
    ssr: true,
    rolldownOptions: {
      input: files.map((file) => join(source, file)),
      preserveEntrySignatures: 'strict',
      output: { preserveModules: true, preserveModulesRoot: source, entryFileNames: '[name].js' },
    },
  };
}

/** A plugin for vitest. In watch mode it stands aside, since nothing would build the core again. */
export function useBuiltCore() {
  let isOn = false;
  return {
    name: 'use-built-core',
    enforce: 'pre',
    configureVitest: ({ vitest }) => void (isOn = !vitest.config.watch),
    resolveId(target, importer) {
      if (!isOn || !importer || !target.startsWith('.')) return null;
      const file = relative(source, resolve(importer, '..', target));
      return isCore(file) ? join(root, 'dist/core', file.replace(/ts$/, 'js')) : null;
    },
  };
}
