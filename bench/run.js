// `npm run bench` runs every measure; `npm run bench -- start roll` runs those named.
import { desk } from './desk.js';
import * as general from './measures.js';
import { pack } from './pack.js';
import { reach } from './reach.js';
import { screens, taps } from './opening.js';
import { roll, start } from './start.js';
import { launch } from './subjects.js';
import { time } from './time.js';
import { writes } from './writes.js';

const ORDER = [
  'start',
  'roll',
  'taps',
  'screens',
  'spells',
  'sizes',
  'idle',
  'heap',
  'library',
  'paths',
  'writes',
  'pack',
  'time',
  'reach',
  'desk',
];
const measures = { start, roll, taps, screens, ...general, reach, writes, pack, time, desk };
const asked = process.argv.slice(2);

const browser = await launch();
try {
  for (const name of asked.length ? asked : ORDER)
    for (const { measure, result, target, met } of await measures[name](browser)) {
      console.log(`${met ? 'met   ' : 'MISSED'}  ${measure}: ${result}, target ${target}`);
      if (!met) process.exitCode = 1;
    }
} finally {
  await browser.close();
}
