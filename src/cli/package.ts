import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const VERSION = (require('facetworld/package.json') as { version: string }).version;
export const APP_FOLDER = join(dirname(require.resolve('facetworld/package.json')), 'dist', 'app');
