import { expect, test } from 'vitest';
import { HASTE } from '../src/content/symbols/article-spells';
import { forecastOf } from '../src/play/forecasts/refill';
import { adviceOn } from '../src/play/forecasts/ritual-energy';
import { choicesAgain, openingPlan } from '../src/play/forecasts/tasks';
import * as history from '../src/play/history/history';
import { NO_OVERRIDES } from '../src/play/model/task';
import { asBefore } from '../src/play/symbols/loadouts';
import { withChoices } from '../src/play/tasks/remembered';
import { bookSentences } from '../src/play/wording/books';
import { casterSentences } from '../src/play/wording/casters';
import { handOverSentences } from '../src/play/wording/hand-over';
import { rollText } from '../src/play/wording/journal';
import { pointSentences } from '../src/play/wording/points';
import { symbolSentences } from '../src/play/wording/symbols';
import { taskSentences } from '../src/play/wording/tasks';
import { timeSentences } from '../src/play/wording/time';
import { mayBeOnSelf } from '../src/rules/effects/table';
import { newForm } from '../src/rules/symbols/forms/table';
import { designOf } from '../src/rules/symbols/spell';
import { ALLOWED, named, names, Table } from './support/table';

// What a screen shows is what the tap then does.

function holding(form, level = 1, table = new Table()) {
  table.act({ type: 'addParchment', spell: { ...HASTE, name: 'Test', level, form }, maker: null, ready: true });
  table.parchment = table.caster.symbols.ready.at(-1);
  return table;
}

test('no two sentences share a key', () => {
  const keys = [
    casterSentences,
    pointSentences,
    timeSentences,
    taskSentences,
    handOverSentences,
    symbolSentences,
    bookSentences,
  ].flatMap(Object.keys);
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
});

test('halved damage is the same on the result, on home and in the journal', () => {
  const table = holding(newForm('bolt'), 4);
  table.play(table.activate(table.parchment), 10);
  table.answer(3, { answers: { yards: 15 } });
  table.answer(17);
  expect([table.last.headline, rollText(table.last.rolls.at(-1))]).toEqual([
    'The subject takes 8 burning.',
    '8 damage, from a roll of 17',
  ]);
});

test('a ritual that outlasts a kept spell shows the target and the payment that its roll will have', () => {
  const table = new Table();
  table.play(table.know('Armor', 12, { cost: '1', duration: '3 min', maintenance: '1' }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep: 'keep' });
  const plan = table.ritual({ extraEnergy: 9 });
  // Three payments leave 7 FP, so 11 energy with the stone: IQ − 7 + Magery is 8, +4 for energy, −1 for Armor.
  expect([table.targets(plan), table.state(plan).payment]).toMatchObject([[11], { fp: 7, stone: 4 }]);
  table.play(plan, 11);
  expect([table.last.rolls[0].target.value, table.caster.fp, table.caster.stones[0].charge]).toEqual([11, 0, 0]);
});

test('the GM’s modifier covers every symbol with real dice too, and not the activation after them', () => {
  const table = new Table();
  table.play(table.draw('turn-spirit', { gm: { ...NO_OVERRIDES, modifier: -2 } }), 5);
  expect(table.targets(table.task)).toEqual([10, 12]);
  table.answer(5);
  expect([table.last.rolls[0].target.value, table.targets(table.task)]).toEqual([10, [12]]);
});

test('Prepare names the spell that it will draw', () => {
  const table = new Table();
  table.play(table.activate(), 18);
  table.act({ type: 'saveSpells', spells: [{ ...HASTE, name: 'Quickening' }] });
  expect(names(forecastOf(table.scene, asBefore(table.caster)).drawings)).toEqual(['Quickening']);
});

test.each([
  ['the chip', (table) => table.me],
  ['a typed name', () => named(' sample CASTER')],
])('a Mend on its own caster, by %s, is objected to before the parchment is spent', (_, subjectOf) => {
  const table = holding(newForm('mend'));
  const plan = table.activate(table.parchment, [subjectOf(table)]);
  expect(mayBeOnSelf(designOf(table.parchment.spell).effects)).toBe(false);
  expect(() => table.play(plan, 10)).toThrow('cannot mend its own caster');
  table.act({ type: 'adjustPool', pool: 'hp', by: -3 });
  table.play(withChoices(plan, ALLOWED), 10, 10);
  expect(table.last.headline).toBe('Sample caster regains 3 HP.');
});

test('a Mend’s −3 lasts until the midnight that was next, wherever the clock is set', () => {
  const table = new Table();
  const mending = () => {
    holding(newForm('mend'), 1, table).play(table.activate(table.parchment), 10);
    table.answer(3, { subjects: [named('Bram')] });
    return table.last.rolls[0].target.value;
  };
  expect(mending()).toBe(13);
  table.act({ type: 'setClock', clock: 5 * 86_400 });
  expect(mending()).toBe(10);
  table.act({ type: 'sleep' });
  table.act({ type: 'skip', seconds: 16 * 3600 });
  expect(mending()).toBe(13);
});

test('a correction after live time keeps the effect’s start, and the timer running', () => {
  const table = new Table();
  table.play(table.activate(), 10, 10);
  table.keep(history.runTimer(table.game, { casterId: null, until: 150 }, table.now));
  table.now += 60_000;
  table.correct(9);
  expect([table.campaign.clock, table.caster.effects[0].endsAt]).toEqual([62, 182]);
  table.now += 10_000;
  expect(table.campaign.clock).toBe(72);
});

test('Again takes over a drawing’s level, place and permanence, and not the GM’s word', () => {
  const table = new Table();
  const again = choicesAgain(table.draw('turn-spirit', { level: 2, place: 'The door', permanent: true, ...ALLOWED }));
  expect(table.draw('turn-spirit', again).choices).toMatchObject({
    level: 2,
    place: 'The door',
    permanent: true,
    gm: NO_OVERRIDES,
  });
});

test.each([{ hpBurned: 1 }, { fromStone: 0 }, { gm: { ...NO_OVERRIDES, modifier: -2 } }])(
  'the advised energy does not shift with %j',
  (choices) => {
    const table = new Table();
    const energy = (chosen) => openingPlan(table.scene, 'ritual', table.libram.id, chosen).choices.extraEnergy;
    expect(energy(choices)).toBe(energy({}));
  },
);

test('in very high mana no warning speaks of FP that come back', () => {
  const table = new Table();
  table.act({ type: 'setMana', mana: 'very-high' });
  const plan = table.ritual({ extraEnergy: 5, fromStone: 0 });
  expect([table.state(plan).warnings, adviceOn(table.state(plan)).left.fp]).toEqual([[], 11]);
  table.play(plan, 7);
  expect(table.caster.fp).toBe(11);
});

test('a task freezes only the spell that it is about', () => {
  const table = new Table();
  table.know('Light', 12);
  table.begin(table.know('Glow', 12, { time: '1 min' }));
  expect(names(table.task.terms.sheet.spells)).toEqual(['Glow']);
});

test('a prerequisite that is forgotten in mid-ritual does not bar it', () => {
  const table = new Table();
  table.know('Light', 12);
  table.editLibram({ path: { spells: ['Light'] } });
  table.begin(table.ritual());
  table.act({ type: 'forget', id: 'Light' });
  expect(table.state(table.task).objections).toEqual([]);
});
