import './install.js';
import { ensureBuilt } from './targets.js';

await ensureBuilt(['app', 'node', 'lib', 'types']);
