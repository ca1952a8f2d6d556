import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gapsIn, leftOutOf, poolsOf, sheetOf } from '../src/exchange/import/imported-sheet';
import { changesIn, merged } from '../src/exchange/import/newer-sheet';
import { guessPicks, picksByName } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { readClass } from '../src/exchange/import/spell-class';
import { stonesOf } from '../src/exchange/import/stones';
import { castBookSpell } from '../src/play/books/effects';
import { powerFor, powersOf } from '../src/rules/books/power';
import { castingSeconds } from '../src/rules/books/timing';
import { UNROLLED } from '../src/rules/stage';
import { readBodyTraits } from '../src/rules/traits';
import { shockOf } from '../src/rules/wounds';
import { fixture } from './support/files';
import { NO_SHARED, shared } from './support/shared';
import { Table, withParts } from './support/table';

const { campaign } = new Table();
const read = (content) => readFile(Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)));
const formOf = (character, over, last) => ({
  character,
  sheet: sheetOf(character, guessPicks(character, campaign, over, last), campaign, over),
  stones: stonesOf(character.stones),
});
const opened = async (content) => formOf((await read(content)).character);
const IQ = { attr_id: 'iq', calc: { value: 12 } };
const gcs = (lists) => opened({ version: 5, profile: { name: 'Ash' }, attributes: [IQ], ...lists });
const wick = (fields = {}) => ({
  id: 'p1',
  name: 'Wick',
  college: ['Lamp'],
  casting_cost: '1/yard',
  calc: { level: 12 },
  ...fields,
});
const gcaCharacter = (name, traits) => `<character><name>${name}</name><traits>${traits}</traits></character>`;
const gca = (traits) => opened(`<gca5>${gcaCharacter('Ash', traits)}</gca5>`);
const powers = ({ sheet }) => powersOf(sheet).map(({ name, level, limit }) => [name, level, limit]);
const BONUS = [{ type: 'spell_bonus', match: 'all_colleges', amount: 1, per_level: true }];
const oneCollege = (notes) => [
  { name: 'Dance', disabled: true },
  { name: 'One College Only', notes },
];

describe('powers', () => {
  test.each([
    [[{ name: 'Power Investiture (Sun)', levels: 3 }], [['Power Investiture (Sun)', 3, '']]],
    [[{ name: 'Ritual Magery 0' }, { name: 'Ritual Magery 2' }], [['Ritual Magery', 2, '']]],
    [[{ name: 'Magery (Ritual Path)', levels: 1 }], [['Magery (Ritual Path)', 1, '']]],
    [[{ name: 'Lamplore', levels: 2, features: BONUS }], [['Lamplore', 2, '']]],
    [[{ name: 'Aptidão Mágica', levels: 2, reference: 'B66', features: BONUS }], [['Magery', 2, '']]],
    [[{ name: 'Magery', levels: 2, modifiers: oneCollege('Lamp') }], [['Magery', 2, 'One College (Lamp)']]],
    [[{ name: 'Magery', levels: 2, modifiers: oneCollege('@College@') }], [['Magery', 2, 'One College']]],
    [[{ name: 'Magery 2 (One College: Lamp)' }], [['Magery', 2, 'One College (Lamp)']]],
    [[{ name: 'Magery', modifiers: [{ name: 'Night-Aspected' }] }], [['Magery', 0, 'Night-Aspected']]],
    [
      [
        { name: 'Magery', levels: 2, modifiers: oneCollege('Lamp') },
        { name: 'Magery', levels: 1 },
      ],
      [
        ['Magery', 1, ''],
        ['Magery, One College (Lamp)', 3, 'One College (Lamp)'],
      ],
    ],
  ])('%j', async (traits, expected) => {
    const form = await gcs({ traits, spells: [wick({ power_source: 'Arcane' })] });
    expect(powers(form)).toEqual(expected);
    expect(powerFor(form.sheet, form.sheet.spells[0].spell)).toBeDefined();
  });

  test('a power that is switched off is none, and that is said', async () => {
    const { character, sheet } = await gcs({
      traits: [{ name: 'Magery', disabled: true }, { name: 'Language Talent' }],
    });
    expect([powersOf(sheet), leftOutOf(character, sheet)]).toEqual([[], ['Switched off in GCS: Magery.']]);
    expect(gapsIn(character, sheet)).toContainEqual(expect.stringContaining('No Magery or other power'));
  });

  test.skipIf(NO_SHARED)('no real caster is barred from a spell of their own', async () => {
    for (const name of readdirSync(shared('samples')).filter((each) => /\.(gcs|gca5)$/.test(each))) {
      const { sheet } = await opened(readFileSync(shared('samples', name), 'utf8'));
      const barred = sheet.spells.filter(({ spell }) => !powerFor(sheet, spell));
      expect([name, barred.length]).toEqual([name, 0]);
    }
  });
});

describe('energy', () => {
  const traits = [
    { name: 'Energy Reserve (Magical)', levels: 4 },
    { name: 'Energy Reserve (Psi)', levels: 9 },
  ];

  test('a reserve comes from its trait, if it pays for spells', async () => {
    const { character, sheet } = await gcs({ traits, attributes: [IQ, { attr_id: 'er', calc: { value: 0 } }] });
    expect([sheet.er, character.leftOut]).toEqual([4, [expect.stringContaining('(Psi)')]]);
  });

  test('a pool is not counted twice, and keeps what was spent', async () => {
    const pool = (attr_id) => ({ attr_id, calc: { value: 6, current: 2 } });
    const { character, sheet } = await gcs({ traits, attributes: [IQ, pool('sanity'), pool('er')] });
    expect([sheet.er, poolsOf(character, sheet).er, character.leftOut]).toEqual([6, 2, ['The pool sanity.']]);
  });

  test('stones of one kind come by quantity or by row', async () => {
    const stone = (quantity) => ({ description: 'Powerstone', max_uses: 3.5, uses: 9, quantity });
    const { stones, character } = await gcs({ equipment: [stone(2), stone(0)], other_equipment: [stone(1)] });
    expect(stones.map(({ name }) => name)).toEqual(['Powerstone', 'Powerstone (2)', 'Powerstone (3)']);
    expect([stones[0].capacity, stones[0].charge, character.leftOut.length]).toEqual([3, 3, 1]);
  });
});

describe('other formats', () => {
  test.each(['<damage type="burn/point" base="1d+1"/>', '<damage>1d+1/point burn</damage>'])(
    'XML with %s',
    async (damage) => {
      const form = await opened(`<character><IQ>12</IQ><advantage_list>
      <advantage><name>High Pain Threshold</name></advantage>
      <advantage><name>Magery</name><levels>1</levels><modifier><name>One College</name><notes>Lamp</notes></modifier></advantage>
      </advantage_list><spell_list><spell><name>Flare</name><power_source>Arcane</power_source><reference>X1</reference>
      <notes>Bright.</notes><categories><category>Lamp</category></categories>
      <melee_weapon>${damage}<default><name>Innate Attack</name><specialization>Beam</specialization></default></melee_weapon>
      </spell></spell_list></character>`);
      expect([powers(form), shockOf(3, 10, readBodyTraits(form.sheet.traits))]).toEqual([
        [['Magery', 1, 'One College (Lamp)']],
        0,
      ]);
      expect(withParts(form.sheet.spells[0].spell)).toMatchObject({
        source: 'Arcane',
        reference: 'X1',
        notes: 'Bright.',
        tags: ['Lamp'],
        damage: { dice: 1, adds: 1, type: 'burning', per: 1 },
        attack: { specialty: 'beam' },
      });
    },
  );

  test('GCA5', async () => {
    const form = await gca(`<advantages>
      <trait><name>Magery 0</name><level>1</level></trait>
      <trait><name>Power Investiture</name><level>2</level></trait>
      <trait><name>High Pain Threshold</name><level>1</level></trait>
      <trait><name>Energy Reserve</name><nameext>Holy</nameext><level>5</level></trait></advantages>
      <spells><trait><name>Flare</name><cat>~Holy - Lamp</cat><level>12</level><ref><page>X1</page><usernotes>Bright.</usernotes></ref>
      <attackmodes><attackmode><damage>~1d</damage><damtype>burn</damtype>
      <skillused>SK:Innate Attack (Beam)-2, SK:Innate Attack (Breath)</skillused></attackmode></attackmodes></trait></spells>
      <equipment><trait><name>Powerstone</name><nameext>Energy 4</nameext><count>2</count></trait></equipment>`);
    expect(powers(form)).toEqual([
      ['Magery', 0, ''],
      ['Power Investiture', 2, ''],
    ]);
    expect([form.sheet.er, form.stones.length, shockOf(3, 10, readBodyTraits(form.sheet.traits))]).toEqual([5, 2, 0]);
    expect(withParts(form.sheet.spells[0].spell)).toMatchObject({
      source: 'Holy',
      reference: 'X1',
      notes: 'Bright.',
      damage: { per: 1 },
      attack: { specialty: 'breath' },
    });
  });

  test.each([
    ['Regular', '1/yd./h', '1/yd.', 'h'],
    ['Regular', '2/4/6', '2/4/6', ''],
    ['Area', '1/10', '1/10', ''],
    ['Area', '4/2', '4', '2'],
  ])('GCA5: a %s spell costing %s', async (spellClass, printed, cost, maintenance) => {
    const { character } = await gca(
      `<spells><trait><name>Wick</name><ref><class>${spellClass}</class><castingcost>${printed}</castingcost></ref></trait></spells>`,
    );
    expect(character.spells[0].spell).toMatchObject({ cost, maintenance });
  });

  test('a GCA5 file offers each of its characters', async () =>
    expect(await read(`<gca5>${gcaCharacter('Ash', '')}${gcaCharacter('Elm', '')}</gca5>`)).toMatchObject({
      characters: [{ name: 'Ash' }, { name: 'Elm' }],
    }));
});

const stoneRows = ({ stones }) =>
  stones.map(({ name, charge, capacity, recharges }) => [name, charge, capacity, recharges]);

describe('GCS details', () => {
  const staff = { description: 'Staff', notes: 'Power item: 8 FP' };
  test.each([
    [{ ...staff, children: [{ description: 'Ribbon' }] }, [['Staff', 8, 8, true]], 'capacity of 8'],
    [{ description: 'Manastone', max_uses: 5, uses: 3 }, [['Manastone', 3, 5, false]], 'never recharges'],
    [{ description: '4 pt Manastone' }, [['4 pt Manastone', 4, 4, false]], 'never recharges'],
    [
      { description: 'Wand', max_uses: 3, uses: 1, notes: 'Sparks for 2 FP. 11 FP as power item' },
      [['Wand', 11, 11, true]],
      'not from its 3 uses',
    ],
    [{ ...staff, max_uses: 8, uses: 2 }, [['Staff', 2, 8, true]], /^$/],
    [
      { description: 'Powerstone', max_uses: 6, uses: 6, notes: 'Regains 1 point a day' },
      [['Powerstone', 6, 6, true]],
      /^$/,
    ],
    [{ description: 'Ring', notes: 'Set with a 3-point powerstone' }, [['Ring', 3, 3, true]], 'capacity of 3'],
    [{ description: 'Powerstones', children: [staff] }, [['Staff', 8, 8, true]], /^Staff[^|]*$/],
    [{ description: 'Bag', notes: 'My power item', children: [] }, [], 'Bag, which gives no capacity'],
  ])('the equipment %j', async (row, stones, said) => {
    const form = await gcs({ equipment: [row] });
    expect(stoneRows(form)).toEqual(stones);
    expect([...form.character.remarks, ...form.character.leftOut].join('|')).toMatch(said);
  });

  test('replacements fill a spell’s cost and resistance', async () => {
    const replacements = { Cost: '4', Stat: 'Will' };
    const { sheet } = await gcs({ spells: [wick({ casting_cost: '@Cost@', resist: '@Stat@', replacements })] });
    expect(sheet.spells[0].spell).toMatchObject({ cost: '4', resistedBy: 'Will' });
  });

  test('a container’s One College limits the Magery in it, at any depth', async () => {
    const inner = { name: 'Gifts', children: [{ name: 'Magery', levels: 2 }] };
    const outer = { name: 'Lampwright', modifiers: oneCollege('@C@'), replacements: { C: 'Lamp' }, children: [inner] };
    expect(powers(await gcs({ traits: [outer] }))).toEqual([['Magery', 2, 'One College (Lamp)']]);
  });
});

describe('GCA5 details', async () => {
  const form = await opened(fixture('cleric.gca5').toString());

  test('an inactive trait and its parts do not count, and that is said', () =>
    expect([powers(form), shockOf(3, 10, readBodyTraits(form.sheet.traits)), form.character.leftOut]).toEqual([
      [['Power Investiture', 3, '']],
      3,
      ['Inactive in GCA5: Magery, Bear Form and High Pain Threshold.'],
    ]));

  test('a cleric’s spell has one source, and only its real colleges', () =>
    expect(withParts(form.sheet.spells[0].spell)).toMatchObject({ source: 'Holy', colleges: ['Lamp', 'Water'] }));

  test('the Power Item is a stone, and what was ticked off stays spent', () =>
    expect([stoneRows(form), poolsOf(form.character, form.sheet)]).toEqual([
      [
        ['Power Item', 7, 7, true],
        ['Powerstone (Energy 4)', 3, 4, true],
      ],
      { fp: 8, hp: 10, er: 0 },
    ]));

  test('an abbreviation does not double a full stop in a result', () => {
    const { effects, ...cast } = castBookSpell(
      form.sheet.spells[0].spell,
      'id',
      { amount: 4, radius: 1, duration: null, maintenance: null },
      UNROLLED,
    );
    expect(JSON.stringify([cast, effects])).toContain('"2 gal."');
  });
});

describe('no silent misread', () => {
  test('a library without names is refused, and a few nameless rows are reported', async () => {
    await expect(read({ rows: [wick({ name: '' })] })).rejects.toThrow('has a name');
    expect(await read({ rows: [wick({ name: ' ' }), wick()] })).toMatchObject({
      spells: [{ key: 'wick' }],
      remarks: ['Left out: 1 spell with no name.'],
    });
  });

  test.each([
    ['Comum', ['Regular'], ''],
    ['Área/Informação', ['Area', 'Information'], ''],
    ['Geschoss', ['Missile'], ''],
    ['Блокирующее', ['Blocking'], ''],
    ['Regular; Resisted by HT', ['Regular'], ''],
    ['Tavallinen', ['Regular'], 'Tavallinen'],
    ['Area/Tieto', ['Area'], 'Area/Tieto'],
  ])('the class %s', (text, classes, unreadClass) => expect(readClass(text)).toMatchObject({ classes, unreadClass }));

  test('a keyword’s spelling and a control character in a name change nothing', async () => {
    const needs = (sub_type, compare) => ({
      type: 'spell_prereq',
      has: true,
      sub_type,
      qualifier: { compare, qualifier: 'tallow' },
    });
    expect(await read({ rows: [wick({ name: 'Wick\0', prereqs: needs('Name.', 'IS') })] })).toEqual(
      await read({ rows: [wick({ prereqs: needs('name', 'is') })] }),
    );
  });

  test('a time in another language is read', async () => {
    const { spells } = await read({ rows: [wick({ casting_time: '2 Sek.' })] });
    expect(castingSeconds(spells[0].spell, { amount: 1, radius: 1, energy: 1, magery: 0 })).toBe(2);
  });
});

describe('a newer sheet', () => {
  test('what was entered by hand stays', async () => {
    const old = await gcs({ spells: [wick({ notes: 'Lights.' })] });
    const entered = {
      magery: 2,
      mageryLimit: 'by night',
      er: 5,
      fp: 14,
      powers: [{ name: 'Gift', level: 1, limit: '' }],
    };
    const path = { spells: ['Tallow'], quotas: [], requirements: [], count: null };
    Object.assign(old.sheet, entered);
    Object.assign(old.sheet.spells[0], { id: 'known', path });
    Object.assign(old.sheet.spells[0].spell, { notes: 'Lights. Smokes.', mostEnergy: 4 });
    const { character } = await gcs({ spells: [wick({ notes: 'Lights.', casting_cost: '2/yard', reference: 'X1' })] });
    const result = merged(old, formOf(character, old.sheet), { keepMissing: false });
    expect(result.sheet).toMatchObject({
      ...entered,
      spells: [
        { id: 'known', path, spell: { cost: '2/yard', notes: 'Lights. Smokes.', mostEnergy: 4, reference: 'X1' } },
      ],
    });
    expect(changesIn(result.differences)).toEqual(['Wick, cost: 1/yard → 2/yard', 'Wick, page: none → X1']);
  });

  test('picks are remembered by name, and no stray lexicon comes', async () => {
    const skills = (level) => ['Symbol Drawing', 'Odd Sign'].map((name) => ({ name, calc: { level } }));
    const first = await gcs({ skills: skills(12) });
    const { id, symbols } = Object.values(campaign.lexicons).find((each) => each.id !== first.sheet.lexicons[0].id);
    const picks = { skills: [id, `${id}|${symbols[0].id}`], traits: [] };
    const old = sheetOf(first.character, picks, campaign);
    const { character } = await gcs({ skills: skills(14).reverse() });
    const last = picksByName(first.character, picks, campaign);
    expect(formOf(character, old, last).sheet.lexicons).toMatchObject([{ id, drawing: 14, symbols: [{ level: 14 }] }]);
    expect(formOf(character, old).sheet.lexicons).toMatchObject([{ id, drawing: 14 }]);
  });
});
