import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFile } from '../src/exchange/import/read-file';
import { spellFromText } from '../src/exchange/import/spell-text';
import { castingChoices } from '../src/play/books/casting';
import { figuresOf } from '../src/play/books/figures';
import { withChoices } from '../src/play/tasks/remembered';
import { figuresNow } from '../src/play/tasks/state';
import { amountsOf, costOf, labelOf } from '../src/rules/books/cost';
import { powerFor } from '../src/rules/books/power';
import { newDamage } from '../src/rules/books/weapon';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { NO_SHARED, shared } from './support/shared';
import { ALLOWED, bookSpell, Table } from './support/table';

const spellWith = (more) => bookSpell({ name: 'Test', ...more });
const offer = (cost, more = {}, magery = 2) => amountsOf(spellWith({ cost, ...more }), magery, DEFAULT_SETTINGS, 4);
const { scene } = new Table();
const figures = (spell, choices = {}) =>
  figuresOf({ ...scene, ...figuresNow(scene) }, spellWith(spell), {
    ...castingChoices(scene, spellWith(spell)),
    ...choices,
  });
const burning = (per) => newDamage({ type: 'burning', per });
const BALL = { classes: ['Missile'], cost: '1-Magery', time: '1-3 sec', damage: burning(1) };

test.each([
  ['3 #', [3]],
  ['1,000', [1000]],
  ['1 TO 3', [1, 2, 3]],
  ['2 – 4', [2, 3, 4]],
  ['1 or 3', [1, 3]],
  ['1, 2 or 5', [1, 2, 5]],
  ['2 / 4 / 6', [2, 4, 6]],
  ['2 small, 4 large', [2, 4]],
  ['2 PER DR', [2, 4, 6, 8]],
  ['1/5 lbs', [1, 2, 3, 4]],
  ['3/2,5 kg', [3, 6, 9, 12]],
  ['2 per -1 SM', [2, 4, 6, 8]],
  ['2 per +1 SM', [2, 4, 6, 8]],
  ['5 + 1/ton', [6, 7, 8, 9]],
  ['20 × spell cost', [20, 40, 60, 80]],
])('a cost of "%s" offers %j', (cost, amounts) => expect(offer(cost)).toEqual(amounts));

test.each(['Varies', 'Special', '', '1/10th of the spell', 'Half of it', '0 per yard'])(
  '"%s" is left to the player',
  (cost) => {
    expect(costOf(spellWith({ cost })).kind).toBe('unread');
  },
);

test('missiles go up by Magery for three seconds, and a player can set any maximum', () => {
  const all = (cost) => amountsOf(spellWith({ ...BALL, cost }), 2, DEFAULT_SETTINGS, 99);
  expect([all('2 - 2 × magery#'), all('1-3xMagery')]).toEqual([
    [2, 4, 6, 8, 10, 12],
    [1, 2, 3, 4, 5, 6],
  ]);
  expect(offer('2 per DR', { mostEnergy: 5 })).toEqual([2, 4]);
});

test('an amount says what it buys', () => {
  const label = (cost, amount) => labelOf(costOf(spellWith({ cost })), amount);
  expect([label('1/5 lbs', 3), label('2/+ST', 6), label('2 per -1 SM', 4), label('2 moon, 4 torch', 4)]).toEqual([
    '15 lbs',
    '+3 ST',
    '−2 SM',
    'torch',
  ]);
});

test.each([
  [{ cost: '1/10', classes: ['Area'] }, { radius: 25 }, { energy: 3 }],
  [{ cost: '0,5', classes: ['Area'] }, { radius: 3 }, { energy: 2 }],
  [{ cost: '1/2 (min 2)', classes: ['Area'], maintenance: '1/2' }, { radius: 1 }, { energy: 2, maintenance: 1 }],
  [{ cost: '1-5', time: 'min=cost' }, { amount: 4 }, { seconds: 240 }],
  [{ cost: '2', classes: ['Area'], time: 'sec=radius in yards' }, { radius: 7 }, { seconds: 7 }],
  [{ cost: '2/5 lbs', time: '10 sec/lb' }, { amount: 4 }, { seconds: 100 }],
  [{ cost: '3/10/20', time: '2/4/6 sec' }, { amount: 10 }, { seconds: 4 }],
  [
    { cost: '1-5', maintenance: 'HALF', duration: '1 min or until free' },
    { amount: 5 },
    { maintenance: 3, duration: 60 },
  ],
  [{ cost: '2/4/6', maintenance: '1/2/3' }, { amount: 6 }, { maintenance: 3 }],
  [
    { cost: 'Varies', time: 'Varies', maintenance: 'Varies', duration: 'Varies' },
    {},
    { asks: { seconds: true, maintenance: true, duration: true } },
  ],
])('%j with %j comes to %j', (spell, choices, expected) => expect(figures(spell, choices)).toMatchObject(expected));

test('every spell of the Magic library can be cast both ways with nothing typed', async ({ skip }) => {
  if (NO_SHARED) skip(NO_SHARED);
  const { spells } = await readFile(readFileSync(shared('samples/magic-spells-v5.spl')));
  const start = new Table();
  for (const { spell } of spells) {
    for (const from of ['memory', 'libram']) {
      const table = Object.assign(new Table(), { game: start.game });
      if (from === 'libram') table.editLibram({ spell });
      table.play(
        withChoices(from === 'libram' ? table.ritual() : table.know(spell.name, 14, spell), ALLOWED),
        'success',
      );
      expect(table.last.rolls, spell.name).toHaveLength(1);
    }
  }
  expect(spells.filter(({ spell }) => costOf(spell).kind === 'unread').length).toBeLessThanOrEqual(135);
});

describe('damage and time follow the amount', () => {
  test('two points buy a die of an explosive missile, which grows by seconds from memory', () => {
    const table = new Table();
    table.play(
      withChoices(table.know('Burst', 12, { ...BALL, cost: '2-2xMagery', damage: burning(2) }), { amount: 4 }),
      10,
    );
    expect([table.campaign.clock, table.state(table.plan('grow')).seconds]).toEqual([1, 1]);
    table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
    expect(table.state(table.task).remaining[1].damage).toEqual({ dice: 2, adds: 0 });
  });

  test('the GM’s longer casting slows a missile too', () => {
    const table = new Table({ ritualMultiplier: 120 });
    table.editLibram({ spell: BALL });
    expect(table.state(table.ritual({ amount: 3 })).seconds).toBe(360);
  });

  test.each(['0', '1,5'])('a missile that costs %s can be thrown', (cost) => {
    const table = new Table();
    table.play(table.know('Pebble', 12, { ...BALL, cost }), 10);
    table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
    table.answer(4);
    table.answer(3);
    expect(table.last.notes).toEqual(['The subject takes 3 burning.']);
  });

  test('a Melee spell is held until a touch lands, and then tells its notes and page', () => {
    const table = new Table();
    const { effects, per } = spellFromText({
      name: 'Grip',
      spellClass: 'Melee',
      resist: '',
      weapons: [
        {
          dice: '-1',
          type: 'cr +1d/point',
          strength: 'thr',
          accuracy: '',
          range: '',
          reach: '',
          perDie: 0,
          usage: '',
          skills: [],
        },
      ],
    });
    table.play(
      withChoices(table.know('Grip', 12, { classes: ['Melee'], cost: '1-3', effects, per }), { amount: 3 }),
      10,
      'tap',
      11,
    );
    expect([table.last.rolls[0].dice, table.last.notes]).toEqual([3, ['The subject takes 11 damage.']]);
  });

  test.each([
    [9, 20],
    [19, 10],
    [20, 5],
    [25, 3],
  ])('ten seconds at skill %i take %i', (level, seconds) => {
    const table = new Table();
    expect(table.state(table.know('Slow', level, { time: '10 sec' })).seconds).toBe(seconds);
  });

  test('a resisted spell keeps its margin, and one that needs concentration is −3 to the next', () => {
    const table = new Table();
    const plan = table.know('Hold', 14, { resistedBy: 'Will', duration: '1 min', concentration: true, cost: '1' });
    table.play(plan, 9, 'success');
    expect([table.caster.effects[0].margin, table.targets(plan)]).toEqual([5, [11]]);
  });
});

describe('every kind of caster', () => {
  test('a cleric casts their own spells, and a wizard’s book only if the player says so', () => {
    const table = new Table();
    table.edit({ magery: null, powers: [{ name: 'Power Investiture', level: 3, limit: '' }] });
    expect(table.state(table.know('Bless', 12, { source: 'Clerical' })).objections).toEqual([]);
    expect(table.state(table.ritual()).objections).toEqual(['Only a mage can cast below high mana.']);
    table.act({ type: 'pickPower', spell: table.libram.spell, power: 'Power Investiture' });
    expect(table.state(table.ritual())).toMatchObject({
      objections: [],
      remaining: [{ target: { value: 9 } }],
    });
  });

  test('Magery of one college counts for that college', () => {
    const { sheet } = new Table().caster;
    const level = (college) =>
      powerFor({ ...sheet, mageryLimit: 'One College (Fire)' }, spellWith({ colleges: [college] }))?.level;
    expect([level('Fire'), level('Water')]).toEqual([2, undefined]);
  });

  test('an Energy Reserve pays first, tires no one, and refills without rest', () => {
    const table = new Table();
    table.edit({ er: 4 });
    table.play(table.know('Big', 12, { cost: '6' }), 10);
    expect([table.caster.er, table.caster.fp]).toEqual([0, 9]);
    table.act({ type: 'skip', seconds: 1800 });
    expect([table.caster.er, table.caster.fp]).toEqual([3, 9]);
    table.act({ type: 'spareReserve', spares: true });
    table.play(table.activate(), 10);
    expect([table.caster.er, table.caster.fp]).toEqual([3, 7]);
  });

  test.each([
    [{}, 2, 10],
    [{}, 7, 8],
    [{ hp: 30 }, 7, 10],
    [{ traits: ['High Pain Threshold'] }, 7, 12],
  ])('with %j, a hit for %i makes the next turn’s 12 a %i', (sheet, hp, target) => {
    const table = new Table();
    table.edit(sheet);
    const plan = table.know('Quick', 12);
    table.act({ type: 'hurt', hp });
    expect(table.targets(plan)).toEqual([target]);
    table.act({ type: 'turn' });
    expect(table.targets(plan)).toEqual([target]);
    table.act({ type: 'turn' });
    expect(table.targets(plan)).toEqual([12]);
  });

  test('a hit during a task asks for Will − 3, with no shock on that roll', () => {
    const table = new Table();
    table.begin(table.draw('haste'), 60);
    table.act({ type: 'hurt', hp: 3 });
    expect([table.caster.hp, table.targets(table.task)]).toEqual([7, [10, 14, 13]]);
    table.answer(11);
    expect(table.caster.tasks).toEqual([]);
  });
});

test('where librams are the only way to cast, one that can be cast meets a prerequisite', () => {
  const table = new Table({ libramsOnly: true });
  const first = table.libram;
  table.editLibram({ id: 'second', spell: { name: 'Greater Flame' }, path: { spells: ['Warding Flame'] } });
  expect(table.state(table.ritual()).objections).toEqual([]);
  table.act({ type: 'saveLibram', libram: { ...first, quality: 'unusable' } });
  expect(table.state(table.plan('ritual', 'second')).objections).toEqual(['Needs Warding Flame first.']);
});
