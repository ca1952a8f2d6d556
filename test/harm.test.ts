import { describe, expect, test } from 'vitest';
import { HASTE } from '../src/content/symbols/article-spells';
import { perilsOf } from '../src/play/body/perils';
import { libramOf } from '../src/play/model/books';
import { newForm } from '../src/rules/symbols/forms/table';
import { DAY } from '../src/rules/time';
import { readBodyTraits } from '../src/rules/traits';
import { Table } from './support/table';

const shockOn = ({ target }) => target.working.find(({ label }) => label === 'Shock')?.value ?? 0;
const nextShock = (table, plan) => shockOn(table.state(plan).remaining[0]);
const hurt = (table, hp) => table.act({ type: 'hurt', hp });

/** Puts a Boon on the caster. */
function blessed(table, choices, level = 1) {
  const spell = { ...HASTE, id: 'boon', level, form: newForm('boon', choices) };
  table.act({ type: 'addParchment', spell, maker: null, ready: true });
  table.castOnMe(table.caster.symbols.ready.at(-1));
  return table;
}

describe('shock', () => {
  test('adds up within a second, and over the turn before', () => {
    const table = new Table();
    const casting = table.know('Snap', 12);
    hurt(table, 1);
    hurt(table, 1);
    expect(nextShock(table, casting)).toBe(-2);
    table.act({ type: 'turn' });
    hurt(table, 3);
    expect(nextShock(table, casting)).toBe(-4);
  });

  test('is −4 after 5 HP in one turn and 1 in the next', () => {
    const table = new Table();
    hurt(table, 5);
    table.act({ type: 'turn' });
    hurt(table, 1);
    expect(nextShock(table, table.know('Snap', 12))).toBe(-4);
  });

  test('is −3 on a one-second spell that is cast in the turn after 3 HP are lost', () => {
    const table = new Table();
    hurt(table, 3);
    table.act({ type: 'turn' });
    table.play(table.know('Snap', 12), 5);
    expect(shockOn(table.last.rolls[0])).toBe(-3);
  });

  test('follows a blow into the next turn’s casting, and the aim made at once', () => {
    const table = new Table();
    hurt(table, 3);
    table.play(table.activate(), 5);
    // The activation takes two seconds, so its last is the turn after the blow.
    expect([shockOn(table.last.rolls[0]), nextShock(table, table.task)]).toEqual([-3, -3]);
    table.act({ type: 'turn' });
    expect(nextShock(table, table.task)).toBe(0);
  });

  test('does not touch a hired scribe’s roll', () => {
    const table = new Table();
    const scribe = {
      name: 'Scribe',
      wage: 25,
      knowsEnchantment: false,
      spellSkill: 12,
      writing: 12,
      teaching: null,
      calligraphy: null,
    };
    table.act({ type: 'startWriting', id: 'w', commission: { libram: table.libram, copy: false, scribe } });
    table.act({ type: 'logDays', id: 'w', days: 200 });
    hurt(table, 3);
    expect(table.targets(table.plan('finish-writing', 'w'))).toEqual([12]);
  });

  test('is not felt under a Boon of High Pain Threshold', () => {
    const table = blessed(new Table(), { grants: 'another', name: 'high pain threshold', points: 10 });
    hurt(table, 6);
    expect([nextShock(table, table.know('Snap', 12)), table.targets(table.plan('wound', 'major'))]).toEqual([0, [14]]);
  });
});

test('ST against a snare is the sheet’s, with a Boon’s', () => {
  const table = new Table();
  table.edit({ traits: ['ST 11'] });
  blessed(table, { grants: 'ST' }, 2);
  table.act({ type: 'addParchment', spell: { ...HASTE, level: 8, form: newForm('snare') }, maker: null, ready: true });
  table.castOnMe(table.caster.symbols.ready.at(-1));
  const snare = table.caster.effects.find(({ offer }) => offer);
  expect(table.state(table.plan('release', snare.id)).remaining[1].label).toBe('The subject, against ST 13');
});

test.each([
  ['Hard to Kill 2', { hardToKill: 2 }],
  [' HARD TO SUBDUE (3) ', { hardToSubdue: 3 }],
  ['High Pain Threshold (Racial)', { highPainThreshold: 1 }],
  ['Very Fit [15]', { veryFit: 1 }],
  ['Unfit', {}],
  ['Striking ST 2', {}],
])('the trait %j is read as %j', (name, traits) => expect(readBodyTraits([name])).toEqual(traits));

test('damage is taken through the DR worn and a spell’s, and fatigue comes off FP', () => {
  const table = blessed(new Table(), { grants: 'DR', amount: 2 });
  table.act({ type: 'hurt', blow: { damage: 6, type: 'cutting', armorDivisor: 1 }, dr: 1 });
  table.act({ type: 'hurt', blow: { damage: 6, type: 'fatigue', armorDivisor: 1 }, dr: 1 });
  expect([table.caster.hp, table.caster.fp]).toEqual([10 - 4, 11 - 2 - 3]);
});

test('an FP spent at 0 costs an HP too, with no shock', () => {
  const table = new Table();
  table.act({ type: 'spendFp', fp: 12 });
  expect([table.caster.fp, table.caster.hp, nextShock(table, table.plan('check', '', { attribute: 'dx' }))]).toEqual([
    -1, 9, 0,
  ]);
});

describe('whoever falls', () => {
  function faint(table) {
    hurt(table, 10);
    const { taskId } = table;
    table.play(table.plan('wound', 'conscious'), 16);
    table.taskId = taskId;
  }

  test('drops their task, and heals in the days that follow', () => {
    const table = new Table();
    table.begin(table.activate(), 1);
    faint(table);
    expect([table.task, table.caster.symbols.ready.length]).toEqual([undefined, 1]);
    table.act({ type: 'downtime', days: 7 });
    expect([table.campaign.clock, table.caster.wounds.fall, table.caster.hp > 0]).toEqual([1 + 7 * DAY, null, true]);
  });

  test('from spent FP, pays a broken ritual’s share', () => {
    const table = new Table();
    table.begin(table.ritual({ extraEnergy: 0, fromStone: 4 }), 300);
    table.act({ type: 'adjustPool', pool: 'fp', by: -22 });
    expect([table.task, table.last.notes[0]]).toEqual([
      undefined,
      'Ritual of Warding Flame is broken off. Sample caster is unconscious.',
    ]);
  });

  test('from spent FP, owes no roll against stun, and none to stay conscious until they wake', () => {
    const table = new Table();
    table.act({ type: 'spendFp', fp: 22 });
    expect([table.caster.hp, perilsOf(table.scene), table.last.notes]).toEqual([
      -1,
      [],
      ['Spending below 0 FP costs 11 HP.', 'Sample caster is unconscious.'],
    ]);
    table.act({ type: 'heal', pool: 'fp', points: 1 });
    expect(perilsOf(table.scene)).toEqual(['conscious']);
  });

  test('does no work on the day on which they come round', () => {
    const table = new Table();
    faint(table);
    table.studyFor(1, true);
    expect(table.caster.books.studies).toEqual([]);
    table.studyFor(2, true);
    expect(table.caster.books.studies).toMatchObject([{ hours: 16 }]);
  });

  test.each([
    ['unconscious', faint],
    ['asleep', (table) => table.act({ type: 'sleep' })],
  ])('%s loses the missile in hand', (_, fall) => {
    const table = new Table();
    table.play(table.know('Dart', 12, { classes: ['Missile'], cost: '1' }), 10);
    expect(table.caster.books.missile).not.toBeNull();
    fall(table);
    expect([table.caster.books.missile, table.last.notes]).toEqual([
      null,
      expect.arrayContaining(['The Dart in hand is lost.']),
    ]);
  });
});

test('a spell whose upkeep has fallen due still counts as on', () => {
  const table = new Table();
  table.play(table.know('Glow', 12, { cost: '1', duration: '1 min', maintenance: '1' }), 10);
  table.act({ type: 'skip', seconds: 59 });
  expect(table.targets(table.know('Snap', 12))).toEqual([11]);
});

test('a rest that a kept spell hinders says what it reached, and why', () => {
  const table = new Table();
  table.play(table.know('Glow', 12, { cost: '5', duration: '10 min', maintenance: '1' }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep: 'keep' });
  table.act({ type: 'rest', seconds: null });
  expect([table.caster.fp, table.caster.rest]).toEqual([6, null]);
  expect(table.last.notes).toContain(
    'Sample caster ends the rest at 6 of 11 FP: keeping up Glow takes what comes back.',
  );
});

test.each([
  ['a book', null],
  [
    'a scribe',
    {
      name: 'Scribe',
      wage: 25,
      knowsEnchantment: false,
      spellSkill: 12,
      writing: 12,
      teaching: null,
      calligraphy: null,
    },
  ],
])('%s taken on while downtime is stopped gets the days that are left', (_, scribe) => {
  const table = new Table();
  table.begin(table.ritual());
  table.act({ type: 'addSample', casterId: 'second' });
  table.act({ type: 'downtime', days: 10 });
  table.act({
    type: 'startWriting',
    id: 'w',
    commission: { libram: table.libram, copy: false, scribe },
    gmAllows: true,
  });
  table.act({ type: 'goOn', stay: false });
  // The first day is ten minutes short, and only full days count.
  expect(table.campaign.writings.w.daysDone).toBe(9);
});

test('a book is written in its writer’s native language, unless another is chosen', () => {
  const table = new Table();
  table.edit({
    languages: [
      { name: 'Elvish', level: 'broken' },
      { name: 'Anglish', level: 'native' },
    ],
  });
  table.act({
    type: 'startWriting',
    id: 'w',
    commission: { libram: table.libram, copy: false, scribe: null },
    gmAllows: true,
  });
  expect(table.campaign.writings.w.libram.language).toBe('Anglish');
});

test('a purchase at exactly the purse’s balance is allowed, and a dollar more is not', () => {
  const table = new Table();
  table.act({ type: 'setPurse', amount: 400 });
  const buy = (price) => table.attempt({ type: 'buyLibram', libram: { ...libramOf(table.libram), id: 'new', price } });
  expect([buy(400).game.campaign.casters.sample.purse, buy(401).refused.is]).toEqual([0, 'past-purse']);
});
