import { describe, expect, test } from 'vitest';
import { encode } from '../src/exchange/codes/code';
import { preview } from '../src/play/actions';
import * as history from '../src/play/history/history';
import { readingOf } from '../src/play/model/campaign';
import { factsOf } from '../src/play/model/facts';
import { casterParcel } from '../src/play/model/parcel';
import { campaignAt } from '../src/play/time/clock';
import { decode } from './support/codes';
import { Table } from './support/table';

/** The sample caster, with Light cast on themselves at second 1: it lasts a minute, and is kept up for `maintenance`. */
function lit(maintenance = 1) {
  const table = new Table();
  table.play(table.know('Light', 12, { cost: '2', duration: '60 sec', maintenance: String(maintenance) }), 10);
  table.upkeep = (upkeep) => table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep });
  return table;
}

/** A second caster's ritual ends at second 600; the first caster is the one in play. */
function withRitualElsewhere(table = new Table()) {
  table.act({ type: 'addSample', casterId: 'second' });
  table.begin(table.ritual());
  table.switchTo('sample');
  return table;
}

test.each(
  Object.entries({
    'a skip': (table) => table.act({ type: 'skip', seconds: 3600 }),
    'a rest': (table) => table.act({ type: 'rest', seconds: null }),
    'the wizard’s skip': (table) => table.begin(table.ritual(), null),
    'home’s skip': (table) => [table.begin(table.ritual()), table.act({ type: 'skipToEnd' })],
    'the timer': (table) => [table.begin(table.ritual()), table.runTimer(), (table.now += 900_000)],
  }),
)('%s stops where a spell can be kept up', (_, pass) => {
  const table = lit();
  pass(table);
  expect([table.campaign.clock, table.caster.effects.length]).toEqual([61, 1]);
});

test('a roll cannot skip past that choice, until it is made', () => {
  const table = lit();
  expect(() => table.play(table.ritual(), 7)).toThrow('Light on Sample caster can be kept up');
  table.upkeep('end');
  table.play(table.ritual(), 7);
  expect([table.campaign.clock, table.caster.effects.map(({ name }) => name)]).toEqual([601, ['Warding Flame']]);
});

test('a spell set to be kept up is paid for, until the next payment would tire the caster', () => {
  const table = lit();
  table.upkeep('keep');
  table.act({ type: 'skip', seconds: 3600 });
  // From 9 FP, five payments leave 4. A sixth, at second 361, would leave 3: under a third of 11.
  expect([table.campaign.clock, table.caster.fp, table.caster.effects[0].upkeep]).toEqual([361, 4, 'ask']);
  expect(table.last.notes).toContain('Light on Sample caster is kept up for 5 FP.');
});

test('one that is free to keep up lasts through a year', () => {
  const table = lit(0);
  table.upkeep('keep');
  table.act({ type: 'skip', seconds: 365 * 86_400 });
  expect(table.caster.effects).toMatchObject([{ endsAt: 365 * 86_400 + 61 }]);
});

test('a day that is cut short says how much is left, and one action goes on', () => {
  const table = withRitualElsewhere();
  table.act({ type: 'skip', seconds: 86_400 });
  expect(table.last.notes).toEqual([
    'Sample caster 2 is ready: Ritual of Warding Flame.',
    'Stopped there, with 23 h 50 min left.',
  ]);
  table.act({ type: 'goOn', stay: false });
  expect([table.campaign.clock, table.campaign.header.timeLeft]).toEqual([86_400, null]);
});

test('thirty minutes of rest stay thirty minutes when another caster’s task stops them', () => {
  const table = withRitualElsewhere();
  table.act({ type: 'adjustPool', pool: 'fp', by: -8 });
  table.act({ type: 'rest', seconds: 1800 });
  table.act({ type: 'skip', seconds: 7200 });
  expect([table.caster.fp, table.caster.rest]).toEqual([6, null]);
});

test('study is credited with the time that passed, and with the rest on going on', () => {
  const table = withRitualElsewhere();
  table.studyFor(1, true);
  expect(table.caster.books.studies[0].hours).toBeCloseTo(1 / 6);
  table.act({ type: 'goOn', stay: false });
  expect(table.caster.books.studies[0].hours).toBeCloseTo(8);
});

test('writing counts only full days, also across a stop', () => {
  const table = withRitualElsewhere();
  table.act({
    type: 'startWriting',
    id: 'w',
    commission: { libram: table.libram, copy: false, scribe: null },
    gmAllows: true,
  });
  table.act({ type: 'downtime', days: 3 });
  expect(table.campaign.writings.w.daysDone).toBe(0);
  table.act({ type: 'goOn', stay: false });
  expect(table.campaign.writings.w.daysDone).toBe(3);
});

test('saving the sheet keeps the progress towards the next FP', () => {
  const table = new Table();
  table.act({ type: 'adjustPool', pool: 'fp', by: -4 });
  table.act({ type: 'rest', seconds: 0 });
  table.act({ type: 'skip', seconds: 540 });
  table.edit({ dx: 11 });
  table.act({ type: 'skip', seconds: 60 });
  expect(table.caster.fp).toBe(8);
});

test('days in no mana do not charge a stone in the campaign that its caster is sent to', () => {
  const [home, away] = [new Table(), new Table()];
  home.act({ type: 'adjustStone', stoneId: home.caster.stones[0].id, by: -4 });
  home.act({ type: 'setMana', mana: 'none' });
  home.act({ type: 'skip', seconds: 3 * 86_400 });
  away.act({ type: 'receive', parcel: decode(encode(casterParcel(home.scene))) });
  away.act({ type: 'skip', seconds: 86_399 });
  expect(away.caster.stones[0].charge).toBe(0);
});

test('keeping a spell up and growing a missile are checked for collapse like any payment', () => {
  const table = lit();
  table.play(table.know('Dart', 12, { classes: ['Missile'], cost: '1' }), 10);
  table.act({ type: 'adjustPool', pool: 'fp', by: -table.caster.fp });
  expect(table.state(table.plan('grow', '', { stoneId: null })).warnings).toEqual([
    'This leaves −1 FP and costs 1 HP: acting will take a Will roll.',
  ]);
  table.act({ type: 'adjustPool', pool: 'hp', by: -9 });
  expect(table.state(table.plan('grow', '', { stoneId: null })).objections[0]).toMatch('would collapse');
  expect(() => table.act({ type: 'maintain', effectId: table.caster.effects[0].id })).toThrow('would collapse');
});

test('study that was cut short does not go on for whoever is given the book', () => {
  const table = withRitualElsewhere();
  const { id } = table.libram;
  table.studyFor(1, false);
  table.act({ type: 'addSample', casterId: 'third' });
  table.act({ type: 'giveLibram', id, toId: 'third' });
  table.act({ type: 'goOn', stay: false });
  expect([table.campaign.clock, table.campaign.casters.third.books.studies]).toEqual([86_400, []]);
});

test('a rest to full goes on until full, whatever was paid at the stop', () => {
  const table = lit();
  table.act({ type: 'rest', seconds: null });
  table.act({ type: 'maintain', effectId: table.caster.effects[0].id });
  table.upkeep('end');
  table.act({ type: 'goOn', stay: false });
  expect([table.caster.fp, table.campaign.clock]).toEqual([11, 1801]);
});

test('staying ends a rest that was cut short', () => {
  const table = lit();
  table.act({ type: 'rest', seconds: null });
  table.act({ type: 'goOn', stay: true });
  expect([table.caster.rest, table.campaign.header.timeLeft]).toEqual([null, null]);
});

test('a rest that upkeep outruns is foretold as it goes', () => {
  const table = lit();
  table.upkeep('keep');
  const rest = { type: 'rest', casterId: 'sample', seconds: null };
  const { outcome } = preview(table.campaign, rest);
  // From 9 FP, five payments leave 4. The sixth, after six minutes, would tire.
  expect([outcome.seconds, factsOf(outcome, 'stop')[0].stop.harms]).toEqual([360, true]);
  expect(table.act(rest).outcome).toEqual(outcome);
});

test.each([-86_400, 3 * 86_400 + 7])('setting the clock by %i s moves no deadline', (by) => {
  const table = lit();
  table.act({ type: 'setClock', clock: 2 * 86_400 });
  table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -4 });
  table.begin(table.ritual());
  const before = table.campaign;
  table.act({ type: 'setClock', clock: 2 * 86_400 + by });
  expect([table.campaign.casters, table.campaign.clock]).toEqual([before.casters, before.clock]);
  expect([readingOf(table.campaign), table.last.clock]).toEqual([2 * 86_400 + by, 2 * 86_400 + by]);
});

describe('under the timer', () => {
  function timed() {
    const table = lit();
    table.upkeep('keep');
    table.begin(table.ritual(), 10);
    table.runTimer();
    table.now += 190_000;
    return table;
  }
  const kept = (table) => [...table.journal.values()].filter(({ notes }) => notes.join().includes('kept up for'));

  test.each(
    Object.entries({
      'a pause': (table) => table.keep(history.pauseTimer(table.game, table.now)),
      'an action': (table) => table.act({ type: 'pin', modifier: 1 }),
      'a choice': (table) => table.choose({ yards: 1 }),
    }),
  )('upkeep is in the journal once, after %s', (_, interrupt) => {
    const table = timed();
    interrupt(table);
    table.keep(history.pauseTimer(table.game, table.now));
    expect(kept(table)).toMatchObject([{ fate: 'stands', notes: ['Light on Sample caster is kept up for 3 FP.'] }]);
    expect(table.caster.fp).toBe(6);
  });

  test('and is struck out when its time is undone', () => {
    const table = timed();
    table.keep(history.pauseTimer(table.game, table.now));
    table.undo();
    expect([table.caster.fp, kept(table)[0].fate]).toEqual([9, 'undone']);
  });
});

describe('upkeep over a long span', () => {
  /** Second by second, with nothing counted in rounds: a reserve of `full` regains a point in ten minutes. */
  function stepwise(full, spells, seconds) {
    let [er, since, paid] = [full, null, 0];
    for (let at = 1; at <= seconds; at++) {
      if (since !== null && at - since === 600) [er, since] = [er + 1, er + 1 < full ? at : null];
      for (const [period, cost] of spells)
        if (at % period === 0) [er, since, paid] = [er - cost, since ?? at, paid + cost];
    }
    return { er, paid };
  }

  function keeping(er, spells) {
    const table = new Table();
    table.edit({ er });
    const effects = spells.map(([seconds, maintenance], index) => ({
      ...lit().caster.effects[0],
      id: `kept${index}`,
      seconds,
      endsAt: seconds,
      maintenance,
      upkeep: 'keep',
    }));
    return { ...table.campaign, casters: { sample: { ...table.caster, effects } } };
  }

  test.each([
    [5, [[600, 1]]],
    [9, [[3600, 4]]],
    [
      12,
      [
        [1800, 1],
        [4200, 3],
      ],
    ],
  ])('a reserve of %i keeping up %j comes to what each payment would', (er, spells) => {
    const seconds = 9 * 86_400 + 1234;
    const { campaign, outcome } = preview(keeping(er, spells), { type: 'skip', seconds });
    const paid = factsOf(outcome, 'kept-up').reduce((total, { energy }) => total + energy, 0);
    expect({ er: campaign.casters.sample.er, paid }).toEqual(stepwise(er, spells, seconds));
  });

  test('fifty thousand years are counted, not lived through', () => {
    const { casters } = campaignAt(keeping(5, [[600, 1]]), 1_798_276_253_679);
    expect(casters.sample.effects).toMatchObject([{ upkeep: 'keep', endsAt: 1_798_276_254_000 }]);
  });
});
