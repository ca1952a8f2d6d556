import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../src/exchange/backup';
import { decode } from '../src/exchange/code';
import { parcelName } from '../src/play/parcel';

// The files in frozen/ are what released builds wrote. They are never edited: every later build must open them.

const frozen = (name) => readFileSync(new URL(`./frozen/1/${name}`, import.meta.url));

test('a format 1 backup opens whole', () => {
  const { campaigns, libraries } = JSON.parse(frozen('backup.json'));
  expect(readBackup(frozen('backup.json'))).toMatchObject({ campaigns, libraries });
});

test('format 1 codes open', () => {
  const codes = Object.entries(JSON.parse(frozen('codes.json')));
  expect(Object.fromEntries(codes.map(([kind, code]) => [kind, parcelName(decode(code))]))).toEqual({
    parchment: 'Haste',
    libram: 'Warding Flame',
    spell: 'Haste',
    lexicon: 'Qualithar',
    caster: 'Sample caster',
    settings: 'Campaign settings',
  });
});
