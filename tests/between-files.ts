// A worker runs many files, to spare each a start of its own. This clears up after each.

import { afterAll, vi } from 'vitest';
import { appletFacts } from '../src/objects/applet-names.ts';
import { registeredTypes } from '../src/objects/registry.ts';

const registries = [appletFacts, registeredTypes].map((registry) => [registry, new Set(registry.keys())]);

afterAll(() => {
  for (const [registry, builtIn] of registries)
    for (const name of registry.keys()) if (!builtIn.has(name)) registry.delete(name);
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.resetModules();
});
