import { describe, expect, test } from 'vitest';
import { holdClock, pauseTimer } from '../src/play/history/history';
import { withChoices } from '../src/play/tasks/remembered';
import { spendFp } from '../src/rules/energy';
import { workingText } from '../src/rules/working';
import { ALLOWED, names, Table } from './support/table';

describe('parchments', () => {
  test('a drawing takes ten minutes and a roll per symbol, and the third displaces the oldest', () => {
    const table = new Table();
    const [oldest] = table.caster.symbols.ready;
    expect(table.targets(table.draw('haste'))).toEqual([14, 13]);
    table.play(table.draw('haste'), 14, 13);
    expect(table.state(table.draw('haste')).warnings[0]).toMatch(/displace Haste/);
    table.play(table.draw('haste'), 10, 10);
    expect([table.campaign.clock, table.caster.fp, table.caster.symbols.ready.length]).toEqual([1200, 11, 2]);
    expect(table.caster.symbols.carried).toEqual([oldest]);
  });

  test('a failed drawing costs only its time', () => {
    const table = new Table();
    table.play(table.draw('haste', { timePercent: 50 }), 10, 12);
    expect([table.campaign.clock, table.caster.fp, table.caster.symbols.ready.length, table.caster.tasks]).toEqual([
      300,
      11,
      1,
      [],
    ]);
  });

  test('Haste costs 2 FP and two seconds, lasts three minutes, and replaces itself', () => {
    const table = new Table();
    table.play(table.draw('haste'), 10, 10);
    expect(workingText(table.state(table.activate()).remaining[0].target)).toBe('Body, the lowest of 3 skills: 13');
    for (const endsAt of [782, 784]) {
      table.play(table.activate(), 13);
      table.answer('tap', { subjects: [table.me] });
      expect(table.caster.effects).toMatchObject([{ name: 'Haste', endsAt }]);
    }
    table.act({ type: 'skip', seconds: 180 });
    expect([table.caster.fp, table.caster.effects, table.last.notes]).toEqual([
      7,
      [],
      ['Haste on Sample caster ends.'],
    ]);
  });

  test('turns count towards an activation, and an interrupted one costs nothing', () => {
    const table = new Table();
    table.begin(table.activate(), 1);
    table.act({ type: 'abandon', taskId: table.taskId });
    expect([table.caster.fp, names(table.caster.symbols.ready)]).toEqual([11, ['Haste']]);
    table.begin(table.activate());
    table.act({ type: 'turn' });
    table.answer(10);
    expect(table.campaign.clock).toBe(3);
  });

  test('a critical failure uses the parchment and offers the failure table', () => {
    const table = new Table({ backfires: 'book' });
    table.play(table.activate(), 17, 9);
    expect([table.caster.fp, table.caster.symbols.ready, table.last.notes]).toEqual([
      9,
      [],
      ['Look up 9 on the critical spell failure table (B236).'],
    ]);
  });

  test('a rule in the way refuses until the GM allows it, and the journal says so', () => {
    const table = new Table();
    table.act({ type: 'setMana', mana: 'none' });
    expect(() => table.play(table.activate(), 10)).toThrow('No magic works without mana.');
    table.play(withChoices(table.activate(), ALLOWED), 10);
    expect(table.last.notes).toContain('GM allows it: No magic works without mana.');
  });
});

describe('rituals', () => {
  test('the sample libram casts at 8 in ten minutes, and a failure spends everything', () => {
    const table = new Table();
    expect(workingText(table.state(table.ritual({ extraEnergy: 5 })).remaining[0].target)).toBe(
      'Caster’s limit, IQ 13 − 7 + Magery 2 (the book’s is 11): 8 · 10 energy for a cost of 5 +4',
    );
    table.play(table.ritual({ extraEnergy: 5 }), 13);
    expect([table.campaign.clock, table.caster.fp, table.caster.stones[0].charge, table.caster.effects]).toEqual([
      600,
      4,
      1,
      [],
    ]);
  });

  test('a ritual broken after seven tenths of its time costs seven tenths, rounded down', () => {
    const table = new Table();
    table.begin(table.ritual(), 420);
    table.act({ type: 'abandon', taskId: table.taskId });
    expect(table.caster.fp).toBe(8);
  });

  test('a skip stops at the end of anyone’s task', () => {
    const table = new Table();
    table.begin(table.ritual());
    table.act({ type: 'addSample', casterId: 'second' });
    table.act({ type: 'skip', seconds: 3600 });
    expect(table.campaign.clock).toBe(600);
  });
});

describe('energy', () => {
  test.each([
    [3, 5, -2, 8],
    [-9, 3, -10, 7],
    [5, 5, 0, 10],
  ])('%i FP less %i leaves %i FP and %i HP', (fp, cost, fpLeft, hpLeft) => {
    expect(spendFp({ fp, hp: 10 }, 10, cost)).toEqual({ fp: fpLeft, hp: hpLeft });
  });

  test('only rest restores FP, one every ten minutes', () => {
    const table = new Table();
    table.act({ type: 'adjustPool', pool: 'fp', by: -4 });
    table.act({ type: 'skip', seconds: 3600 });
    expect(table.caster.fp).toBe(7);
    table.act({ type: 'rest', seconds: 1500 });
    expect(table.caster.fp).toBe(9);
    table.act({ type: 'rest', seconds: null });
    expect([table.caster.fp, table.campaign.clock, table.caster.rest]).toEqual([11, 6300, null]);
  });

  test('a stone keeps its part of a point when the mana changes', () => {
    const table = new Table();
    table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -3 });
    table.act({ type: 'skip', seconds: 36 * 3600 });
    table.act({ type: 'setMana', mana: 'high' });
    table.act({ type: 'skip', seconds: 6 * 3600 - 1 });
    expect(table.caster.stones[0].charge).toBe(2);
    table.act({ type: 'turn' });
    expect(table.caster.stones[0].charge).toBe(3);
  });
});

describe('the timer', () => {
  const running = () => {
    const table = new Table();
    table.begin(table.ritual());
    table.runTimer();
    table.now += 100_000;
    return table;
  };

  test('three weeks away stop it at the ritual’s end, with nothing rolled or spent', () => {
    const table = running();
    table.now += 21 * 86_400_000;
    expect([table.campaign.clock, table.caster.fp, table.caster.tasks.length]).toEqual([600, 11, 1]);
  });

  test('the phone’s clock set back takes no settled time away, and the timer goes on from there', () => {
    const table = running();
    table.now -= 86_400_000;
    expect(table.campaign.clock).toBe(0);
    table.keep(holdClock(table.game, 100, table.now));
    table.now += 5000;
    expect(table.campaign.clock).toBe(105);
  });

  test('pausing is no step, and undoing something else leaves it running', () => {
    const table = running();
    table.act({ type: 'adjustPool', pool: 'hp', by: -1 });
    table.undo();
    table.now += 20_000;
    table.keep(pauseTimer(table.game, table.now));
    table.now += 20_000;
    expect([table.campaign.clock, table.last.title]).toEqual([120, 'Ritual of Warding Flame: begun']);
  });

  test('undoing a skip restores its time, paused', () => {
    const table = running();
    table.act({ type: 'skip', seconds: 60 });
    table.now += 10_000;
    expect(table.campaign.clock).toBe(170);
    table.undo();
    table.now += 10_000;
    expect(table.campaign.clock).toBe(100);
  });
});

describe('history', () => {
  test('a correction is one step, and the journal keeps both rolls', () => {
    const table = new Table();
    table.play(table.ritual(), 12);
    table.correct(7);
    expect([table.caster.fp, table.caster.effects.length]).toEqual([6, 1]);
    expect([...table.journal.values()].slice(-2)).toMatchObject([
      { fate: 'corrected', rolls: [{ total: 12 }] },
      { fate: 'stands', reroll: false, rolls: [{ total: 7 }] },
    ]);
    table.undo();
    expect([table.caster.fp, table.campaign.clock]).toEqual([11, 0]);
  });

  test('a roll made again after an undo is marked', () => {
    const table = new Table();
    table.play(table.ritual(), 12);
    table.undo();
    table.play(table.ritual(), 7);
    expect([...table.journal.values()].slice(-2)).toMatchObject([{ fate: 'undone' }, { reroll: true }]);
  });

  test('an action writes only the records that it changed', () => {
    const table = new Table();
    table.act({ type: 'addSample', casterId: 'second' });
    expect(table.act({ type: 'turn' }).changes.map(({ kind }) => kind)).toEqual(['header']);
    expect(table.act({ type: 'skip', seconds: 1 }).changes).toEqual([]);
    expect(table.act({ type: 'adjustPool', pool: 'fp', by: -1 }).changes.map(({ id }) => id)).toEqual(['second']);
  });

  test('undo reaches back 200 actions', () => {
    const table = new Table();
    for (let turn = 0; turn < 250; turn++) table.act({ type: 'turn' });
    expect(table.game.ledger.done - table.game.ledger.oldest).toBe(200);
  });
});
