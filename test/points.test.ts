import { describe, expect, test } from 'vitest';
import { FORMAT_2 } from '../src/migrations/3/format-2';
import { points3 } from '../src/migrations/3/points';
import { stepTo } from '../src/migrations/converters';
import { pointsLeft } from '../src/play/points/points';
import { blankLibram } from '../src/rules/books/libram';
import { blankPath, unknownPath } from '../src/rules/books/path';
import { blankBookSpell } from '../src/rules/books/spell';
import { blankSheet } from '../src/rules/sheet';
import { HASTE } from '../src/content/symbols/article-spells';
import { pointsInSymbolMagic } from '../src/rules/symbols/budget';
import { COMMON_WORDS, QUALITHAR, THULI_VANTU } from '../src/rules/symbols/lexicon';
import { Table } from './support/table';

// The sample caster: IQ 13, DX 10, Empowerment 4, Magery 2; Symbol Drawing 15; Move 14, Body 13, Control 13, Spirit 12, all Hard.

function rich(points = 100, settings = {}) {
  const table = new Table(settings);
  table.award(points);
  return table;
}
const spentOn = (table, action) => {
  const before = table.pointsLeft;
  table.act(action);
  return before - table.pointsLeft;
};
const raise = (ability) => ({ type: 'raiseSymbolAbility', ability });
const symbol = (lexicon, name) =>
  raise({ kind: 'symbol', lexicon, symbol: lexicon.symbols.find((each) => each.name === name) });
const worth = ({ caster, campaign }) =>
  pointsInSymbolMagic({ sheet: caster.sheet, spellById: (id) => campaign.spells[id], permanentRunes: 0 }).value;
const without = (holder, name) => ({ ...holder, symbols: holder.symbols.filter((each) => each.name !== name) });

describe('earned points', () => {
  test('an award and a purchase are each a step, and undo gives back the points and the level', () => {
    const table = new Table();
    table.act({ type: 'awardPoints', points: 15, reason: 'the tomb' });
    expect(table.last).toMatchObject({ title: 'Earn 15 points: the tomb', notes: ['15 points left.'] });
    table.act(raise({ kind: 'talent' }));
    expect(table.last).toMatchObject({ title: 'Buy Talent 1', notes: ['It costs 10 points: 5 points left.'] });
    expect([table.caster.points, table.caster.sheet.talent]).toEqual([{ earned: 15, spent: 10 }, 1]);
    table.undo();
    expect([table.caster.points, table.caster.sheet.talent]).toEqual([{ earned: 15, spent: 0 }, 0]);
  });

  test.each([
    ['Empowerment 5', 7, raise({ kind: 'empowerment' })],
    ['Symbol Drawing (Thuli-Vantu) 16', 4, raise({ kind: 'drawing', lexicon: THULI_VANTU })],
    ['Symbol Drawing (Qualithar) 11', 1, raise({ kind: 'drawing', lexicon: QUALITHAR })],
    ['Spirit 13', 2, symbol(THULI_VANTU, 'Spirit')],
    ['Move 15', 4, symbol(THULI_VANTU, 'Move')],
    ['Magery 3', 10, { type: 'raiseMagery' }],
    ['FP 12', 3, { type: 'raiseAbility', ability: 'fp' }],
    ['Will 14', 5, { type: 'raiseAbility', ability: 'will' }],
    // DX/Easy: DX + 2 is 4 points, and DX + 3 is 8.
    ['Innate Attack (Gaze) 13', 4, { type: 'raiseAbility', ability: 'gaze' }],
    // Up from its default of Gaze − 2, which is what 1 point gives.
    ['Innate Attack (Beam) 11', 1, { type: 'raiseAbility', ability: 'beam' }],
    ['Teaching 12', 1, { type: 'raiseAbility', ability: 'teaching' }],
  ])('%s costs %i', (bought, points, action) => {
    const table = rich();
    expect([spentOn(table, action), table.last.title]).toEqual([points, `Buy ${bought}`]);
  });

  test('the first level of Empowerment costs 14, and Magery 0 costs 5', () => {
    const table = rich();
    table.edit({ empowerment: 0, magery: null });
    expect([raise({ kind: 'empowerment' }), { type: 'raiseMagery' }].map((each) => spentOn(table, each))).toEqual([
      14, 5,
    ]);
    expect(table.caster.sheet).toMatchObject({ empowerment: 1, magery: 0 });
  });

  test('IQ raises all that is based on it, and reprices none of it', () => {
    const table = rich();
    table.know('Glow', 14);
    const before = worth(table);
    expect(spentOn(table, { type: 'raiseAbility', ability: 'iq' })).toBe(20);
    expect(table.caster.sheet).toMatchObject({
      iq: 14,
      will: 14,
      per: 14,
      skills: { writing: 13, gaze: 12, teaching: null },
      spells: [{ level: 15 }],
    });
    expect(table.caster.sheet.lexicons).toMatchObject([
      { drawing: 16, symbols: [15, 14, 14, 13].map((level) => ({ level })) },
    ]);
    expect(worth(table)).toBe(before);
  });

  test('a new FP is there to be spent', () => {
    const table = rich();
    table.act({ type: 'adjustPool', pool: 'fp', by: -4 });
    table.act({ type: 'raiseAbility', ability: 'ht' });
    expect([table.caster.sheet.fp, table.caster.fp]).toEqual([12, 8]);
  });

  // IQ 13 and Magery 2: one point gives 13 in a Hard spell, and 12 in a Very Hard one.
  test.each([
    ['4', false, [1, 2, 4, 4]],
    ['4', true, [2, 4, 4, 4]],
    ['3', false, [1, 2, 2, 2]],
  ])('a known spell rises from 13 (edition %s, Very Hard: %s)', (edition, veryHard, prices) => {
    const table = rich(100, { edition });
    table.know('Glow', 13, { veryHard });
    expect(prices.map(() => spentOn(table, { type: 'raiseKnownSpell', id: 'Glow' }))).toEqual(prices);
    expect(table.caster.sheet.spells[0].level).toBe(17);
  });

  test('an imported symbol goes on from its own points', () => {
    const table = rich();
    const [known] = table.caster.sheet.lexicons;
    table.edit({ lexicons: [{ ...known, symbols: [{ ...known.symbols[0], points: 1 }] }] });
    expect(spentOn(table, symbol(THULI_VANTU, 'Move'))).toBe(1);
    expect(table.caster.sheet.lexicons[0].symbols).toMatchObject([{ level: 15, points: 2 }]);
  });

  test.each([
    ['a symbol spell', () => ({ type: 'learnSpell', spell: HASTE, level: 2 })],
    ['a book spell', (table) => ({ type: 'learnWithPoints', id: table.libram.id })],
    ['Talent', () => raise({ kind: 'talent' })],
    ['something else', () => ({ type: 'spendElsewhere', points: 2, reason: 'Broadsword' })],
  ])('%s is not bought beyond what is left without the GM’s word', (_, actionAt) => {
    const table = new Table();
    table.edit({ empowerment: 9 });
    expect(() => table.act(actionAt(table))).toThrow(/^It costs \d+ points?, and Sample caster has no points left\.$/);
    table.act({ ...actionAt(table), gmAllows: true });
    expect(table.pointsLeft).toBeLessThan(0);
    expect(table.last.notes.join(' ')).toMatch(/GM allows it: It costs .* overspent\./);
  });

  test('an edit of the sheet neither spends nor refunds', () => {
    const table = rich(5);
    table.edit({ talent: 3, empowerment: 9 });
    table.edit({ talent: 0, lexicons: [], symbolSpells: [] });
    expect(table.caster.points).toEqual({ earned: 5, spent: 0 });
  });

  test('what is left of a budget is a new caster’s first award, and only a new one’s', () => {
    const table = new Table();
    for (let times = 0; times < 2; times++)
      table.act({
        type: 'saveCaster',
        casterId: 'new',
        sheet: { ...blankSheet(), name: 'Ilse' },
        stones: [],
        pointsOver: 45,
      });
    expect(table.campaign.casters.new.points).toEqual({ earned: 45, spent: 0 });
  });

  test.each([
    [{ type: 'awardPoints', points: 1.5, reason: '' }, 'whole numbers'],
    [{ type: 'awardPoints', points: -6, reason: '' }, 'has earned only 5 points'],
    [{ type: 'spendElsewhere', points: -1, reason: '' }, 'whole numbers'],
    [symbol(QUALITHAR, 'Shape'), 'Symbol Drawing in its lexicon comes first'],
    [{ ...raise({ kind: 'talent' }), gmAllows: true }, 'Talent cannot go above 20'],
    [{ type: 'raiseMagery', gmAllows: true }, 'Limited Magery'],
  ])('refuses %j', (action, reason) => {
    const table = rich(5);
    table.edit({ talent: 20, mageryLimit: 'by night' });
    expect(() => table.act(action)).toThrow(reason);
  });
});

describe('symbols', () => {
  test('13 of the 24 Common words are easier than Hard', () => {
    const of = (wanted) =>
      COMMON_WORDS.symbols.filter(({ difficulty }) => difficulty === wanted).map(({ name }) => name);
    expect([of('easy'), of('average').length, of('hard').length]).toEqual([['Food', 'Sound'], 11, 11]);
  });

  test('a change of difficulty reprices a lexicon’s casters and says so, and deleting it does not', () => {
    const table = rich();
    const before = worth(table);
    table.act({
      type: 'saveLexicon',
      lexicon: { ...THULI_VANTU, symbols: THULI_VANTU.symbols.map((each) => ({ ...each, difficulty: 'easy' })) },
    });
    // 8 + 4 + 4 + 2 as Hard skills, and 2 + 1 + 1 + 1 as Easy ones.
    expect(table.last.notes).toEqual([
      'Sample caster’s symbols in it keep their levels, and are now worth 5 points, not 18.',
    ]);
    table.act({ type: 'deleteLexicon', id: THULI_VANTU.id });
    expect([worth(table), table.pointsLeft]).toEqual([before - 13, 100]);
    expect(spentOn(table, symbol(THULI_VANTU, 'Move'))).toBe(2);
  });

  test('removing one names the spells that it takes away', () => {
    const table = new Table();
    table.edit({ lexicons: [without(table.caster.sheet.lexicons[0], 'Spirit')] });
    expect(table.last.notes).toEqual(['Without Spirit, Sample caster cannot draw Turn Spirit.']);
    table.edit({ name: 'Ilse' });
    expect(table.last.notes).toEqual([]);
    table.act({ type: 'saveLexicon', lexicon: without(THULI_VANTU, 'Move') });
    expect(table.last.notes).toEqual(['Without Move, only a caster who already knows that symbol can draw Haste.']);
  });
});

describe('the purse', () => {
  const book = { ...blankLibram('bought'), path: blankPath(), spell: { ...blankBookSpell(), name: 'Glow' } };

  test('a book comes out of it at the day’s price, which it keeps', () => {
    const table = new Table();
    table.act({ type: 'setPurse', amount: 4000 });
    expect(() => table.act({ type: 'buyLibram', libram: { ...book, path: unknownPath() } })).toThrow('Enter its price');
    // With no prerequisites: 200 days at $25.
    expect(() => table.act({ type: 'buyLibram', libram: book })).toThrow(
      'It costs $5,000, and Sample caster has $4,000 left.',
    );
    table.act({ type: 'adjustPurse', by: 2000, reason: 'loot' });
    table.act({ type: 'buyLibram', libram: book });
    expect(table.last.notes).toEqual(['$5,000 from the purse: $1,000 left.']);
    table.set({ wage: 50 });
    expect([table.caster.purse, table.campaign.librams.bought.price]).toEqual([1000, 5000]);
  });

  test('wages come out of it as they fall due, into debt if need be, and out of nothing where none is kept', () => {
    const table = new Table();
    const scribe = {
      name: 'Odo',
      wage: 30,
      spellSkill: 15,
      writing: 14,
      teaching: null,
      calligraphy: null,
      knowsEnchantment: true,
    };
    table.act({ type: 'startWriting', id: 'hired', commission: { libram: book, scribe, copy: false }, gmAllows: true });
    table.act({ type: 'downtime', days: 1 });
    expect(table.caster.purse).toBe(null);
    table.act({ type: 'setPurse', amount: 500 });
    table.act({ type: 'downtime', days: 10 });
    expect(table.caster.purse).toBe(200);
    table.set({ rarityMultiplier: 2 });
    table.act({ type: 'downtime', days: 5 });
    expect(table.last.notes).toContain('$300 from the purse: $100 in debt.');
    table.undo();
    expect(table.caster.purse).toBe(200);
  });
});

describe('from format 2', () => {
  const old = (word) => ({ id: `common-words/${word.toLowerCase()}`, name: word });
  const upgraded = (unspentPoints, difficulty) => {
    const lexicon = {
      id: 'common-words',
      name: 'Common words',
      difficulty,
      symbols: ['Fire', 'Food', 'Mind'].map(old),
    };
    const symbols = lexicon.symbols.map((each) => ({ ...each, level: 13, points: null }));
    const sheet = {
      name: 'Ilse',
      iq: 12,
      unspentPoints,
      budget: null,
      lexicons: [{ ...lexicon, drawing: 14, symbols }],
    };
    const campaign = { casters: [{ id: 'ilse', sheet }], lexicons: [lexicon], journal: [] };
    return stepTo(3, FORMAT_2, [points3])({
      campaigns: [campaign],
      libraries: [],
      parcels: [],
      drafts: [],
      setAside: [],
    }).campaigns[0];
  };

  test('spare points are the first award, no level changes, and what is repriced is named once', () => {
    const {
      casters: [ilse],
      lexicons,
      journal,
    } = upgraded(12, 'hard');
    expect(ilse).toMatchObject({ points: { earned: 12, spent: 0 }, purse: null });
    const difficulties = ['average', 'easy', 'hard'];
    expect(ilse.sheet.lexicons[0].symbols).toMatchObject(difficulties.map((difficulty) => ({ difficulty, level: 13 })));
    expect(lexicons[0].symbols.map(({ difficulty }) => difficulty)).toEqual(difficulties);
    expect(journal).toHaveLength(1);
    expect(journal[0].notes.join(' ')).toMatch(
      /the 12 that the sheet had spare.*Fire 4 \(was 8\) and Food 2 \(was 8\)\.$/,
    );
  });

  test('a debt stays a debt, and a difficulty that the player chose stays', () => {
    const {
      casters: [ilse],
      journal,
    } = upgraded(-3, 'very hard');
    expect(pointsLeft(ilse)).toBe(-3);
    expect(new Set(ilse.sheet.lexicons[0].symbols.map(({ difficulty }) => difficulty))).toEqual(new Set(['very hard']));
    expect(journal[0].notes).toEqual(['Ilse starts 3 points overspent, as the sheet had it.']);
  });
});

test('a spell is learned with its missing symbol in one step, at the sum of their prices', () => {
  const table = new Table();
  table.award(20);
  const [known] = table.caster.sheet.lexicons;
  table.edit({
    symbolSpells: [],
    lexicons: [{ ...known, symbols: known.symbols.filter(({ name }) => name !== 'Body') }],
  });
  table.act({ type: 'learnSpell', spell: HASTE, level: 1, withSymbols: true, gmAllows: false });
  // Haste's full cost is 34, which is 7 points, and a symbol's first level is 1.
  expect([table.caster.points.spent, table.caster.sheet.lexicons[0].symbols.at(-1).name]).toEqual([8, 'Body']);
  table.undo();
  expect([table.caster.points.spent, table.caster.sheet.lexicons[0].symbols.length]).toEqual([0, 3]);
});
