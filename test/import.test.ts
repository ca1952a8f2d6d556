import { describe, expect, test } from 'vitest';
import { gapsIn, leftOutOf, sheetOf } from '../src/exchange/import/imported-sheet';
import { changesIn, merged } from '../src/exchange/import/newer-sheet';
import { guessPicks } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { figuresOf } from '../src/play/books/figures';
import { SOMEONE } from '../src/play/model/subject';
import { figuresNow } from '../src/play/tasks/state';
import { prerequisiteCount } from '../src/rules/books/path';
import { catalogueOf, pathsTo } from '../src/rules/books/prerequisites';
import { PLAIN_SUBJECT } from '../src/rules/books/subject';
import { fixture } from './support/files';
import { Table } from './support/table';

const { campaign, caster: sample } = new Table();
const read = (content) => readFile(Buffer.from(content));

async function imported(name) {
  const { character } = await readFile(fixture(name));
  const sheet = sheetOf(character, guessPicks(character, campaign), campaign);
  return {
    character,
    sheet,
    gaps: gapsIn(character, sheet),
    levels: Object.fromEntries(sheet.spells.map(({ spell, level }) => [spell.name, level])),
  };
}

describe('characters', () => {
  test('version 5: disabled rows, containers, placeholders, symbols, Sorcery spells and stones', async () => {
    const { character, sheet, levels } = await imported('mage-v5.gcs');
    expect(sheet).toMatchObject({
      name: 'Zoë the Test',
      iq: 14,
      will: 15,
      fp: 12,
      magery: 2,
      empowerment: 7,
      talent: 1,
      languages: [{ name: 'Old Tongue', level: 'accented' }],
      skills: { calligraphy: 12, writing: 14, teaching: null },
      lexicons: [{ id: 'thuli-vantu', drawing: 16, symbols: [{ name: 'Move', level: 15 }] }],
      symbolSpells: [{ id: 'haste', level: 2 }],
    });
    expect([levels, character.current.fp, character.stones]).toEqual([
      { Wick: 14, Shade: 15 },
      7,
      [{ name: '5 pt Powerstone', capacity: 5, charge: 2 }],
    ]);
    expect(leftOutOf(character, sheet)).toContain('Spells with no level: Tallow.');
  });

  test('version 4: no FP, Magery with no level, and a power item in a note', async () => {
    const { character, sheet, gaps } = await imported('mage-v4.gcs');
    expect([character.attributes.fp, sheet.fp, sheet.magery, character.stones[0].capacity, gaps]).toEqual([
      null,
      12,
      0,
      6,
      ['The sheet has no FP; 12 is a guess.'],
    ]);
  });

  test('version 2: levels as strings, and a ritual spell of no points', async () => {
    const { sheet, levels } = await imported('mage-v2.gcs');
    expect([sheet.magery, levels]).toEqual([3, { Wick: 11 }]);
  });

  test.each(['mage-v1.gcs', 'mage-xml.gcs'])(
    '%s stores no levels, so they are computed, and that is said',
    async (name) => {
      const { character, sheet, levels } = await imported(name);
      expect(sheet).toMatchObject({
        name: 'Old & Wise',
        iq: 13,
        will: 14,
        fp: 13,
        hp: 9,
        magery: 2,
        skills: { teaching: 14 },
      });
      expect([levels, character.current.fp, sheet.spells[0].spell.colleges]).toEqual([
        { Wick: 13, Beacon: 15 },
        10,
        ['Lamp', 'Fire'],
      ]);
      expect(character.remarks[0]).toContain('computed');
    },
  );

  test('GCA5: scores and not levels, Magery 0, split languages, and a cost with its maintenance', async () => {
    const { character, sheet } = await imported('mage.gca5');
    expect(sheet).toMatchObject({
      iq: 13,
      fp: 12,
      magery: 0,
      languages: [{ name: 'Old Tongue', level: 'broken' }],
      spells: [
        {
          level: 12,
          spell: { name: 'Wick (Holy)', colleges: ['Lamp'], cost: '1', maintenance: '2', resistedBy: 'HT' },
        },
      ],
    });
    expect(character.stones).toMatchObject([{ capacity: 6, charge: 6 }]);
  });

  test('a byte-order mark and Windows line ends change nothing', async () => {
    for (const name of ['mage-v5.gcs', 'mage-xml.gcs']) {
      expect(await read(`\ufeff\r\n${fixture(name).toString().replaceAll('\n', '\r\n')}`)).toEqual(
        await readFile(fixture(name)),
      );
    }
  });

  test('a newer sheet shows what changes, and keeps the symbols and stones that it does not speak of', async () => {
    const result = merged(sample, { sheet: (await imported('mage-v2.gcs')).sheet, stones: [] }, { keepMissing: false });
    expect([result.sheet.lexicons, result.sheet.empowerment, result.stones]).toEqual([
      sample.sheet.lexicons,
      4,
      sample.stones.map(({ since, gathered, ...details }) => details),
    ]);
    expect(changesIn(result.differences)).toEqual(
      expect.arrayContaining(['IQ: 13 → 14', 'Writing: 12 → none', 'Wick: none → known at 11']),
    );
  });
});

describe('libraries', async () => {
  const catalogue = catalogueOf([await readFile(fixture('lamps.spl'))]);
  const paths = (key) => pathsTo(catalogue.get(key), catalogue);

  test('a spell keeps its book’s words, which are then read', () => {
    const figures = (key, amount = null) =>
      figuresOf({ ...new Table().scene, ...figuresNow(new Table().scene) }, catalogue.get(key).spell, {
        ...PLAIN_SUBJECT,
        subjects: [SOMEONE],
        amount,
        radius: 4,
        power: null,
      });
    expect(figures('wick')).toMatchObject({ energy: 2, maintenance: 1, seconds: 2, duration: 60 });
    expect(catalogue.get('eclipse').spell.classes).toEqual(['Area', 'Information']);
    expect(figures('eclipse')).toMatchObject({ energy: 2, maintenance: 2, seconds: 5 });
    expect(catalogue.get('beacon').spell).toMatchObject({
      veryHard: true,
      magery: 3,
      cost: '1/yard',
      time: 'sec=cost',
    });
    expect(figures('beacon', 7)).toMatchObject({ energy: 7, seconds: 7 });
  });

  test('the whole tree is minimised, and two kinds of Magery are not two paths', () => {
    expect(paths('lantern').paths.map(({ path }) => path)).toEqual([
      { spells: ['Wick', 'Glimmer', 'Shade'], quotas: [], requirements: [], count: null },
    ]);
  });

  test('a quota stays a quota, and the shortest path comes first', () => {
    expect(paths('beacon').paths.map(({ path }) => [prerequisiteCount(path), path.quotas])).toEqual([
      [4, []],
      [6, [{ kind: 'college', match: 'Lamp', amount: 6 }]],
    ]);
  });

  test('circles, unknown names and scripts are survived and reported', () => {
    expect(paths('dusk')).toMatchObject({
      paths: [{ path: { spells: ['Wick', 'Shade', 'Dawn'] } }],
      problems: [expect.stringContaining('its own prerequisites')],
    });
    expect(paths('eclipse').problems).toEqual([
      expect.stringContaining('Lost Moon is in no library or sheet'),
      expect.stringContaining('scripted'),
    ]);
  });

  test('a library in which everything needs everything still gets an answer', () => {
    const keys = Array.from({ length: 200 }, (_, index) => `s${index}`);
    const spells = keys.map((key) => ({
      key,
      spell: { name: key, magery: null },
      need: { any: keys.map((spell) => ({ spell })) },
    }));
    expect(pathsTo(spells[0], catalogueOf([{ spells }])).problems).toContainEqual(
      expect.stringContaining('among its own prerequisites'),
    );
  });
});

test.each([
  ['an empty file', ' ', 'is empty'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), 'an image'],
  ['a cut-off sheet', fixture('mage-v5.gcs').subarray(0, 900), 'cut off'],
  ['cut-off XML', fixture('mage.gca5').subarray(0, 500), 'cut off'],
  ['a sheet with a broken list', '{"profile":{},"IQ":10,"spells":7}', 'damaged at “spells”'],
  ['a template', '{"version":5,"traits":[]}', 'template'],
  ['a skill library', '{"version":5,"rows":[{"id":"s1","name":"Cooking"}]}', 'holds no spells'],
  ['a newer GCS', '{"version":6,"profile":{}}', 'newer GCS'],
  ['GCA4', '[System]\nProgram=GCA', 'GCA4'],
  ['a web page', '<!DOCTYPE html><html>', 'web page'],
  ['deep JSON', `{"rows":${'['.repeat(100_000)}`, 'nested more than 64'],
  ['deep XML', '<character>'.repeat(100_000), 'nested more than 64'],
  ['a huge file', Buffer.alloc(32 * 1024 * 1024 + 1), 'larger than 32 MB'],
])('%s is refused with its cause', (_, content, cause) => expect(read(content)).rejects.toThrow(cause));
