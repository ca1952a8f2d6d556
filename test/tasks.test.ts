import { describe, expect, test } from 'vitest';
import { effectName } from '../src/play/model/campaign';
import { casterParcel } from '../src/play/model/parcel';
import { withChoices } from '../src/play/tasks/remembered';
import { newEffect } from '../src/rules/effects/table';
import { describeSpell } from '../src/rules/symbols/spell';
import { ALLOWED, named, runeMaster, Table } from './support/table';

describe('a remembered answer', () => {
  test('is offered again, until the spell is edited', () => {
    const table = new Table();
    table.play(withChoices(table.know('Shift', 12, { cost: 'Varies' }), { amount: 3 }), 10);
    expect(table.plan('memory', 'Shift').choices.amount).toBe(3);
    expect(table.state(table.know('Shift', 12, { cost: '5' })).cost).toBe(5);
  });

  test('never holds what was for one occasion', () => {
    const table = runeMaster();
    const once = {
      trigger: 'a ghost sneezes',
      timePercent: 50,
      extraFp: 2,
      place: 'the door',
      permanent: true,
      ...ALLOWED,
    };
    const opening = table.draw('turn-spirit').choices;
    table.play(table.draw('turn-spirit', once), 17);
    expect(table.draw('turn-spirit').choices).toEqual(opening);
    table.play(table.draw('haste', { level: 2, timePercent: 200, ...ALLOWED }), 17);
    expect(table.draw('haste').choices).toMatchObject({ level: 1, timePercent: 200 });
    table.edit({ symbolSpells: [{ id: 'haste', level: 3 }] });
    expect(table.draw('haste').choices.level).toBe(3);
  });

  test('keeps a teleport’s distance, and not its extra FP', () => {
    const table = runeMaster();
    const teleport = () => {
      table.act({
        type: 'addRune',
        spell: { ...table.campaign.spells['teleportation-rune'], level: 1 },
        placing: table.draw('haste').choices,
        total: 10,
      });
      table.play(table.trigger(), 'tap', 'success');
    };
    teleport();
    table.answer(10, { answers: { warpYards: 100, extraFp: 3 } });
    teleport();
    table.answer(10);
    expect([table.caster.fp, table.last.rolls[0].target.value]).toEqual([8, 12 - 1 - 2]);
  });

  test('belongs to one caster', () => {
    const table = new Table();
    table.play(table.draw('haste', { timePercent: 200 }), 17);
    table.act({ type: 'addSample', casterId: 'second' });
    expect(table.draw('haste').choices.timePercent).toBe(100);
  });
});

describe('a task under way', () => {
  test.each(
    Object.entries({
      'given away': (table) => table.act({ type: 'giveLibram', id: table.libram.id, toId: null }),
      edited: (table) => table.editLibram({ spell: { cost: '1' } }),
    }),
  )('is broken, at its share of the cost, when its book is %s', (_, change) => {
    const table = new Table();
    table.begin(table.ritual(), 360);
    change(table);
    expect([table.caster.tasks, table.caster.fp]).toEqual([[], 8]);
    expect(table.last.notes[0]).toMatch('Ritual of Warding Flame is broken off');
  });

  test('runs under the settings and the sheet that it began with', () => {
    const table = new Table();
    table.begin(table.draw('turn-spirit'));
    table.set({ runeActivation: 'triggered', activationFp: 9 });
    table.edit({ talent: 4, symbolSpells: [] });
    expect(table.targets(table.task)).toEqual([13, 12, 12]);
    for (const total of [10, 10, 10]) table.answer(total);
    expect([table.caster.fp, table.caster.symbols.runes.length]).toEqual([9, 1]);
  });

  test('is broken at the energy that was last chosen, whatever is undone meanwhile', () => {
    const table = new Table();
    table.begin(table.ritual(), 300);
    table.act({ type: 'adjustPool', pool: 'hp', by: -1 });
    table.choose({ extraEnergy: 5 });
    table.undo();
    table.act({ type: 'abandon', taskId: table.taskId });
    expect(table.caster.fp).toBe(6);
  });

  test('keeps its choices once a roll has been made under them', () => {
    const table = new Table();
    table.play(table.draw('haste'), 10);
    table.answer(10, { level: 5 });
    expect(table.caster.symbols.ready.at(-1).spell.level).toBe(1);
  });
});

describe('identity', () => {
  const hasten = (table, subject) => {
    table.act({ type: 'addParchment', spell: { ...table.campaign.spells.haste, level: 1 }, maker: null, ready: true });
    table.play(table.activate(table.caster.symbols.ready.at(-1), [subject]), 10);
    if (table.task) table.answer(10);
  };
  const running = ({ campaign }) =>
    Object.values(campaign.casters).flatMap(({ effects }) => effects.map((effect) => effectName(campaign, effect)));

  test('a subject called Me is not the caster', () => {
    const table = new Table();
    hasten(table, table.me);
    hasten(table, named('Me'));
    expect(running(table)).toEqual(['Haste on Sample caster', 'Haste on Me']);
  });

  test('a buff replaces itself after a change of name, and from another caster', () => {
    const table = new Table();
    const first = table.me;
    hasten(table, first);
    table.act({ type: 'saveSpells', spells: [{ ...table.campaign.spells.haste, name: 'Hurry' }] });
    table.edit({ name: 'Ada' });
    table.act({ type: 'addSample', casterId: 'second' });
    hasten(table, named(' ada'));
    expect(running(table)).toEqual(['Hurry on Ada']);
  });

  test('so does a book spell, and two areas lie side by side', () => {
    const table = new Table();
    for (const name of ['Warding Flame', 'Ward']) {
      table.editLibram({ spell: { name, time: '1 sec' } });
      table.play(table.ritual(), 4);
    }
    const fog = table.know('Fog', 12, { classes: ['Area'], cost: '1', duration: '60 sec' });
    table.play(fog, 4);
    table.play(fog, 4);
    expect(running(table)).toEqual(['Ward on Sample caster', 'Fog', 'Fog']);
  });

  test('a lexicon that is made again gets its spells and skills back', () => {
    const table = new Table();
    const old = table.campaign.lexicons['thuli-vantu'];
    table.act({ type: 'deleteLexicon', id: old.id });
    table.act({
      type: 'saveLexicon',
      lexicon: {
        ...old,
        id: 'again',
        name: 'thuli-vantu',
        symbols: old.symbols.map((each) => ({ ...each, id: each.name })),
      },
    });
    expect(table.campaign.spells.haste).toMatchObject({
      lexicon: { id: 'again' },
      symbols: [{ id: 'Move' }, { id: 'Body' }],
    });
    expect([table.caster.sheet.lexicons[0].id, table.targets(table.draw('haste'))]).toEqual(['again', [14, 13]]);
  });

  test('deleting a spell says who loses it', () => {
    const table = new Table();
    table.act({ type: 'deleteSpell', id: 'haste' });
    expect(table.last.notes).toEqual([
      'Sample caster no longer knows it, and its 7 points are not refunded.',
      'The original can still be found in Spells, and learned again.',
    ]);
  });

  test('a caster’s old code does not bring back a parchment that another now holds', () => {
    const table = new Table();
    const parcel = casterParcel(table.scene);
    table.act({ type: 'addSample', casterId: 'second' });
    table.act({ type: 'giveParchment', casterId: 'sample', id: parcel.caster.symbols.ready[0].id, toId: 'second' });
    table.act({ type: 'receive', parcel });
    expect([table.campaign.casters.sample.symbols.ready, table.campaign.casters.second.symbols.carried.length]).toEqual(
      [[], 1],
    );
  });

  test('a spell is known once, and by one definition', () => {
    const table = new Table();
    table.know('Warding Flame (Clerical)', 12);
    const [known] = table.caster.sheet.spells;
    expect(() => table.act({ type: 'saveMemorised', known: { ...known, id: 'twin' } })).toThrow('already knows');
    table.edit({ spells: [known, { ...known, id: 'twin', level: 14 }] });
    expect(table.caster.sheet.spells).toMatchObject([{ level: 14 }]);
    expect(() => table.act({ type: 'learn', id: table.libram.id, hours: 1 })).toThrow('already known');
  });
});

test('a kind of effect needs only its own file to be stored, described and played', () => {
  const table = new Table();
  const spell = {
    ...table.campaign.spells.haste,
    form: { form: 'other', typed: null, traits: [], effects: [newEffect('aim'), newEffect('heal')] },
    level: 2,
  };
  table.act({ type: 'adjustPool', pool: 'hp', by: -5 });
  table.act({ type: 'addParchment', spell, maker: null, ready: true });
  table.play(table.activate(table.caster.symbols.ready.at(-1)), 10);
  table.answer('tap', { subjects: [table.me] });
  expect([describeSpell(spell), table.caster.hp]).toEqual(['Aimed. Heals 4 HP.', 9]);
});

test('a choice that would leave a task with nothing to answer is refused', () => {
  const table = new Table();
  table.play(withChoices(table.know('Daze', 12, { resistedBy: 'HT' }), { subjects: [named('Guard')] }), 10);
  expect(() => table.choose({ subjects: [table.me] })).toThrow('too late');
  expect(() => table.answer(10, { subjects: [table.me] })).toThrow('too late');
  expect(table.state(table.task).remaining).toMatchObject([{ key: 'resist' }]);
});
