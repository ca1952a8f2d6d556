import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasSymbolMagic } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { blankSheet } from '../src/rules/sheet';

const read = (content) => readFile(Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)));
const gcs = async (lists) =>
  (await read({ version: 5, profile: { name: 'Ash' }, attributes: [{ attr_id: 'iq', calc: { value: 12 } }], ...lists }))
    .character;

describe('a pool with an unusual base', () => {
  const hungry = () => JSON.parse(readFileSync(new URL('./cases/files/long-fatigue.gcs', import.meta.url), 'utf8'));

  test('counts long-term fatigue as spent, and says so', async () => {
    const { character } = await read(hungry());
    expect([character.current.fp, character.attributes.fp]).toEqual([3, 12]);
    expect(character.remarks).toEqual([expect.stringMatching(/FP as “\$ht - \$lfp”.* 9 .* out of 12/)]);
  });

  test.each([
    ['$will', 1],
    ['($ht + $will) / 2', 1],
    ['$ht - $iq', 1],
    [' $HT', 0],
  ])('is taken as stored for “%s”', async (base, remarks) => {
    const sheet = hungry();
    sheet.settings.attributes[0] = { id: 'fp', type: 'pool', attribute_base: base };
    const { character } = await read(sheet);
    expect([character.attributes.fp, character.remarks.length]).toEqual([3, remarks]);
  });
});

describe('a Magery requirement', () => {
  const wick = (qualifier) => {
    const level = { compare: 'at_least', qualifier };
    const prereqs = { type: 'trait_prereq', has: true, name: { compare: 'is', qualifier: 'magery' }, level };
    return { id: 'p1', name: 'Wick', spell_class: 'Regular', calc: { level: 12 }, prereqs };
  };
  const REMARK = 'A level that is required for Wick is not a number. Check it with the GM.';

  test('that is not a number becomes a question, with a remark', async () => {
    expect(await read({ version: 5, rows: [wick('high')] })).toMatchObject({
      spells: [{ spell: { magery: null }, need: { requirement: { kind: 'question', name: 'Magery “high”' } } }],
      remarks: [REMARK],
    });
    expect((await gcs({ spells: [wick('high')] })).remarks).toEqual([REMARK]);
    const spells = '<spells><trait><name>Wick</name><ref><magery>high</magery></ref></trait></spells>';
    expect((await read(`<gca5><character><traits>${spells}</traits></character></gca5>`)).character.remarks).toContain(
      REMARK,
    );
  });

  test.each([
    [undefined, 0],
    ['2', 2],
  ])('of %j is Magery %i', async (qualifier, magery) =>
    expect(await read({ version: 5, rows: [wick(qualifier)] })).toMatchObject({
      spells: [{ spell: { magery } }],
      remarks: [],
    }),
  );
});

test('only a caster with some sign of symbol magic is asked which skills are symbols', async () => {
  const skill = (name) => ({ skills: [{ name, calc: { level: 12 } }] });
  const wizard = await gcs({ ...skill('Thaumatology'), traits: [{ name: 'Magery', levels: 2 }] });
  expect([hasSymbolMagic(wizard), hasSymbolMagic(wizard, blankSheet())]).toEqual([false, false]);
  expect(hasSymbolMagic(wizard, { ...blankSheet(), empowerment: 2 })).toBe(true);
  for (const lists of [skill('Symbol Drawing'), skill('Symbol: Fire'), { traits: [{ name: 'Sorcerous Empowerment' }] }])
    expect(hasSymbolMagic(await gcs(lists))).toBe(true);
});

describe('the limit on a file', () => {
  const rows = (count) => `[${'{},'.repeat(count - 1)}{}]`;

  test.each([
    ['rows', `{"rows":${rows(20_001)}}`, '20,000 rows'],
    ['rows in a container', `{"profile":{},"spells":[{"children":${rows(20_000)}}]}`, '20,000 rows'],
    ['values', `{"rows":${rows(600_000)}}`, '1,000,000 entries'],
    ['XML rows', `<spell_list>${'<spell/>'.repeat(20_001)}</spell_list>`, '20,000 rows'],
    ['flat tags', `<character>${'<a/>'.repeat(500_000)}</character>`, '500,000 entries'],
  ])('refuses too many %s', (_, text, limit) => expect(read(text)).rejects.toThrow(`more than ${limit}`));

  test('lets 20,000 rows through', async () => {
    const library = `{"rows":[${'{},'.repeat(19_999)}{"id":"p1","name":"Wick"}]}`;
    expect((await read(library)).spells).toHaveLength(1);
  });
});
