import { describe, expect, test } from 'vitest';
import { preview } from '../src/play/actions';
import { openingPlan } from '../src/play/forecasts/tasks';
import { fightOf } from '../src/play/model/campaign';
import { asBefore } from '../src/play/symbols/loadouts';
import { describeTimePassed } from '../src/play/wording/net-change';
import { percent } from '../src/rules/words';
import { Table } from './support/table';

const turnOf = (campaign) => fightOf(campaign) && fightOf(campaign).turns + 1;

test('turns are counted from the first, through short skips, until a minute passes with none', () => {
  const table = new Table();
  const after = (action) => (table.act(action), turnOf(table.campaign));
  const [turn, skip] = [{ type: 'turn' }, (seconds) => ({ type: 'skip', seconds })];
  expect([skip(5), turn, turn, skip(7), skip(60), turn].map(after)).toEqual([null, 2, 3, 10, null, 2]);
  table.undo();
  table.undo();
  expect(turnOf(table.campaign)).toBe(10);
});

describe('the advised energy', () => {
  const opening = (table, choices) => openingPlan(table.scene, 'ritual', table.libram.id, choices).choices.extraEnergy;

  // The sample casts at 8, and has 7 FP to spend before tiring. For a cost of 5, 7 energy is +2.
  test('is the best that does not tire the caster', () => {
    const table = new Table();
    table.edit({}, []);
    expect(opening(table)).toBe(2);
  });

  test('is the least that gives 80%', () => {
    const table = new Table();
    table.editLibram({ spell: { cost: '1' } });
    // Twice the cost is +4, for 74.1%; three times is +5, for 83.8%.
    expect(opening(table)).toBe(2);
  });

  test('gives way to the player’s choice, and to last time’s', () => {
    const table = new Table();
    expect(opening(table, { extraEnergy: 0 })).toBe(0);
    table.play(table.plan('ritual', table.libram.id, { extraEnergy: 1 }), 12);
    table.act({ type: 'rest', seconds: null });
    expect(opening(table)).toBe(1);
  });

  test('stands in for last time’s when that would now tire the caster', () => {
    const table = new Table();
    table.edit({}, []);
    table.play(table.plan('ritual', table.libram.id, { extraEnergy: 2 }), 12);
    table.act({ type: 'adjustPool', pool: 'fp', by: 3 });
    // With 7 FP, last time's 7 energy would leave none, and even the bare cost of 5 tires.
    expect([table.caster.fp, opening(table)]).toEqual([7, 0]);
  });
});

test('a subject and range chosen before the activation are those of the aim, and the result is one sentence', () => {
  const table = new Table();
  const release = { subjects: [{ casterId: null, name: 'Brand' }], answers: { yards: 10 } };
  table.play(table.plan('activate', table.caster.symbols.ready[0].id, release), 9);
  expect(table.task.choices).toMatchObject(release);
  expect(table.last.headline).toBeUndefined();
  table.answer(8);
  expect(table.last.rolls[0].target.value).toBe(8);
  expect(table.last.headline).toMatch(/^Haste is on Brand for 3 min/);
});

test('a fight runs from Start fight to End fight, and a casting’s seconds are turns of it', () => {
  const table = new Table();
  table.act({ type: 'startFight' });
  expect([turnOf(table.campaign), table.campaign.clock]).toEqual([1, 0]);
  table.act({ type: 'skip', seconds: 57 });
  table.play(table.activate(), 14);
  table.act({ type: 'skip', seconds: 30 });
  expect(turnOf(table.campaign)).toBe(90);
  table.act({ type: 'endFight' });
  expect(turnOf(table.campaign)).toBeNull();
});

test('a passing of time is told as each caster’s net change', () => {
  const table = new Table();
  table.act({ type: 'spendFp', fp: 3 });
  const before = table.campaign;
  const { campaign, outcome } = preview(before, { type: 'rest', casterId: 'sample', seconds: null });
  expect(describeTimePassed(before, campaign, outcome.facts)).toEqual(['Sample caster: FP 8 to 11.']);
});

test('a refill can keep a spell up throughout, in one step, and leaves it asking afterwards', () => {
  const table = new Table();
  table.play(table.know('Glow', 14, { classes: ['Regular'], cost: '1', duration: '4 min', maintenance: '1' }), 10);
  table.play(table.activate(), 14);
  const [before, keepsUp] = [table.campaign, [table.caster.effects[0].id]];
  table.act({ type: 'refill', loadoutId: '', gmAllows: false, keepsUp, throws: Array(3).fill([3, 3, 3]) });
  // Ten minutes of drawing cross two payments.
  expect([table.caster.symbols.ready.length, table.caster.fp, table.caster.effects[0].upkeep]).toEqual([1, 6, 'ask']);
  table.undo();
  expect(table.campaign).toEqual(before);
});

test('a stranger’s parchment is no part of what is refilled', () => {
  const table = new Table();
  const spell = { ...table.caster.symbols.ready[0].spell, id: 'theirs', name: 'Theirs' };
  table.act({ type: 'addParchment', spell, ready: true, maker: { id: 'stranger', name: 'A stranger' } });
  for (const { id } of table.caster.symbols.ready) table.act({ type: 'discardParchment', id });
  expect(asBefore(table.caster).spells.map(({ name }) => name)).toEqual(['Haste']);
});

test('a chance is a whole percentage, except below 1% and above 99%', () =>
  expect([1 / 216, 4 / 216, 181 / 216, 215 / 216, 1].map(percent)).toEqual(['0.5%', '2%', '84%', '99.5%', '100%']));
