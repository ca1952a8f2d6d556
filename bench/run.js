// `npm run bench` runs every measure; `npm run bench -- start roll` runs those named.
import * as measures from './measures.js';
import { launch } from './subjects.js';

const ORDER = ['start', 'roll', 'spells', 'sizes', 'idle', 'heap', 'library', 'paths'];
const asked = process.argv.slice(2);

const browser = asked.length && asked.every((name) => name === 'paths') ? undefined : await launch();
const rows = [];
try {
  for (const name of asked.length ? asked : ORDER) rows.push(...(await measures[name](browser)));
} finally {
  await browser?.close();
}
console.table(rows);
process.exitCode = Number(rows.some(({ met }) => !met));
