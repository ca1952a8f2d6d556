import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBackup } from '../src/exchange/backup/backup';
import { byId } from '../src/play/campaign';
import { newEffect } from '../src/rules/effects/table';
import { contest } from '../src/rules/resistance';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { HASTE, SHIPPED_SPELLS } from '../src/rules/symbols/article-spells';
import { nextPurchases, pointsSpent } from '../src/rules/symbols/budget';
import { FORM_NAMES, FORMS, newForm } from '../src/rules/symbols/forms/table';
import { knownLevel } from '../src/rules/symbols/improvisation';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { PIECE_KINDS } from '../src/rules/symbols/points';
import { REPERTOIRE } from '../src/rules/symbols/repertoire/all';
import { repertoireIn } from '../src/rules/symbols/repertoire/entry';
import { slotsOf, symbolNames } from '../src/rules/symbols/skills';
import { describeSpell, fullCost, statisticsLine, underpriced } from '../src/rules/symbols/spell';
import { workingText } from '../src/rules/working';
import { ALLOWED, named, Table } from './support/table';

const spellOf = (form, more = {}) => ({ ...HASTE, id: 'made', name: 'Made', form, level: 1, ...more });
const asRune = { kind: 'rune', trigger: 'someone passes' };

/** The sample caster, just after activating a parchment of this form or setting off such a rune. */
function cast(form, more = {}, table = new Table()) {
  const spell = spellOf(form, more);
  if (spell.kind === 'rune') {
    table.play(
      table.draw('made', { unlisted: spell, level: spell.level, ...ALLOWED, ...more.choices }),
      ...(fullCost(spell, spell.level) > 4 && fullCost(spell, spell.level) <= 35 ? [3] : []),
      10,
      10,
      10,
    );
    table.play(table.trigger(table.caster.runes.at(-1)), 'tap');
  } else {
    table.act({ type: 'addParchment', spell, maker: null, ready: true });
    table.play(table.activate(table.caster.ready.at(-1)), 10);
  }
  return table;
}

test('the article’s spells are forms, at their printed prices', () => {
  expect(SHIPPED_SPELLS.map((spell) => [spell.name, spell.form.form, fullCost(spell, 1), fullCost(spell, 2)])).toEqual([
    ['Bolster Undead', 'boon', 22, 27],
    ['Strengthen Will', 'boon', 21, 26],
    ['Explosive Runes', 'blast', 14, 28],
    ['Teleportation Rune', 'other', 168, 168],
    ['Haste', 'boon', 34, 52],
    ['Turn Spirit', 'hex', 35, 35],
  ]);
});

test('a campaign of the first release gets the same six', async () => {
  const [{ spells }] = (await readBackup(readFileSync('test/frozen/1/backup.json'))).campaigns;
  expect(byId(spells)).toEqual(byId(SHIPPED_SPELLS));
});

// Each is base × (100 − 10 + 30 + its modifiers)%, worked by hand.
test.each([
  ['bolt', {}, 6, 36],
  ['bolt', { pierces: true, farReach: true }, 2, 19],
  ['wall', { rigid: true, radius: '4', times: '3' }, 2, 34],
  ['mend', { heals: 'injuries', cap: '4', selfToo: true }, 1, 39],
  ['seek', { rarity: 'very common', precision: 'vague' }, 1, 21],
  ['veil', { ranged: true, defensive: true }, 5, 22],
  ['shape', { rarity: 'occasional', ranged: true }, 2, 48],
  ['conjure', { breadth: 'medium' }, 1, 24],
  ['image', { senses: 'sound', still: true }, 1, 5],
  ['lift', {}, 7, 42],
  ['send', {}, 1, 36],
  ['hex', { condition: 'DX' }, 3, 32],
  ['boon', { grants: 'DR', amount: 5, against: 'fire' }, 1, 29],
])('a %s parchment with %o at level %i costs %i', (form, choices, level, cost) => {
  expect(fullCost(spellOf(newForm(form, choices)), level)).toBe(cost);
});

test('the Statistics line, the sentence and the price are one calculation', () => {
  const spell = spellOf(newForm('blast', { radius: '4' }), {
    level: 3,
    accessibility: { name: 'only outdoors', percent: -20 },
  });
  expect(statisticsLine(spell, 3)).toBe(
    'Burning Attack 3 (Area Effect, 4 yards, +100%; Magical, −10%; Accessibility, only outdoors, −20%; Parchment, +30%) [30]',
  );
  expect(describeSpell(spell)).toBe(
    'Aimed as a projectile, up to 100 yards. 3d burning within 4 yards, halved from 10 yards. Only outdoors.',
  );
});

test('a player’s own modifiers outlast a change of kind, whatever their names', () => {
  const modifiers = [{ name: 'Trigger', percent: -30 }];
  expect(['parchment', 'rune'].map((kind) => fullCost(spellOf(newForm('bolt'), { kind, modifiers }), 2))).toEqual([
    9, 11,
  ]);
});

test('the free form says when its dice are dearer than its price', () => {
  const form = {
    form: 'other',
    typed: { first: 7, perLevel: null },
    traits: [],
    effects: [newEffect('damage', { dice: 6, type: 'burning' })],
  };
  expect(underpriced(spellOf(form))[0]).toMatch('6d burning costs 36');
});

test.each(
  FORM_NAMES.flatMap((form) => (FORMS[form].parchmentOnly ? ['parchment'] : PIECE_KINDS).map((kind) => [form, kind])),
)('a %s plays to its end from a %s', (form, kind) => {
  const table = cast(newForm(form), kind === 'rune' ? asRune : {});
  while (table.task) {
    const [{ type, key, damage }] = table.state(table.task).remaining;
    expect(key === 'aim' && kind === 'rune').toBe(false);
    table.answer({ tap: 'tap', resist: 'success', damage: damage?.dice }[type] ?? 4);
  }
  expect(table.last.notes.at(-1)).toMatch(/takes \d|is on|regains|is held|is found|Makes|mind to mind|You sense/);
  expect(table.caster.effects.some(({ maintenance }) => maintenance !== null && kind === 'rune')).toBe(false);
});

describe('a Bolt', () => {
  test('aims with its own specialty, at −2 from another, and +3 after a turn', () => {
    const table = cast(newForm('bolt', { specialty: 'beam' }));
    expect(table.targets(table.task)[0]).toBe(10);
    table.choose({ answers: { aimed: 1, yards: 10 } });
    expect(table.targets(table.task)[0]).toBe(9);
  });

  test('does half damage beyond 10 yards', () => {
    const table = cast(newForm('bolt'), { level: 4 });
    table.answer(4, { subject: named('the ogre'), answers: { yards: 15 } });
    table.answer(13);
    expect(table.last.notes).toEqual(['The ogre takes 6 burning.']);
  });

  test('can be defended', () => {
    const table = cast(newForm('bolt'));
    table.answer(9);
    table.answer('failure');
    expect([table.last.rolls[0].verdict, table.caster.tasks]).toEqual(['Defended', []]);
  });
});

describe('a Mend', () => {
  function wounded() {
    const table = new Table();
    table.act({ type: 'addSample', casterId: 'patient' });
    table.act({ type: 'adjustPool', pool: 'hp', by: -9 });
    const subject = table.me;
    table.switchTo('sample');
    return [table, subject];
  }

  test('heals a caster of the campaign, and is −3 for each earlier success that day', () => {
    const [table, subject] = wounded();
    cast(newForm('mend'), {}, table).answer(10, { subject, answers: { fp: 3 } });
    expect([table.caster.fp, table.campaign.casters.patient.hp]).toEqual([6, 7]);
    cast(newForm('mend'), {}, table).choose({ subject });
    expect(table.targets(table.task)).toEqual([10]);
    table.act({ type: 'skip', seconds: 86_400 });
    expect(table.targets(table.task)).toEqual([13]);
  });

  test('costs 1d FP when it fails, and needs "self too" for its caster', () => {
    const table = cast(newForm('mend'));
    expect(() => table.answer(10, { subject: table.me })).toThrow('cannot mend its own caster');
    table.answer(15);
    table.answer(4);
    expect(table.caster.fp).toBe(5);
  });

  test('on a rune heals for the FP paid in advance', () => {
    const [table, subject] = wounded();
    cast(newForm('mend'), { ...asRune, choices: { prepaid: 4 } }, table).answer(10, { subject });
    expect([table.caster.fp, table.campaign.casters.patient.hp]).toEqual([5, 9]);
  });
});

test('a Boon on a caster changes their rolls while it lasts, as a line of the working, and not their slots', () => {
  const table = cast(newForm('boon', { grants: 'IQ', times: '10' }), { level: 2 });
  table.answer('tap', { subject: table.me });
  expect(workingText(table.state(table.draw('haste')).remaining[0].target)).toBe(
    'Move, the lower of two skills: 14 · Made, on IQ +2',
  );
  expect([table.targets(table.ritual()), slotsOf(table.caster.sheet)]).toEqual([[10], 2]);
  table.editLibram({ writerSkill: 13 });
  expect(table.targets(table.ritual())).toEqual([9]);
  // A drawing of 20 minutes begun 15 minutes in is rolled after the Boon's 30 are over.
  table.act({ type: 'skip', seconds: 900 });
  expect(table.targets(table.draw('haste', { timePercent: 200 }))).toEqual([15, 14]);
});

test('a Veil can be kept up, at the campaign’s rate', () => {
  const table = cast(newForm('veil'), { level: 3 }, new Table({ formUpkeep: 2 }));
  table.act({ type: 'maintain', effectId: table.caster.effects[0].id });
  expect([table.caster.fp, table.caster.effects[0]]).toMatchObject([
    7,
    { detail: '−3 to sight within 2 yards', endsAt: 122 },
  ]);
});

test('a subject’s 17 always fails, and the GM can say "Resisted" against a critical success', () => {
  expect(contest({ target: 12, total: 12, outcome: 'success' }, 18, 17, DEFAULT_SETTINGS).affected).toBe(true);
  const table = new Table();
  table.play(table.draw('turn-spirit'), 10, 10, 3);
  table.play(table.trigger(), 'tap', 'failure');
  expect([table.last.rolls[0].verdict, table.caster.effects]).toEqual(['Resisted', []]);
});

test('a known spell beyond Empowerment needs the GM, who can also set an improvisation’s cost', () => {
  const table = new Table();
  table.edit({ empowerment: 3, symbolSpells: [{ id: 'haste', level: 1 }] });
  expect(table.state(table.draw('haste')).objections).toEqual([
    'Its full cost of 34 needs Empowerment 4; Sample caster has 3.',
  ]);
  table.play(table.draw('made', { unlisted: spellOf(newForm('bolt')), improvisingFp: 1 }), 17);
  expect(table.caster.fp).toBe(10);
});

test('the point budget counts Empowerment, Talent, skills, spells and permanent runes', () => {
  const { sheet } = new Table().caster;
  const holding = {
    sheet: { ...sheet, talent: 2 },
    lexicons: SHIPPED_LEXICONS,
    spellById: (id) => byId(SHIPPED_SPELLS)[id],
    permanentRunes: 1,
  };
  // IQ 13. Symbol Drawing 15 is 12; Move 14, Body 13, Control 13 and Spirit 12 are 8 + 4 + 4 + 2; the spells 7 + 7.
  expect(pointsSpent(holding).working.map(({ value }) => value)).toEqual([35, 20, 12, 18, 14, 1]);
  expect(nextPurchases(sheet, [])[0]).toBe('8 points: Symbol Drawing 17, for another slot.');
});

test('any lexicon gets the repertoire through what its symbols stand for, and learning files the spell', () => {
  const table = new Table();
  const lexicon = table.campaign.lexicons.qualithar;
  const spellsOf = (each) => repertoireIn(each, REPERTOIRE);
  expect(spellsOf(lexicon)).toEqual([]);
  const [spell] = spellsOf({
    ...lexicon,
    symbols: lexicon.symbols.map((each) => (each.name === 'Energy' ? { ...each, standsFor: 'Fire' } : each)),
  });
  expect(symbolNames(spell)).toBe('Create Energy');
  expect(() => table.act({ type: 'learnSpell', spell, level: 1 })).toThrow('does not know the Qualithar symbols');
  table.act({ type: 'learnSpell', spell, level: 1, gmAllows: true });
  expect([table.campaign.spells[spell.id], knownLevel(table.caster.sheet, spell)]).toEqual([spell, 1]);
});
