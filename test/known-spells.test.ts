import { describe, expect, test } from 'vitest';
import { readFile } from '../src/exchange/import/read-file';
import { previewKnownSpells, readKnownSpells } from '../src/exchange/paste/known-spells';
import { catalogueOf } from '../src/rules/books/prerequisites';
import { libraryFile } from './support/library';
import { Table } from './support/table';

const read = (text) => {
  const { spells, unread } = readKnownSpells(text);
  return [...spells.map(({ name, level }) => `${name}=${level}`), ...unread.map(({ text, why }) => `${text}? ${why}`)];
};

describe('a pasted list', () => {
  test.each([
    'Ember Dart-15, Half-Light 14',
    'Spells: Ember Dart-15; Half-Light-14.',
    'SPELLS\r\n\r\nEMBER DART – 15\r\nHALF-LIGHT — 14\r\n',
    'ember dart: 15\nhalf-light: 14',
    'Ember Dart (H) IQ+1 [2]-15, and Half-Light (H) IQ [1]-14.',
    'Ember Dart (IQ/H) IQ-1 [2]–15 and Half-Light IQ/H IQ+0 [1] 14',
    'Ember Dart-15* [4]; Half-Light-14† [1]',
    '• Ember Dart (15)\n• Half-Light (14)',
    '1. Ember Dart 15\n2. Half-Light 14',
    'Ember Dart\t15\nHalf-Light\t14',
    '"Ember Dart",15\n"Half-Light",14',
    'Ember Dart\n15\nHalf-Light\n14',
    'Wizardly Spells: Ember Dart-15 Half-Light-14',
    'Fire:\nEmber Dart\u00a015\nLight spells: Half\u2011Light at 14',
    'Ember Dart-12, Half-Light-14, Ember\nDart-15',
    'Ember Dart-15, Half-\nLight-14',
  ])('%j', (text) => expect(read(text)).toEqual(['Ember Dart=15', 'Half-Light=14']));

  test('keeps what belongs to a name', () => {
    expect(read('Seek Gear/TL3-12, Ward (Fire, Ice)-13, Ebb and Flow-14, Gift: Song 11')).toEqual([
      'Seek Gear/TL3=12',
      'Ward (Fire, Ice)=13',
      'Ebb and Flow=14',
      'Gift: Song=11',
    ]);
  });

  test('shares a level that is given once for several', () => {
    expect(read('Glow-12; Wick, Shade, and Spark, all (H) IQ+1 [1]-14')).toEqual([
      'Glow=12',
      'Wick=14',
      'Shade=14',
      'Spark=14',
    ]);
  });

  test('says what it did not understand, and guesses no level', () => {
    expect(read('Glow, Wick-150, 14, Shade (H) IQ+1 [2], Magery 2, Spark 12 13')).toEqual([
      'Glow? no level',
      'Wick-150? a level is from 1 to 60',
      '14? no name',
      'Shade (H) IQ+1 [2]? no level',
      'Magery 2? not a spell',
      'Spark 12 13? more than one number',
    ]);
  });

  test('takes no skill of a stat block for a spell', () => {
    expect(read('Skills: Staff-12; Stealth-11. Spells: Glow-14.')).toEqual([
      'Glow=14',
      'Staff-12; Stealth-11.? listed under Skills',
    ]);
  });
});

describe('adding a list', async () => {
  const catalogue = catalogueOf([await readFile(libraryFile({ Glow: undefined }))]);
  function pasted(text) {
    const table = new Table();
    table.know('Wick', 12);
    const preview = previewKnownSpells(text, table.caster.sheet, catalogue);
    table.act({ type: 'addKnownSpells', spells: preview.added });
    return { table, preview, spells: table.caster.sheet.spells };
  }

  test('fills in from a library, leaves what is known, and is one step', () => {
    const { table, preview, spells } = pasted('glow-14, WICK-16, Great Shade (VH)-13');
    expect(preview.known).toMatchObject([{ known: { level: 12 }, level: 16 }]);
    expect(spells).toMatchObject([
      { level: 12 },
      { level: 14, spell: { name: 'Glow', cost: '2', classes: ['Regular'] } },
      { level: 13, spell: { name: 'Great Shade', cost: '', classes: [], veryHard: true } },
    ]);
    table.undo();
    expect(table.caster.sheet.spells).toHaveLength(1);
  });

  test('what a spell lacks is asked for before it is cast', () => {
    const { table, spells } = pasted('Shade-13');
    const known = spells[1];
    expect(() => table.play(table.plan('memory', known.id), 10)).toThrow('class, cost and casting time');
    const spell = { ...known.spell, classes: ['Regular'], cost: '3', time: '2 sec' };
    table.act({ type: 'saveMemorised', known: { ...known, spell } });
    table.play(table.plan('memory', known.id), 10);
    expect(table.last.seconds).toBe(2);
  });
});

test('the spell Speed is told from a stat block’s Speed', () =>
  expect(
    readKnownSpells('Speed 6; Speed: 5\nHaste-13, Speed-15').spells.map(({ name, level }) => [name, level]),
  ).toEqual([
    ['Haste', 13],
    ['Speed', 15],
  ]));
