import type { BuildEnvironmentOptions } from 'vite';
import { defineConfig } from 'vitest/config';

/** By mode. Any other mode builds the static site. */
const BUILDS: Record<string, BuildEnvironmentOptions> = {
  node: { ssr: true, rolldownOptions: { input: { cli: 'src/cli/main.ts' } } },
  // The whole app as one script, for exported pages. It joins the site.
  standalone: {
    emptyOutDir: false,
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: 'src/main.ts',
      output: { codeSplitting: false, entryFileNames: 'standalone.js' },
    },
  },
  lib: {
    lib: { entry: { index: 'src/index.ts', browser: 'src/browser.ts' }, formats: ['es'] },
    minify: false,
    // A program's own vectors and ours have to be of the one three.
    rolldownOptions: { external: [/^three($|\/)/, 'cannon-es', 'lil-gui'] },
  },
};

export default defineConfig(({ mode }) => ({
  // Relative, so that the site works under any sub-path.
  base: './',
  build: BUILDS[mode] ?? { chunkSizeWarningLimit: Infinity, modulePreload: { polyfill: false } },
  test: {
    include: [mode === 'check' ? 'tests/**/*.check.ts' : 'tests/**/*.test.ts'],
    globalSetup: 'tests/global-setup.ts',
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
