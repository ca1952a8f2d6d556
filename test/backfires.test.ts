import { describe, expect, test } from 'vitest';
import { isEndless } from '../src/play/model/running-spells';
import { withChoices } from '../src/play/tasks/remembered';
import { backfireTableOf } from '../src/play/tasks/backfire';
import { BACKFIRES } from '../src/content/backfires';
import { TOTALS } from '../src/rules/dice';
import { newForm } from '../src/rules/symbols/forms/table';
import { DAY, HOUR } from '../src/rules/time';
import { ALLOWED, Table } from './support/table';

/** The sample caster, with 11 FP, 10 HP, a stone of 4 and one ready parchment, fumbles a spell that costs 1. */
function fumbled(table = new Table()) {
  table.play(withChoices(table.know('Glow', 12, { cost: '1' }), ALLOWED), 18);
  return table;
}

/** Rolls a line, and a 3 on each die of what follows. */
function suffer(table, total) {
  table.answer(total);
  const entries = [table.last];
  while (table.task) {
    const [stage] = table.state(table.task).remaining;
    table.answer(stage.type === 'tap' ? 'tap' : 3 * stage.damage.dice);
    entries.push(table.last);
  }
  return entries;
}

function condition(table) {
  const {
    fp,
    hp,
    stones,
    symbols: { ready },
    effects,
  } = table.caster;
  const target = (attribute) => table.targets(table.plan('check', '', { attribute }))[0];
  const casting = table.plan('memory', 'Glow');
  return {
    fp,
    hp,
    stone: stones[0].charge,
    ready: ready.length,
    lasts: effects[0] && (isEndless(effects[0]) ? effects[0].offer.label : effects[0].seconds),
    acts: !table.state(casting).objections.length,
    cast: table.targets(casting).at(-1),
    ...Object.fromEntries(['dx', 'will', 'per'].map((attribute) => [attribute, target(attribute)])),
  };
}

const UNHARMED = {
  fp: 10,
  hp: 10,
  stone: 4,
  ready: 1,
  lasts: undefined,
  acts: true,
  cast: 12,
  dx: 10,
  will: 13,
  per: 13,
};

describe('Inkcast’s table', () => {
  test.each([
    [3, { lasts: 8 * HOUR, cast: 10 }],
    [4, { lasts: HOUR, will: 10 }],
    [5, { stone: 0 }],
    [6, { lasts: 'Break free' }],
    [7, { ready: 0 }],
    [8, { lasts: 600, dx: 8 }],
    [9, { hp: 9 }],
    [10, { lasts: 60, cast: 11 }],
    [11, { fp: 9 }],
    [12, { lasts: 600, per: 11 }],
    [13, { lasts: 600, cast: 10, dx: 8 }],
    [14, { hp: 7 }],
    [15, { lasts: 'Roll HT', acts: false, fp: 8 }],
    [16, { lasts: HOUR, fp: 7, cast: 9, will: 10, per: 10 }],
    [17, { lasts: HOUR, hp: 4, fp: 6, cast: 10, dx: 8 }],
    [18, { lasts: DAY, hp: 4, stone: 0, ready: 0, cast: 9 }],
  ])('on %i is read aloud, looks dangerous, and happens', (total, changed) => {
    const table = fumbled();
    const entries = suffer(table, total);
    expect(entries[0].headline).toBe(BACKFIRES[total].text);
    for (const { dangers, headline } of entries) expect(dangers).toContain(headline);
    // Any shock wears off.
    table.act({ type: 'skip', seconds: 2 });
    expect(condition(table)).toEqual({ ...UNHARMED, ...changed });
  });

  test.each(TOTALS)('on %i does not kill a caster who is a point from death, and has nothing', (total) => {
    const table = new Table();
    table.edit({}, []);
    table.act({ type: 'discardParchment', id: table.caster.symbols.ready[0].id });
    fumbled(table);
    table.act({ type: 'adjustPool', pool: 'hp', by: -59 });
    table.act({ type: 'adjustPool', pool: 'fp', by: -30 });
    suffer(table, total);
    expect([table.caster.hp, table.caster.wounds.fall]).toEqual([-49, null]);
  });

  test('takes FP from a caster who has nothing to spoil', () => {
    const table = fumbled();
    table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -4 });
    suffer(table, 5);
    expect([table.caster.fp, table.last.notes[1]]).toEqual([8, 'Finding no charged stone, it takes 2 FP.']);
  });
});

describe('the table in use', () => {
  test('is asked for once, and taken back with the roll', () => {
    const table = fumbled();
    table.answer(11, { table: 'book' });
    expect([table.last.headline, table.caster.fp]).toEqual([
      'Look up 11 on the critical spell failure table (B236).',
      10,
    ]);
    expect(backfireTableOf(table.campaign.header)).toBe('book');
    table.undo();
    expect(backfireTableOf(table.campaign.header)).toBeUndefined();
  });

  test('is the campaign’s own where it has typed lines, until another is set', () => {
    const table = new Table();
    table.act({ type: 'saveSettings', rules: { failureLines: { 11: 'Frogs.' } } });
    fumbled(table).answer(11);
    expect([table.last.headline, table.caster.fp]).toEqual(['Frogs.', 10]);
    table.set({ backfires: 'inkcast' });
    fumbled(table).answer(11);
    expect([table.caster.fp, table.campaign.header.failureLines[11]]).toEqual([8, 'Frogs.']);
  });
});

describe('only the GM’s word, which the journal keeps, takes away', () => {
  function strained() {
    const table = new Table();
    const spell = { ...table.caster.symbols.ready[0].spell, form: newForm('mend') };
    table.act({ type: 'addParchment', spell, maker: null, ready: true });
    table.play(table.activate(table.caster.symbols.ready.at(-1)), 'success');
    while (table.task.kind !== 'strain')
      table.answer(table.state(table.task).remaining[0].key === 'mend' ? 'critical-failure' : 'success');
    return table;
  }
  function burning() {
    const table = fumbled();
    table.answer(18);
    return table;
  }

  test.each([
    ['a backfire', fumbled],
    ['its damage', burning],
    ['a Mend’s strain', strained],
  ])('%s', (_, make) => {
    const table = make();
    const abandon = { type: 'abandon', taskId: table.taskId };
    expect(() => table.act(abandon)).toThrow('Only the GM');
    table.act({ ...abandon, gmAllows: true });
    expect([table.task, table.last.title, table.last.notes]).toEqual([
      undefined,
      expect.stringMatching(/the GM waives it$/),
      [],
    ]);
  });
});

test('dice that await the GM’s call are abandoned only by the GM’s word', () => {
  const table = new Table();
  table.editLibram({ quality: 'unknown' });
  table.play(table.ritual(), 18);
  const abandon = { type: 'abandon', taskId: table.taskId };
  expect(() => table.act(abandon)).toThrow('Only the GM');
  table.act({ ...abandon, gmAllows: true });
  expect(table.task).toBeUndefined();
});
