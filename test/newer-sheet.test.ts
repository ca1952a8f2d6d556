import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { TURN_SPIRIT } from '../src/content/symbols/article-spells';
import { encode } from '../src/exchange/codes/code';
import { sheetOf } from '../src/exchange/import/imported-sheet';
import { changesIn, merged, withIds } from '../src/exchange/import/newer-sheet';
import { guessPicks } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { stonesOf } from '../src/exchange/import/stones';
import { previewKnownSpells } from '../src/exchange/paste/known-spells';
import { sheet as sheetSchema } from '../src/exchange/schemas/magic';
import { lastFile3 } from '../src/migrations/3/last-file';
import { casterParcel } from '../src/play/model/parcel';
import { withEffects } from '../src/rules/books/effects';
import { blankBookSpell } from '../src/rules/books/spell';
import { THULI_VANTU } from '../src/rules/symbols/lexicon';
import { decode } from './support/codes';
import { all, spell } from './support/library';
import { Table, withParts } from './support/table';

const IQ = (value) => ({ attr_id: 'iq', calc: { value } });
const bolt = (base = '1d', more = {}) => [
  { damage: { base, type: 'burn/point', ...more }, accuracy: '1', range: '25/50' },
];
const wick = (fields = {}) => ({
  id: 'p1',
  name: 'Wick',
  spell_class: 'Missile',
  casting_cost: '2',
  casting_time: '1 sec',
  duration: '1 min',
  weapons: bolt(),
  calc: { level: 13 },
  ...fields,
});
const stone = (size, description = `${size} pt Powerstone`) => ({ description, max_uses: size, uses: size });
const FIRST = {
  attributes: [IQ(12)],
  traits: [{ name: 'Magery', levels: 2 }],
  spells: [wick()],
  equipment: [stone(5)],
};

/** A caster who is imported, edited and imported over, by the app's own actions. */
class Imported {
  table = new Table();
  ids = 0;

  static async from(lists = {}) {
    const imported = new Imported();
    await imported.bring(lists);
    return imported;
  }
  get caster() {
    return this.table.campaign.casters.ash;
  }
  get known() {
    return this.caster.sheet.spells[0];
  }
  async bring(lists = {}, choices = {}, correct = () => undefined) {
    const json = { version: 5, profile: { name: 'Ash' }, ...FIRST, ...lists };
    const { character } = await readFile(Buffer.from(JSON.stringify(json)));
    const [{ campaign }, over] = [this.table, this.caster?.sheet];
    const file = {
      sheet: sheetOf(character, guessPicks(character, campaign, over), campaign, over),
      stones: stonesOf(character.stones),
    };
    const corrected = structuredClone(file);
    correct(corrected);
    const result = merged(this.caster, file, { ...choices, corrected });
    const form = withIds(result, () => `id-${this.ids++}`);
    v.parse(sheetSchema, form.sheet);
    this.table.act({ type: 'saveCaster', casterId: 'ash', ...form, fromFile: true });
    const asked = result.differences.filter(({ by }) => !['file', 'player'].includes(by));
    return {
      lines: changesIn(result.differences),
      asked: asked.map(({ label, by }) => `${label}: ${by}`),
      offered: result.differences.flatMap(({ by, offered }) => (by !== 'file' && offered) || []),
      keys: asked.map(({ key }) => key),
    };
  }
  edit(change) {
    const { sheet, stones } = structuredClone(this.caster);
    change({ sheet, stones, spell: sheet.spells[0]?.spell });
    this.table.act({ type: 'saveCaster', casterId: 'ash', sheet, stones });
    return this;
  }
  /** As an upgrade leaves a caster whom an earlier release imported. */
  asOfOld(isRecorded = true) {
    return this.edit(({ sheet }) => (sheet.lastFile = { rows: {}, stones: isRecorded ? sheet.lastFile.stones : null }));
  }
}

test.each([
  [{ weapons: bolt('2d+1') }, 'Wick, damage: 1d → 2d+1', { damage: { dice: 2, adds: 1 } }],
  [{ weapons: bolt('1d', { armor_divisor: 2 }) }, 'Wick, armor divisor: 1 → 2', { damage: { armorDivisor: 2 } }],
  [{ weapons: [] }, 'Wick, damage: 1d burning → none', { damage: null, range: '' }],
  [{ spell_class: 'Missile/Area' }, 'Wick, class: Missile → Area, Missile', { classes: ['Area', 'Missile'] }],
  [{ resist: 'HT' }, 'Wick, resisted by: none → HT', { resistedBy: 'HT' }],
  [{ college: ['Lamp'] }, 'Wick, colleges: none → Lamp', { colleges: ['Lamp'] }],
  [{ casting_cost: '3' }, 'Wick, cost: 2 → 3', { cost: '3' }],
])('the file’s %j is taken and named, and a correction beside it stays', async (fields, line, spell) => {
  const ash = (await Imported.from()).edit(({ spell }) => Object.assign(spell, { time: '4 sec', mostEnergy: 6 }));
  expect(await ash.bring({ spells: [wick(fields)] })).toMatchObject({
    lines: expect.arrayContaining([line]),
    asked: [],
  });
  expect(withParts(ash.known.spell)).toMatchObject({ ...spell, time: '4 sec', mostEnergy: 6 });
});

test('the same file changes nothing, whatever the player has corrected or removed', async () => {
  const lists = { spells: [wick(), wick({ name: 'Shade' })], equipment: [stone(5), stone(2, 'Manastone')] };
  const ash = (await Imported.from(lists)).edit(({ sheet, stones, spell }) => {
    Object.assign(sheet, { name: 'Ash the Elder', iq: 13, traits: ['Empathy'] });
    Object.assign(spell, { resistedBy: 'Will', classes: ['Regular'], damage: null });
    Object.assign(stones[0], { name: 'Old Red', capacity: 3, recharges: false });
    sheet.spells.pop();
    stones.pop();
  });
  const before = structuredClone(ash.caster);
  for (let again = 0; again < 2; again++) expect(await ash.bring(lists)).toMatchObject({ lines: [], asked: [] });
  expect(ash.caster).toEqual({ ...before, sheet: { ...before.sheet, lastFile: expect.anything() } });
});

test('a correction in the preview outlasts the next file', async () => {
  const ash = new Imported();
  await ash.bring({}, {}, ({ sheet, stones }) => {
    sheet.magery = 3;
    Object.assign(stones[0], { name: 'Old Red', capacity: 7 });
  });
  expect(await ash.bring({ spells: [wick({ calc: { level: 14 } })] })).toMatchObject({
    lines: ['Wick, level: 14 → 15'],
    asked: [],
  });
  expect(ash.caster).toMatchObject({ sheet: { magery: 3 }, stones: [{ name: 'Old Red', capacity: 7 }] });
});

test('a conflict is shown, goes to the file unless the player says otherwise, and is asked once', async () => {
  const [ash, elm] = [await Imported.from(), await Imported.from()].map((each) =>
    each.edit(({ spell }) => (spell.cost = '7')),
  );
  const newer = { spells: [wick({ casting_cost: '9' })] };
  const { asked, keys } = await ash.bring(newer);
  await elm.bring(newer, { chosen: { [keys[0]]: false } });
  expect([asked, ash.known.spell.cost, elm.known.spell.cost]).toEqual([['Wick, cost: both'], '9', '7']);
  expect(await elm.bring(newer)).toMatchObject({ lines: [], asked: [] });
});

test('notes from both sides stay, as do the id and the path', async () => {
  const ash = await Imported.from({ spells: [wick({ notes: 'Lights.' })] });
  const path = { spells: ['Tallow'], quotas: [], requirements: [], count: null };
  ash.edit(({ sheet, spell }) => {
    spell.notes = 'Smokes.';
    sheet.spells[0].path = path;
  });

  const { id } = ash.known;
  await ash.bring({ spells: [wick({ notes: 'Glows.', casting_cost: '3' })] });
  expect(ash.known).toMatchObject({ id, path, spell: { notes: 'Smokes.\nGlows.' } });
});

test('levels follow IQ once, whichever side raised it', async () => {
  const learn = ({ sheet }) =>
    sheet.spells.push({ id: 'here', level: 12, spell: { ...blankBookSpell(), name: 'Shade' }, path: null });
  const newer = { attributes: [IQ(13)], spells: [wick({ calc: { level: 14 } })] };
  expect((await (await Imported.from()).edit(learn).bring(newer)).lines).toEqual([
    'IQ: 12 → 13',
    'All spells +1, from IQ',
  ]);
  const raised = (await Imported.from()).edit(learn).edit(({ sheet }) => (sheet.iq = 13));
  expect((await raised.bring(newer)).lines).toEqual([]);
  expect(raised.caster.sheet.spells.map(({ level }) => level)).toEqual([14, 13]);
});

const threeSpells = (...levels) =>
  ['Wick', 'Shade', 'Gleam'].map((name, index) => wick({ name, calc: { level: levels[index] } }));

test.each([
  [13, 3, [15, 15, 15], ['IQ: 12 → 13', 'Magery: 2 → 3', 'All spells +2, from IQ and Magery']],
  [12, 1, [12, 12, 12], ['Magery: 2 → 1', 'All spells −1, from Magery']],
  [13, 2, [16, 14, 14], ['IQ: 12 → 13', 'Wick, level: 13 → 16', 'All other spells +1, from IQ']],
])('spells that move alike with IQ %i and Magery %i share a line', async (iq, magery, levels, lines) => {
  const ash = await Imported.from({ spells: threeSpells(13, 13, 13) });
  const newer = { attributes: [IQ(iq)], traits: [{ name: 'Magery', levels: magery }], spells: threeSpells(...levels) };
  expect((await ash.bring(newer)).lines).toEqual(lines);
  expect(ash.caster.sheet.spells.map(({ level }) => level)).toEqual(levels);
});

test.each([
  [[wick({ calc: { level: 17 } })], { mine: '15, which becomes 16', file: '17' }],
  [[wick({ calc: { level: 14 } })], { mine: '15, which becomes 16', file: '14' }],
  [[], { mine: 'known at 15, which becomes 16', file: 'none' }],
])('a choice shows the level that the player has, and what a higher IQ makes of it (%#)', async (spells, offered) => {
  const ash = (await Imported.from()).edit(({ sheet }) => (sheet.spells[0].level = 15));
  expect((await ash.bring({ attributes: [IQ(13)], spells })).offered).toEqual([offered]);
});

test('what the file has dropped goes, unless it was corrected here, and the player’s own only on their word', async () => {
  const ash = (await Imported.from()).edit(({ sheet, stones }) => {
    sheet.skills.teaching = 14;
    stones[0].name = 'Old Red';
  });
  expect(await ash.bring({ spells: [], equipment: [] })).toMatchObject({
    lines: ['Wick: known at 13 → none'],
    asked: ['Wick: dropped', 'Old Red: both'],
  });
  expect((await ash.bring({ spells: [], equipment: [] }, { keepMissing: false })).lines).toEqual([
    'Teaching: 14 → none',
  ]);
  expect(ash.caster.stones).toHaveLength(1);
});

test('an import that is undone can be made again', async () => {
  const ash = await Imported.from();
  const newer = { spells: [wick({ resist: 'HT' })] };
  await ash.bring(newer);
  ash.table.undo();
  expect((await ash.bring(newer)).lines).toEqual(['Wick, resisted by: none → HT']);
});

test.each([
  ['enlarged', {}, stone(8), '8 pt Powerstone', 8],
  ['renamed in the file', {}, stone(5, 'Ruby powerstone'), 'Ruby powerstone', 5],
  ['renamed and enlarged', {}, stone(8, 'Ruby powerstone'), 'Ruby powerstone', 8],
  ['corrected here and renamed in the file', { capacity: 4 }, stone(5, 'Ruby powerstone'), 'Ruby powerstone', 4],
])('a stone that is %s is the same stone', async (_, edit, row, name, capacity) => {
  const ash = (await Imported.from()).edit(({ stones }) => Object.assign(stones[0], edit, { charge: 1 }));
  const [{ id }] = ash.caster.stones;
  await ash.bring({ equipment: [row] });
  expect(ash.caster.stones).toMatchObject([{ id, name, capacity, charge: 1 }]);
});

test('a name that the player gave a stone stays when the file’s changes with its size', async () => {
  const ash = (await Imported.from()).edit(({ stones }) => (stones[0].name = 'Old Red'));
  expect((await ash.bring({ equipment: [stone(8)] })).lines).toEqual(['Old Red, capacity: 5 → 8']);
});

test('a stone found in play is not taken for a new one in the file', async () => {
  const found = { id: 'found', name: '2 pt Powerstone', capacity: 2, charge: 2, recharges: true };
  const ash = (await Imported.from({ equipment: [] })).edit(({ stones }) => stones.push(found));
  await ash.bring({ equipment: [stone(8)] });
  expect(ash.caster.stones.map(({ capacity }) => capacity)).toEqual([2, 8]);
});

describe('a caster whom an earlier release imported', () => {
  test.each([true, false])(
    'loses no correction, and is asked where nobody can tell (stones recorded: %s)',
    async (isRecorded) => {
      const ash = (await Imported.from()).asOfOld(isRecorded).edit(({ sheet, spell, stones }) => {
        sheet.fp = 14;
        Object.assign(spell, { time: '4 sec', classes: ['Regular'] });
        Object.assign(stones[0], { name: 'Old Red', capacity: 5 });
      });
      const { lines, asked } = await ash.bring({
        attributes: [IQ(13), { attr_id: 'fp', calc: { value: 10 } }],
        spells: [wick({ casting_cost: '3', calc: { level: 14 } })],
      });
      expect(lines).toEqual(['IQ: 12 → 13', 'Wick, cost: 2 → 3', 'Wick, level: 13 → 14']);
      expect(asked).toEqual(expect.arrayContaining(['FP: unknown', 'Wick, class: unknown']));
      expect(ash.caster.stones).toMatchObject([{ name: 'Old Red' }]);
    },
  );

  test('keeps a stone’s corrected size while its row is as it was', async () => {
    const ash = (await Imported.from()).asOfOld().edit(({ stones }) => (stones[0].capacity = 3));
    expect(await ash.bring()).toMatchObject({ lines: [], asked: ['5 pt Powerstone, capacity: unknown'] });
  });

  test('gains what that release missed, and its talent is not counted twice', async () => {
    const ash = (await Imported.from()).asOfOld().edit(({ sheet, spell }) => {
      sheet.magery = null;
      Object.assign(spell, { source: 'Holy, ~Holy PI 3', colleges: ['~Holy', 'Lamp'] });
      Object.assign(spell, withEffects(spell, { damage: null, attack: null }));
    });
    const { asked } = await ash.bring({ spells: [wick({ power_source: 'Holy', college: ['Lamp'] })] });
    expect([asked, ash.caster.sheet.magery, { ...ash.known, spell: withParts(ash.known.spell) }]).toMatchObject([
      [],
      2,
      { level: 13, spell: { source: 'Holy', colleges: ['Lamp'], damage: { dice: 1 }, attack: { range: '25/50' } } },
    ]);
  });

  test('is marked by the upgrade, with the stones that this phone remembers', () => {
    const caster = (imported) => ({ id: 'ash', sheet: { spells: [{ level: 13, spell: { imported } }] } });
    const stones = [{ id: 'red', name: '5 pt Powerstone' }];
    const marked = (imported, drafts) => lastFile3.caster(caster(imported), { drafts }).sheet.lastFile;
    expect([marked(null, []), marked(7, []), marked(null, [[['game', '', 'last-import', 'ash'], { stones }]])]).toEqual(
      [undefined, { rows: {}, stones: null }, { rows: {}, stones }],
    );
  });
});

test('a pick of power and a tree outlast a newer sheet, and the pick corrects no level', async () => {
  const prereqs = all(spell('Spark'));
  const ash = await Imported.from({ spells: [wick({ prereqs })] });

  ash.table.act({ type: 'pickPower', casterId: 'ash', spell: ash.known.spell, power: '' });
  expect(await ash.bring({ spells: [wick({ calc: { level: 14 } })] })).toMatchObject({
    lines: ['Wick, level: 13 → 14'],
    asked: [],
  });
  expect(ash.caster.sheet.powerPicks).toEqual({ 'book/wick': '' });
  expect(ash.known).toMatchObject({ level: 14, need: { spell: 'spark' } });
});

test('a spell that was pasted by name takes the file’s class and difficulty unasked', async () => {
  const ash = await Imported.from({ spells: [] });
  const { added } = previewKnownSpells('Wick-13', ash.caster.sheet, new Map());
  ash.table.act({ type: 'addKnownSpells', casterId: 'ash', spells: added });
  expect((await ash.bring({ spells: [wick({ difficulty: 'iq/vh' })] })).asked).toEqual([]);
  expect(withParts(ash.known.spell)).toMatchObject({
    classes: ['Missile'],
    veryHard: true,
    cost: '2',
    damage: { dice: 1 },
  });
});

test('a correction is still known for one on the phone that the caster was handed to', async () => {
  const ash = (await Imported.from()).edit(({ spell }) => (spell.cost = '5'));
  const parcel = decode(encode(casterParcel({ campaign: ash.table.campaign, caster: ash.caster })));
  const there = new Imported();
  there.table.ids = 1000;
  there.table.act({ type: 'receive', parcel });
  expect(await there.bring()).toMatchObject({ lines: [], asked: [] });
  expect(there.known.spell.cost).toBe('5');
});

test('an attribute with no stored value is said to be computed', async () => {
  const attributes = [IQ(12), { attr_id: 'will', adj: 1, calc: { value: null } }];
  const { character } = await readFile(Buffer.from(JSON.stringify({ version: 5, profile: {}, ...FIRST, attributes })));
  expect(character.attributes.will).toBe(13);
  expect(character.remarks).toEqual([expect.stringContaining('stores no value for Will:')]);
});

test('a newer sheet keeps a rune’s trigger, a symbol’s difficulty, and what earned points bought', async () => {
  const rune = TURN_SPIRIT;
  const lists = (level) => ({
    traits: [{ name: 'Sorcerous Empowerment', levels: 4 }, { name: 'Turn Spirit' }],
    skills: [
      { name: 'Symbol Drawing', specialization: 'Thuli-Vantu', points: 8, calc: { level } },
      { name: 'Symbol', specialization: 'Spirit', points: 4, calc: { level: 13 } },
    ],
  });
  const ash = new Imported();
  const symbols = THULI_VANTU.symbols.map((symbol) => ({ ...symbol, difficulty: 'average' }));
  ash.table.act({ type: 'saveLexicon', lexicon: { ...THULI_VANTU, symbols } });
  await ash.bring(lists(13));
  ash.edit(({ sheet }) => (sheet.symbolSpells = [{ id: rune.id, level: 1, trigger: 'the moon rises' }]));
  ash.table.act({ type: 'awardPoints', casterId: 'ash', points: 15, reason: '' });
  ash.table.act({ type: 'raiseSymbolAbility', casterId: 'ash', ability: { kind: 'talent' }, gmAllows: false });
  await ash.bring(lists(14));
  expect(ash.caster).toMatchObject({
    points: { earned: 15, spent: 10 },
    sheet: {
      talent: 1,
      symbolSpells: [{ id: rune.id, trigger: 'the moon rises' }],
      lexicons: [{ drawing: 14, symbols: [{ name: 'Spirit', difficulty: 'average', level: 13 }] }],
    },
  });
});
