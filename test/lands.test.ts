import { describe, expect, test } from 'vitest';
import { HASTE, TURN_SPIRIT } from '../src/content/symbols/article-spells';
import { factsOf } from '../src/play/model/facts';
import { spellsAround } from '../src/play/model/running-spells';
import { withChoices } from '../src/play/tasks/remembered';
import { onlyAgainst } from '../src/rules/effects/armor';
import { describeEffects, newEffect } from '../src/rules/effects/table';
import { newForm } from '../src/rules/symbols/forms/table';
import { Table } from './support/table';

// Section 8 of the rules, for any list of effects.

const AIM = newEffect('aim', { skill: 'gaze', maxYards: 50, accuracy: 1, onSelf: false });
const harm = (fields = {}) => newEffect('damage', { type: 'burning', ...fields });

/** Activates a parchment with these effects. A second caster, Bo, is at the table. */
function casting(effects, { level = 1, subjects, table = new Table() } = {}) {
  if (!table.campaign.casters.bo) {
    table.act({ type: 'addSample', casterId: 'bo' });
    table.edit({ name: 'Bo' });
    table.switchTo('sample');
  }
  const form = { form: 'other', typed: { first: 9, perLevel: 1 }, traits: [], effects };
  const spell = { ...HASTE, id: `test${table.ids}`, name: 'Test', level, form };
  table.act({ type: 'addParchment', spell, maker: null, ready: true });
  table.play(table.activate(table.caster.symbols.ready.at(-1), subjects), 10);
  table.figures = (said, answers = {}) => {
    const plan = withChoices(table.task, { answers: { ...table.task.choices.answers, ...answers } });
    const answer = said === 'tap' ? { by: 'tap' } : { by: 'player', total: said };
    const { outcome } = table.act({ type: 'answer', taskId: table.taskId, plan, answers: [answer] });
    return factsOf(outcome, 'effect')[0]?.figures;
  };
  table.offer = (choices) => table.plan('release', table.campaign.casters.sample.effects.at(-1).id, choices);
  return table;
}

const BO = { casterId: 'bo', name: 'Bo' };

describe('damage', () => {
  test.each([
    ['is whole short of the half-damage range', { halfBeyond: 25 }, 24, 6, { damage: 6 }],
    ['is halved at it', { halfBeyond: 25 }, 25, 5, { damage: 2 }],
    ['is at least 1', { adds: -1, type: 'impaling' }, 2, 1, { damage: 1 }],
    ['unless it is crushing', { adds: -1, type: 'crushing' }, 2, 1, { damage: 0 }],
    ['falls off around an explosion', { dice: 3, explosive: true }, 2, 9, { damage: 9, nearby: [3, 1, 1] }],
  ])('%s', (_, fields, yards, dice, expected) => {
    const table = casting([AIM, harm(fields)]);
    table.figures(3, { yards });
    expect(table.figures(dice)).toMatchObject({ ...expected, injury: null });
  });

  test.each([
    ['cutting', 1, 2, 6],
    ['impaling', 1, 5, 2],
    ['small piercing', 1, 5, 1],
    ['burning', 1, 6, 0],
    ['burning', 2, 7, 3],
    ['crushing', 0.5, 2, 2],
  ])('6 %s with a divisor of %d against DR %i injures by %i', (type, armorDivisor, dr, injury) => {
    expect(casting([harm({ type, armorDivisor })]).figures(6, { dr }).injury).toBe(injury);
  });

  test('with no dice is dealt at once', () => {
    expect(casting([harm({ dice: 0, adds: 2 })], { level: 3 }).last.headline).toBe('The subject takes 6 burning.');
  });

  test('says where it halves, but only if it is aimed', () => {
    expect(describeEffects([AIM, harm({ halfBeyond: 25 })], 2)).toContain('2d burning, halved from 25 yards.');
    expect(describeEffects([harm({ halfBeyond: 25 })], 2)).toBe('2d burning.');
  });
});

describe('aiming', () => {
  test('has chips that break at both ranges, and one beyond, which is an objection', () => {
    const table = casting([newEffect('aim', { maxYards: 45 }), harm({ halfBeyond: 25 })]);
    const [{ among }] = table.state(table.task).remaining[0].asks;
    expect(among.map(({ value }) => value)).toEqual([2, 3, 5, 7, 10, 15, 20, 24, 30, 45, 46]);
    expect(() => table.figures(3, { yards: 46 })).toThrow('out of range');
  });

  test('for a turn adds Acc and takes its second, however late the roll comes', () => {
    const table = casting([AIM, harm()]);
    table.act({ type: 'skip', seconds: 10 });
    table.figures(10, { aimed: 1 });
    expect([table.last.rolls[0].target.value, table.campaign.clock]).toEqual([13, 13]);
    table.figures(4);
    expect(table.campaign.clock).toBe(13);
  });
});

describe('a running spell', () => {
  test('that is a wall hurts nobody as it appears, and then whoever crosses, each time', () => {
    const table = casting([newEffect('lasting', { offers: 'damage' }), harm({ radius: 2 })], { level: 2 });
    expect([table.caster.tasks, table.caster.effects[0].detail]).toEqual([[], '2d burning']);
    table.play(table.offer(), 7);
    expect(table.last.headline).toBe('Whoever crosses it or stays in it takes 7 burning.');
    table.play(table.offer({ subjects: [BO] }), 3);
    expect([table.campaign.casters.bo.hp, table.caster.effects.length]).toEqual([7, 1]);
  });

  test('that is a jet attacks as it is cast, outlasts a miss, and must be kept up to attack again', () => {
    const table = casting([newEffect('lasting', { seconds: 1, maintenance: 1, offers: 'attack' }), AIM, harm()]);
    table.answer(16);
    expect([table.last.headline, table.caster.effects.length]).toEqual(['A miss. The spell goes on.', 1]);
    table.act({ type: 'turn' });
    expect(table.state(table.offer()).objections).toEqual(['Test must be kept up first.']);
    table.act({ type: 'maintain', effectId: table.caster.effects[0].id });
    table.play(table.offer(), 10, 5);
    expect(table.last.headline).toBe('The subject takes 5 burning.');
  });

  test('that grants an attack hurts nobody, and shows on its subject, who can use it', () => {
    const table = casting([newEffect('lasting', { offers: 'granted' }), harm()], { subjects: [BO] });
    table.switchTo('bo');
    expect([table.caster.hp, spellsAround(table.campaign, table.caster).length]).toEqual([10, 1]);
    table.play(table.offer(), 4);
    expect(table.last.headline).toBe('The subject takes 4 burning.');
  });

  test.each([
    [10, 8, 1],
    [10, 7, 0],
  ])('that is a snare of ST 12: its %i against the %i of ST 10 leaves %i running', (snare, struggle, left) => {
    const table = casting([newEffect('bind', { strength: 12 })]);
    table.act({ type: 'skip', seconds: 400 * 86_400 });
    table.play(table.offer(), snare, struggle);
    expect(table.caster.effects).toHaveLength(left);
  });

  test('that stuns stops a caster from acting, until their own HT roll', () => {
    const stun = [newEffect('lasting', { endless: true, until: 'HT' }), newEffect('condition', { name: 'Stunned' })];
    const table = casting(stun, { subjects: [BO] });
    table.switchTo('bo');
    expect(table.state(table.ritual()).objections).toEqual(['Bo cannot act: Stunned, from Test.']);
    table.play(table.offer(), table.caster.sheet.ht + 1);
    expect(spellsAround(table.campaign, table.caster)).toHaveLength(1);
    table.play(table.offer(), table.caster.sheet.ht);
    expect(table.state(table.ritual()).objections).toEqual([]);
  });

  test('lasts as long as its dice say', () => {
    const table = casting([newEffect('lasting', { dice: 2, seconds: 86_400 })]);
    table.answer(7);
    expect(table.caster.effects[0].seconds).toBe(7 * 86_400);
  });

  test.each([
    ['condition', { name: 'Coughing' }, [12, 9]],
    ['boost', { attribute: 'dx', perLevel: 1 }, [13, 14]],
    ['bonus', { to: 'casting', perLevel: -1 }, [11, 12]],
    ['bonus', { to: 'all', perLevel: 1 }, [15, 14]],
  ])('with a %s of %j at level 2 leaves activating and aiming at %j', (kind, fields, targets) => {
    const table = casting([newEffect('lasting'), newEffect(kind, fields)], { level: 2, subjects: [BO] });
    table.switchTo('bo');
    const [activating] = table.targets(table.activate());
    table.play(table.activate(), 5);
    expect([activating, ...table.targets(table.task)]).toEqual(targets);
  });

  test('from a book costs a point to end early, and nothing to let go once it is due', () => {
    const table = new Table();
    const end = () => table.act({ type: 'endEffect', effectId: table.caster.effects[0].id, cancelled: true });
    table.play(table.know('Light', 12, { cost: '1', duration: '1 min', maintenance: '1' }), 10);
    end();
    expect(table.caster.fp).toBe(9);
    table.undo();
    table.act({ type: 'skip', seconds: 60 });
    end();
    expect(table.caster.fp).toBe(10);
  });
});

describe('a caster at the table', () => {
  const bo = (table) => table.campaign.casters.bo;

  test('is hurt through worn armour and a spell’s, if that guards against the damage', () => {
    const table = casting([newEffect('lasting'), newEffect('armor', { perLevel: 2, ...onlyAgainst('fire') })], {
      subjects: [BO],
    });
    casting([harm()], { subjects: [BO], table }).figures(6, { dr: 1 });
    expect(bo(table).hp).toBe(7);
    casting([harm({ type: 'crushing' })], { subjects: [BO], table }).figures(3);
    expect(bo(table).hp).toBe(4);
  });

  test('loses FP to fatigue, and is healed and lent energy up to full', () => {
    const table = casting([harm({ type: 'fatigue' })], { subjects: [BO] });
    table.figures(5);
    table.act({ type: 'hurt', casterId: 'bo', hp: 3 });
    expect([bo(table).fp, bo(table).hp]).toEqual([6, 7]);
    casting([newEffect('heal', { perLevel: 2 }), newEffect('energy', { perLevel: 1 })], {
      level: 2,
      subjects: [BO],
      table,
    });
    expect([bo(table).fp, bo(table).hp]).toEqual([8, 10]);
  });

  test('who is caught near an explosion takes its share with one action', () => {
    const table = casting([harm({ dice: 3, explosive: true })]);
    table.answer(13);
    table.catchToo([BO], { 'dr/1': 1 });
    expect(bo(table).hp).toBe(7);
  });
});

test('a Mend rune does not take its absent maker’s shock', () => {
  const table = new Table();
  const placing = { place: '', exempt: '', destination: '', permanent: false };
  table.act({ type: 'addRune', spell: { ...TURN_SPIRIT, level: 1, form: newForm('mend') }, placing, total: 10 });
  table.act({ type: 'hurt', hp: 3 });
  table.play(table.trigger(), 'tap');
  expect(table.targets(table.task)).toEqual([13]);
});
