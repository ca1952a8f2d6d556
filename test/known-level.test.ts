import { expect, test } from 'vitest';
import { blankBookSpell } from '../src/rules/books/spell';
import { Table } from './support/table';

const known = (name, level, fields = {}) => ({
  id: name,
  level,
  spell: { ...blankBookSpell(), name, ...fields },
  path: null,
});

function levelsAfter(start, ...edits) {
  const table = new Table();
  const save = (edit, more) =>
    table.act({ type: 'saveCaster', sheet: { ...table.caster.sheet, ...edit }, stones: [], ...more });
  save({ iq: 13, ...start }, { fromFile: true });
  for (const edit of edits) save(edit);
  return table.caster.sheet.spells.map(({ level }) => level);
}

const gift = (level) => [{ name: 'Power Investiture', level, limit: '' }];
const TWO_POWERS = { magery: 2, powers: gift(1), spells: [known('Wick', 14), known('Vigil', 12, { source: 'Holy' })] };

test.each([
  [[{ iq: 15 }], [16, 14]],
  [[{ magery: 3 }], [15, 12]],
  [[{ powers: gift(4) }], [14, 15]],
  [
    [{ iq: 9, magery: 0 }, { iq: 13 }, { magery: 2 }],
    [14, 12],
  ],
  [[{ will: 16, name: 'Ash' }], [14, 12]],
  [[{ iq: 14, spells: [known('Wick', 18)] }], [18]],
])('known spells keep their points through %j', (edits, levels) =>
  expect(levelsAfter(TWO_POWERS, ...edits)).toEqual(levels),
);

test('entering a talent that an import missed does not count it twice', () => {
  const start = { magery: null, spells: [known('Wick', 14, { imported: 1 }), known('Shade', 11)] };
  expect(levelsAfter(start, { magery: 2 })).toEqual([14, 13]);
  expect(levelsAfter(start, { magery: 2 }, { magery: 3 })).toEqual([15, 14]);
});
