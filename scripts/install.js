// Installs the dependencies if any is missing or at the wrong version.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const { packages } = readJson('package-lock.json');
const isMissing = (name) =>
  !existsSync(join(root, 'node_modules', name, 'package.json')) ||
  readJson('node_modules', name, 'package.json').version !== packages[`node_modules/${name}`].version;

if (Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).some(isMissing)) {
  console.error('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
