import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { merged } from '../src/exchange/import/newer-sheet';
import { readFile } from '../src/exchange/import/read-file';
import { powerPicks3 } from '../src/migrations/3/power-picks';
import { unknownPaths3 } from '../src/migrations/3/unknown-paths';
import { priceFor } from '../src/play/books/scriptorium';
import { blankLibram, castObjections, castQuestions } from '../src/rules/books/libram';
import { withToldPath } from '../src/rules/books/naming';
import { blankPath, countText, unknownPath } from '../src/rules/books/path';
import { powerFor } from '../src/rules/books/power';
import { catalogueOf } from '../src/rules/books/prerequisites';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { importedTable, startWriting } from './support/imported';
import { all, libraryFile, spell, trait } from './support/library';
import { NO_SHARED, shared } from './support/shared';
import { Table, worded } from './support/table';

const sample = (name) => readFileSync(shared('samples', name));
const book = (name, path) => {
  const blank = blankLibram('book');
  return { ...blank, spell: { ...blank.spell, name }, path };
};
const sheetFile = (needs) => {
  const spells = JSON.parse(libraryFile(needs)).rows.map((row) => ({ ...row, calc: { level: 14 } }));
  return Buffer.from(
    JSON.stringify({ version: 5, type: 'character', profile: { name: 'Ansa' }, attributes: [], spells }),
  );
};

describe('an unknown path', () => {
  test('has no price, and is not written, until it has a count', async () => {
    const table = await importedTable(sheetFile({ Glow: undefined }));
    expect(() => startWriting(table, 'Glow')).toThrow('how many prerequisites');
    expect(priceFor(book('Glow', unknownPath()), DEFAULT_SETTINGS)).toBeNull();
    expect(priceFor(book('Glow', { ...unknownPath(), count: 2 }), DEFAULT_SETTINGS)).toMatchObject({
      dollars: 7000,
      days: 280,
    });
  });

  test.each([
    [null, ['Its path is not known: do you have its prerequisites?']],
    [2, ['Its path is not known: do you have its 2 prerequisites?']],
    [0, []],
  ])('with a count of %s is a question unless it is empty, and never a bar', (count, questions) => {
    const [{ sheet }, libram] = [new Table().caster, book('Glow', { ...unknownPath(), count })];
    expect([worded(castQuestions(sheet, libram)), castObjections(sheet, libram, 'normal', DEFAULT_SETTINGS)]).toEqual([
      questions,
      [],
    ]);
  });
});

describe('a sheet’s own trees', () => {
  test.each([
    ['Wick', '0 prerequisites'],
    ['Glow', '1 prerequisite'],
    ['Blaze', 'at least 3 prerequisites'],
  ])('give %s %s', async (name, expected) => {
    const needs = { Wick: undefined, Glow: all(spell('wick')), Blaze: all(spell('glow'), spell('absent')) };
    expect(countText(startWriting(await importedTable(sheetFile(needs)), name).libram.path)).toBe(expected);
  });

  test.skipIf(NO_SHARED)('make Stone Missile 360 days and $9,000', async () => {
    const { days, libram } = startWriting(await importedTable(sample('iragahr-v4.gcs')), 'Stone Missile');
    expect([days, priceFor(libram, DEFAULT_SETTINGS).dollars]).toEqual([360, 9000]);
    expect(worded(castObjections(new Table().caster.sheet, libram, 'normal', DEFAULT_SETTINGS)).join()).toContain(
      'Create Earth',
    );
  });
});

describe('a book that was stored with an empty path', async () => {
  const catalogue = catalogueOf([
    await readFile(libraryFile({ Wick: undefined, Glow: all(trait('magery', 1), spell('wick')) })),
  ]);
  const upgraded = (name, count = null) => unknownPaths3.libram(book(name, { ...blankPath(), count }));

  test('plays as before', () => {
    const { sheet } = new Table().caster;
    expect([castQuestions(sheet, upgraded('Glow')), priceFor(upgraded('Glow'), DEFAULT_SETTINGS).dollars]).toEqual([
      [],
      5000,
    ]);
  });

  test('is offered the path that a library tells, and only if nobody chose its own', () => {
    expect(withToldPath(upgraded('Glow'), catalogue)).toMatchObject({
      path: { spells: ['Wick'] },
      spell: { magery: 1 },
    });
    for (const libram of [upgraded('Wick'), upgraded('Other'), upgraded('Glow', 0), book('Glow', blankPath())])
      expect(withToldPath(libram, catalogue)).toBeUndefined();
  });
});

describe('which power', () => {
  const HOLY = { name: 'Power Investiture', level: 4, limit: '' };

  test.skipIf(NO_SHARED)('a priestess casts and learns a book as she does her other spells', async () => {
    const table = await importedTable(sample('high-priestess-v5.gcs'));
    const { spell } = catalogueOf([await readFile(sample('magic-spells-v5.spl'))]).get('light');
    table.editLibram({ spell, writerSkill: 20 });
    expect(castObjections(table.caster.sheet, table.libram, 'normal', DEFAULT_SETTINGS)).toEqual([]);
    // IQ 14 − 7 + 4, before the ritual begins and after.
    expect(table.targets(table.ritual())).toEqual([11]);
    table.begin(table.ritual());
    expect([table.targets(table.task), table.state(table.task).objections]).toEqual([[11], []]);
    table.award(1);
    table.act({ type: 'learnWithPoints', id: table.libram.id });
    expect(table.caster.sheet.spells.at(-1).level).toBe(16);
  });

  test('a pick holds for a ritual under way, for learning, from memory and through a newer sheet', () => {
    const table = new Table();
    table.edit({ powers: [HOLY] });
    table.editLibram({ writerSkill: 20 });
    table.begin(table.ritual());
    expect(table.targets(table.task)).toEqual([8]);
    table.act({ type: 'pickPower', spell: table.libram.spell, power: HOLY.name });
    expect(table.targets(table.task)).toEqual([10]);
    table.award(1);
    table.act({ type: 'learnWithPoints', id: table.libram.id });
    const { sheet } = merged(table.caster, { sheet: { ...table.caster.sheet, powerPicks: {} }, stones: [] }, true);
    expect([sheet.spells[0].level, powerFor(sheet, sheet.spells[0].spell)]).toEqual([15, HOLY]);
  });

  test('a pick of a power that has left the sheet lapses', () => {
    const table = new Table();
    table.edit({ powers: [HOLY] });
    table.act({ type: 'pickPower', spell: table.libram.spell, power: HOLY.name });
    table.edit({ powers: [] });
    expect(powerFor(table.caster.sheet, table.libram.spell).name).toBe('Magery');
  });

  test('a pick that a ritual remembered becomes the sheet’s', () => {
    const answers = [{ about: 'book', choices: { power: HOLY.name, radius: 1 } }];
    const caster = powerPicks3.caster({ sheet: { spells: [] }, answers }, { librams: [book('Glow')] });
    expect([caster.sheet.powerPicks, caster.answers[0].choices]).toEqual([{ 'book/glow': HOLY.name }, { radius: 1 }]);
  });
});

test('a path through rows with no level counts what they need, even in a circle', async () => {
  const json = JSON.parse(
    sheetFile({ Spark: all(), Glow: all(spell('Spark')), Flare: all(spell('Glow')), Blaze: all(spell('Flare')) }),
  );
  for (const row of json.spells.slice(1, 3)) delete row.calc;
  const table = await importedTable(Buffer.from(JSON.stringify(json)));
  expect(table.caster.sheet.spells.map(({ spell }) => spell.name)).toEqual(['Spark', 'Blaze']);
  expect(startWriting(table, 'Blaze').libram.path.spells.toSorted()).toEqual(['Flare', 'Glow', 'Spark']);

  json.spells[1].prereqs = all(spell('Flare'));
  const circle = await importedTable(Buffer.from(JSON.stringify(json)));
  expect(startWriting(circle, 'Blaze').libram.path.spells.toSorted()).toEqual(['Flare', 'Glow']);
});

test('a book is not told the path of its namesake in the grimoire', () =>
  expect(withToldPath(book('Wet Herring', unknownPath()), catalogueOf([GRIMOIRE]), undefined)).toBeUndefined());
