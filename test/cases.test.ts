import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ADAPTERS } from './support/adapters';

const own = join(import.meta.dirname, 'cases');
const files = process.env.CASES
  ? [resolve(process.env.CASES)]
  : readdirSync(own)
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(own, name));

for (const casesFile of files) {
  for (const { id, rule, given, expect: expected } of JSON.parse(readFileSync(casesFile, 'utf8'))) {
    test(id, async ({ skip }) => {
      const file = given.file && resolve(dirname(casesFile), given.file);
      if (file && !process.env.CASES && !existsSync(file)) skip('The sample files are not beside this checkout.');
      if (!Object.hasOwn(ADAPTERS, rule)) throw new Error(`Unknown rule: ${rule}`);
      expect(await ADAPTERS[rule]({ ...given, file })).toMatchObject(expected);
    });
  }
}
