import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const fixturePath = (name) => join(import.meta.dirname, '../fixtures', name);
export const fixture = (name) => readFileSync(fixturePath(name));
