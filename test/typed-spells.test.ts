import { expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { readFile } from '../src/exchange/import/read-file';
import { amountsOf } from '../src/rules/books/cost';
import { readDuration } from '../src/rules/books/duration';
import { pathText } from '../src/rules/books/path';
import { catalogueOf } from '../src/rules/books/prerequisites';
import { blankBookSpell } from '../src/rules/books/spell';
import { castingSeconds, maintenanceOf } from '../src/rules/books/timing';
import { typedPath } from '../src/rules/books/typed-prerequisites';
import { splitCost, timeAsRead } from '../src/rules/books/typed-spell';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { libraryFile, spell } from './support/library';

const typed = (fields) => ({ ...blankBookSpell(), name: 'Goal', ...fields });
const size = { amount: 5, energy: 5, radius: 1, magery: 2 };

test.each([
  '1 to Magery',
  '1TO  magery',
  '1 – Magery.',
  'one to Magery',
  'Any amount up to your Magery level per second, for three seconds.',
])('a missile that costs “%s” takes 1 to 6 at Magery 2', (cost) =>
  expect(amountsOf(typed({ classes: ['Missile'], cost }), 2, DEFAULT_SETTINGS, 9)).toEqual([1, 2, 3, 4, 5, 6]),
);

test.each(['1 to 3 sec', '1to3 SECONDS.', '1 – 3 secs', 'One to three seconds'])(
  '“%s” is 3 seconds for 5 points at Magery 2',
  (time) => {
    const missile = typed({ classes: ['Missile'], cost: '1-Magery', time });
    expect(castingSeconds(missile, size)).toBe(3);
    expect(timeAsRead(missile, DEFAULT_SETTINGS)).toMatch(/^Read as 1 to 3 sec\w*, by its size/i);
  },
);

test.each(['1 minute', '1MIN.', 'One minute', ' 60  Seconds '])('“%s” lasts a minute', (duration) =>
  expect(readDuration(duration).seconds).toBe(60),
);

test.each([
  ['5 to cast; 2 to maintain.', 2],
  ['5 to cast, HALF to maintain', 3],
  ['5. Half that to maintain.', 3],
  ['5 to cast. Same cost to maintain', 5],
])('“%s” holds the maintenance too', (line, upkeep) => {
  const fields = typed(splitCost(line));
  expect([amountsOf(fields, 1, DEFAULT_SETTINGS, 9), maintenanceOf(fields, size)]).toEqual([[5], upkeep]);
});

test.each([
  ['', null, 'Prerequisites not known'],
  ['None.', null, 'No prerequisites'],
  ['Prerequisites: Magery 1, Wick, and Glow.', 1, 'Wick, Spark, Glow'],
  ['magery1 and SHAPE SMOKE', 1, 'At least Shape Smoke'],
  ['Magery, IQ 12 or more, and at least six other Fire spells', 0, 'any 6 Fire spells, IQ 12'],
  ['one spell from each of ten colleges', null, 'spells of 10 colleges'],
  ['four Light and Darkness spells; Empathy', null, 'any 4 Light & Darkness spells, Empathy'],
  ['any 3 spells', null, 'any 3 spells'],
  ['Glow, Wick, or Spark', null, 'Wick'],
  ['Magery 2 and either Glow or Wick', 2, 'Wick'],
])('prerequisites typed as “%s”', async (text, magery, expected) => {
  const catalogue = catalogueOf([
    await readFile(libraryFile({ Wick: undefined, Spark: undefined, Glow: spell('spark') })),
  ]);
  const read = typedPath(text, typed(), catalogue);
  expect([read.magery, pathText(read.path)]).toEqual([magery, expected]);
});

test('any spell of the grimoire, typed as a prerequisite, is that spell with its own path behind it', () => {
  const catalogue = catalogueOf([GRIMOIRE]);
  for (const { spell } of GRIMOIRE.spells) {
    const { path } = typedPath(`IQ 10, ${spell.name.toLowerCase()}`, typed({}), catalogue);
    expect(path.spells).toContain(spell.name);
    expect(path.doubt).toBeUndefined();
  }
  expect(typedPath('Wet Herring', typed({}), catalogue).path.spells).toEqual(['Sea Legs', 'Wet Herring']);
});
