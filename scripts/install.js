// Lets `npm start` and `npm test` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json') || !changed('node_modules/vite')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
