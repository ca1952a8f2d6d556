import { describe, expect, test } from 'vitest';
import { fightOf } from '../src/play/model/campaign';
import { openingPlan } from '../src/play/forecasts/tasks';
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
    expect(opening(table)).toBe(1);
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
