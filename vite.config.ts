import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  // Relative, so that the site works under any sub-path.
  base: './',
  build:
    mode === 'node'
      ? { ssr: true, rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } } }
      : { chunkSizeWarningLimit: 1000 },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/global-setup.ts',
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
