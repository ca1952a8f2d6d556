import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HASTE, SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { REPERTOIRE } from '../src/content/symbols/repertoire/all';
import { repertoireIn } from '../src/content/symbols/repertoire/entry';
import { readBackup } from '../src/exchange/backup/backup';
import { migrated } from '../src/migrations/chain';
import { byId } from '../src/play/model/campaign';
import { withChoices } from '../src/play/tasks/remembered';
import { stagesToCome } from '../src/play/tasks/state';
import { findEffect, newEffect } from '../src/rules/effects/table';
import { contest } from '../src/rules/resistance';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { chanceOfAll } from '../src/rules/stage';
import { pointsInSymbolMagic } from '../src/rules/symbols/budget';
import { mod } from '../src/rules/symbols/forms/form';
import { FORM_NAMES, FORMS, newForm } from '../src/rules/symbols/forms/table';
import { knownLevel } from '../src/rules/symbols/improvisation';
import { COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { PIECE_KINDS } from '../src/rules/symbols/points';
import { priceWarnings, underpriced } from '../src/rules/symbols/price-checks';
import { slotsOf, symbolNames } from '../src/rules/symbols/skills';
import {
  briefSpell,
  describeSpell,
  designOf,
  fullCost,
  spelledOutOf,
  statisticsLine,
} from '../src/rules/symbols/spell';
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
    table.play(table.trigger(table.caster.symbols.runes.at(-1)), 'tap');
  } else {
    table.act({ type: 'addParchment', spell, maker: null, ready: true });
    table.play(table.activate(table.caster.symbols.ready.at(-1)), 10);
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
  ['wall', { damageType: 'crushing', rigid: true, radius: '4', times: '3' }, 2, 31],
  ['wall', { anyShape: true, radius: '4', times: '3' }, 2, 34],
  ['blast', { dice: 2, adds: 2, levelBuys: 'area' }, 3, 36],
  ['bolt', { dice: 3, levelBuys: 'step' }, 3, 30],
  ['boon', { grants: 'Flight', levelBuys: 'duration' }, 3, 56],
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
  expect(table.last.notes.join(' ')).toMatch(/takes \d|is on|regains|is held|is found|Makes|mind to mind|You sense/);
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
    table.answer(4, { subjects: [named('the ogre')], answers: { yards: 15 } });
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
    cast(newForm('mend'), {}, table).answer(10, { subjects: [subject], answers: { fp: 3 } });
    expect([table.caster.fp, table.campaign.casters.patient.hp]).toEqual([6, 7]);
    cast(newForm('mend'), {}, table).choose({ subjects: [subject] });
    expect(table.targets(table.task)).toEqual([10]);
    table.act({ type: 'skip', seconds: 86_400 });
    expect(table.targets(table.task)).toEqual([13]);
  });

  test('costs 1d FP when it fails, and needs "self too" for its caster', () => {
    const table = cast(newForm('mend'));
    expect(() => table.answer(10, { subjects: [table.me] })).toThrow('cannot mend its own caster');
    table.answer(15);
    table.answer(4);
    expect(table.caster.fp).toBe(5);
  });

  test('on a rune heals for the FP paid in advance', () => {
    const [table, subject] = wounded();
    cast(newForm('mend'), { ...asRune, choices: { prepaid: 4 } }, table).answer(10, { subjects: [subject] });
    expect([table.caster.fp, table.campaign.casters.patient.hp]).toEqual([5, 9]);
  });
});

test('a Boon on a caster changes their rolls while it lasts, as a line of the working, and not their slots', () => {
  const table = cast(newForm('boon', { grants: 'IQ', times: '10' }), { level: 2 });
  table.answer('tap', { subjects: [table.me] });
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
    spellById: (id) => byId(SHIPPED_SPELLS)[id],
    permanentRunes: 1,
  };
  // IQ 13. Symbol Drawing 15 is 12; Move 14, Body 13, Control 13 and Spirit 12 are 8 + 4 + 4 + 2; the spells 7 + 7.
  expect(pointsInSymbolMagic(holding).working.map(({ value }) => value)).toEqual([35, 20, 12, 18, 14, 1]);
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

describe('a modifier that Inkcast knows', () => {
  const free = (modifiers, effects) => ({
    form: 'other',
    typed: null,
    traits: [{ trait: 'Burning Attack', base: 5, modifiers, packaged: true, levelling: 'base', levelPercent: 0 }],
    effects,
  });
  const shot = [newEffect('aim', { maxYards: 100 }), newEffect('damage', { halfBeyond: 10 })];

  test.each([
    ['Area Effect, 4 yards', 100, { radius: 4 }],
    ['AREA EFFECT', 150, { radius: 8 }],
    ['8-yard area of effect', 150, { radius: 8 }],
    ['Area Effect 2', 100, { radius: 4 }],
    ['AoE (16 yds.)', 200, { radius: 16 }],
    ['Armour divisor 3', 100, { armorDivisor: 3 }],
    ['armor divisor', 150, { armorDivisor: 5 }],
    ['Armor Divisor (0.5)', -30, { armorDivisor: 0.5 }],
    ['Increased 1/2D', 15, { halfBeyond: null }],
    ['Increased ½D, ×5', 10, { halfBeyond: 50 }],
    ['Half-Damage Range, increased', 5, { halfBeyond: 20 }],
    ['Increased Range, 1/2D only, 2x', 5, { halfBeyond: 20 }],
    ['Selective Area', 20, { radius: 0 }],
  ])('%s at %i changes the damage, however it was added', (name, percent, changed) => {
    const modifiers = [mod(name, percent)];
    for (const spell of [spellOf(newForm('bolt'), { modifiers }), spellOf(free(modifiers, shot))])
      expect(findEffect(designOf(spell).effects, 'damage')).toMatchObject(changed);
  });

  test.each([
    ['Extended Duration, 10x', 40, 1800],
    ['extended duration', 20, 540],
    ['Duration, Extended (x1,000)', 120, 180_000],
  ])('%s at %i makes a Boon last %i seconds', (name, percent, seconds) => {
    const table = cast(newForm('boon'), { modifiers: [mod(name, percent)] });
    table.answer('tap', { subjects: [table.me] });
    expect(table.caster.effects[0].endsAt - table.campaign.clock).toBe(seconds);
  });

  test('widens a Veil and a Hex', () => {
    const said = (form) => describeSpell(spellOf(newForm(form), { modifiers: [mod('Area Effect', 100)] }));
    expect(said('veil')).toMatch('−1 to sight within 8 yards for');
    expect(said('hex')).toMatch('Daze within 4 yards for');
  });

  test('outlasts spelling a form out, and counts once', () => {
    const spell = spellOf(newForm('wall', { damageType: 'cutting', rigid: true, times: '10', radius: '4' }), {
      level: 3,
    });
    expect(designOf({ ...spell, form: spelledOutOf(spell) }).effects).toEqual(designOf(spell).effects);
  });

  test.each([
    ['blast', {}, ['Area Effect', 100], 'Area Effect is paid for twice'],
    ['bolt', { pierces: true }, ['armour divisor (2)', 50], 'Armor Divisor is paid for twice'],
    ['boon', {}, ['No Signature', 20], 'No Signature is in the price twice'],
    ['bolt', {}, ['Extended Duration, 3x', 20], 'changes none of this spell’s numbers'],
    ['bolt', {}, ['Area Effect, 16 yards', 50], 'It is usually +200%'],
  ])('on a %s with %o, %o is warned of', (form, choices, added, warning) =>
    expect(priceWarnings(spellOf(newForm(form, choices), { modifiers: [mod(...added)] }))).toEqual([
      expect.stringContaining(warning),
    ]),
  );

  test('no shipped spell draws a warning', () =>
    expect([...SHIPPED_SPELLS, ...repertoireIn(COMMON_WORDS, REPERTOIRE)].flatMap(priceWarnings)).toEqual([]));
});

test('a result holds no rule text, and a Bolt’s divisor halves DR', () => {
  const table = cast(newForm('bolt', { pierces: true }), { level: 3, modifiers: [mod('Side Effect, Stunning', 50)] });
  table.answer(9);
  table.answer(10, { answers: { dr: 7 } });
  expect(table.last.notes).toEqual([expect.stringContaining('7 injury')]);
  expect(table.last.keyFigure).toEqual({ figure: 10, takesDr: true });
});

test('the price of a free form is checked at every level', () => {
  const effects = [newEffect('damage', { type: 'burning' })];
  const form = { form: 'other', typed: { first: 20, perLevel: 1 }, traits: [], effects };
  expect(underpriced(spellOf(form))[0]).toMatch('Level 4 costs 23. As a plain Bolt, 4d burning costs 24.');
});

test('a sentence says where damage halves, and never for a rune', () => {
  expect(describeSpell(spellOf(newForm('bolt')))).toMatch('halved from 10 yards');
  expect(describeSpell(spellOf(newForm('bolt'), asRune))).toBe('1d burning.');
});

describe('a Wall', () => {
  test('hurts whoever crosses it, again and again, and no one as it appears', () => {
    const table = cast(newForm('wall'), { level: 2 });
    expect(table.caster.effects[0].detail).toBe('A wall within 2 yards, 2d burning');
    expect([table.caster.tasks, table.last.notes.join().includes('takes')]).toEqual([[], false]);
    for (const total of [7, 11]) {
      table.play(table.plan('release', table.caster.effects[0].id), total);
      expect(table.last.notes[0]).toMatch(`takes ${total} burning`);
    }
  });

  test('blocks if it is rigid, with its DR and HP', () =>
    expect(cast(newForm('wall', { damageType: 'crushing', rigid: true }), { level: 5 }).caster.effects).toMatchObject([
      { detail: 'A solid wall (DR 15 and 3 HP a yard) within 2 yards', offer: null },
    ]));

  test('of fire cannot be rigid', () =>
    expect(FORMS.wall.refuses(newForm('wall', { rigid: true })).damageType).toMatch('crushing, cutting'));
});

describe('a Hex on another caster', () => {
  function hexed(condition) {
    const table = new Table();
    table.act({ type: 'addSample', casterId: 'victim' });
    const subject = table.me;
    table.switchTo('sample');
    cast(newForm('hex', { condition }), {}, table).answer('success', { subjects: [subject] });
    const [running] = table.caster.effects;
    table.switchTo('victim');
    return [table, running];
  }

  test('is a line of their rolls', () => {
    const [table] = hexed('Drunk');
    expect(table.targets(table.activate())).toEqual([11]);
  });

  test('stuns until its roll, however long that takes', () => {
    const [table, { id }] = hexed('Stunned');
    table.act({ type: 'skip', seconds: 3600 });
    expect(table.state(table.draw('haste')).objections).toHaveLength(1);
    table.switchTo('sample');
    table.play(table.plan('release', id), 8);
    expect(table.caster.effects).toEqual([]);
  });
});

test('an upgrade names each rigid Wall once, and keeps what a free form did', () => {
  const wall = (name, damageType) =>
    spellOf({ form: 'wall', damageType, radius: '2', times: '1', rigid: true }, { name });
  const trait = { trait: 'Burning Attack', base: 5, packaged: true, levelling: 'enhancement', levelPercent: 50 };
  const pasted = spellOf({
    form: 'other',
    typed: null,
    traits: [{ ...trait, modifiers: [mod('Area Effect, 2 yards', 50), mod('Extended Duration, 10x', 40)] }],
    effects: [newEffect('damage'), newEffect('lasting', { seconds: 100 })],
  });
  const [stone, fire] = [wall('Stone', 'crushing'), wall('Fire', 'burning')];
  const casters = [{ id: 'a', ready: [{ id: 'p', spell: { ...stone, level: 3 } }], carried: [], tasks: [] }];
  const old = {
    header: { id: 'c' },
    casters,
    librams: [],
    writings: [],
    lexicons: [],
    spells: [stone, fire, pasted],
    journal: [],
  };
  const [{ journal, spells, casters: after }] = migrated(2, { campaigns: [old] }).campaigns;
  expect(journal[0].notes.filter((note) => note.includes('Wall')).map((note) => note.split(' ')[0])).toEqual([
    'Stone',
    'Fire',
  ]);
  expect([spells[0].form.rigid, spells[1].form.rigid, after[0].symbols.ready[0].spell.level]).toEqual([true, false, 3]);
  expect(describeSpell({ ...spells[2], level: 3 })).toBe('1d crushing within 8 yards. Lasts for 1 min 40 s.');
});

test('the chance of a Hex counts its range before anything is paid', () => {
  const table = new Table();
  const spell = { ...table.caster.symbols.ready[0].spell, id: 'hex', form: newForm('hex') };
  table.act({ type: 'addParchment', spell, ready: true, maker: null });
  const chanceAt = (answers) => {
    const plan = withChoices(table.activate(table.caster.symbols.ready.at(-1)), { answers });
    return chanceOfAll(stagesToCome(table.state(plan)));
  };
  // Activated at 13, and 20 yards are −6: of 216 throws, 35 are 7 or less.
  expect(chanceAt({ yards: 20 })).toBeCloseTo(35 / 216);
  expect(chanceAt({ yards: 2 })).toBeCloseTo(181 / 216);
  // Against Will 13 the caster must roll lower than the subject, or 3 or 4, unless the subject rolls 17 or 18.
  const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
  const above = (index) => ways.slice(index + 1).reduce((total, each) => total + each, 0);
  const wins = ways.slice(0, 11).reduce((total, each, index) => total + each * (index < 2 ? 216 : above(index)), 0);
  expect(chanceAt({ yards: 2, resistance: 13 })).toBeCloseTo(wins / 216 ** 2);
});

test('in brief, a resisted spell says first what it does', () => {
  const briefOf = (name) =>
    briefSpell(
      SHIPPED_SPELLS.find((spell) => spell.name === name),
      1,
    );
  expect(briefOf('Turn Spirit')).toBe('Keeps 10 yards from the rune');
  expect(briefOf('Teleportation Rune')).toBe('teleport, resisted by Will');
});
