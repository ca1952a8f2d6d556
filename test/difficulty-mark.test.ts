import { expect, test } from 'vitest';
import { previewKnownSpells } from '../src/exchange/paste/known-spells';
import { blankBookSpell } from '../src/rules/books/spell';
import { withDifficultyFromName } from '../src/rules/books/typed-spell';
import { blankSheet } from '../src/rules/sheet';
import { Table } from './support/table';

const named = (name, veryHard = false) => ({ ...blankBookSpell(), name, veryHard });

test.each(['(VH)', '(vh)', '[VH]', '(Very Hard)', '(IQ/VH)', 'M/VH', 'VH'])('“%s” makes a spell Very Hard', (mark) =>
  expect(withDifficultyFromName(named(`Great Healing ${mark}`))).toEqual(named('Great Healing', true)),
);

test('“(H)” makes a spell Hard', () =>
  expect(withDifficultyFromName(named('Light (H)', true))).toEqual(named('Light')));

test.each(['Summon Elemental (Fire)', 'Hard Water ', 'VHS'])('“%s” has no mark', (name) => {
  const spell = named(name, true);
  expect(withDifficultyFromName(spell)).toBe(spell);
});

test('a pasted mark counts whether or not a library has the spell', () => {
  const row = { key: 'great healing', spell: named('Great Healing'), need: { all: [] } };
  for (const catalogue of [new Map(), new Map([[row.key, row]])])
    expect(previewKnownSpells('Great Healing (VH)-14', blankSheet(), catalogue).added).toMatchObject([
      { spell: { name: 'Great Healing', veryHard: true }, level: 14 },
    ]);
});

test('a libram that is saved with the mark in its name is Very Hard', () => {
  const table = new Table();
  table.editLibram({ spell: { name: 'Great Healing (VH)' } });
  expect(table.libram.spell).toMatchObject({ name: 'Great Healing', veryHard: true });
});
