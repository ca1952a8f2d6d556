import { describe, expect, test } from 'vitest';
import { writingObjections } from '../src/play/books/scriptorium';
import { advise } from '../src/play/forecasts/ritual-energy';
import { libramOf } from '../src/play/model/books';
import { withChoices } from '../src/play/tasks/remembered';
import { learnObjections } from '../src/rules/books/learning';
import { readRequirement } from '../src/rules/books/typed-requirement';
import { newDamage } from '../src/rules/books/weapon';
import { chanceOfAll } from '../src/rules/stage';
import { Table, worded } from './support/table';

describe('casting', () => {
  test('the very spells, quotas and traits missing from the path are named, and a masterwork waives them only for casting', () => {
    const table = new Table();
    table.know('ignite  FIRE', 12, { colleges: ['Fire'] });
    table.editLibram({
      path: {
        spells: ['Ignite Fire', 'Shape Fire'],
        quotas: [{ kind: 'college', match: 'fire', amount: 2 }],
        requirements: ['IQ 13', 'Empathy'].map(readRequirement),
      },
    });
    const missing = ['Needs Shape Fire, any 2 fire spells (has 1) and Empathy first.'];
    expect(table.state(table.ritual()).objections).toEqual(missing);
    table.editLibram({ quality: 'masterwork' });
    expect([
      table.state(table.ritual()).objections,
      worded(learnObjections(table.caster.sheet, table.libram, table.campaign.header.settings)),
    ]).toEqual([[], missing]);
  });

  test('a foreign language is rolled first, costs nothing if failed, and caps the target after every modifier', () => {
    const table = new Table();
    table.editLibram({ language: 'Élvish' });
    expect(table.state(table.ritual()).objections).toEqual(['Sample caster cannot read Élvish.']);
    table.edit({ languages: [{ name: 'elvish', level: 'broken' }] });
    const plan = table.ritual({ extraEnergy: 5 });
    expect([table.targets(plan), chanceOfAll(table.state(plan).remaining)]).toEqual([[10, 10], 0.25]);
    table.act({ type: 'pin', modifier: -1 });
    expect(table.targets(plan)).toEqual([9, 10]);
    table.play(plan, 11);
    expect([table.caster.fp, table.campaign.clock, table.caster.tasks]).toEqual([11, 0, []]);
  });

  test.each([
    ['native', [8]],
    ['accented', [12, 8]],
    [7, [7, 7]],
  ])('a language known as %s', (level, targets) => {
    const table = new Table();
    table.editLibram({ language: 'Elvish' });
    table.edit({ languages: [{ name: 'Elvish', level }] });
    expect(table.targets(table.ritual())).toEqual(targets);
  });

  test('an Area spell costs its base times its radius, with range and spells on against the roll', () => {
    const table = new Table();
    table.play(table.ritual(), 5);
    table.editLibram({ spell: { name: 'Mist', classes: ['Area'], cost: '1/2', time: '1 sec' } });
    const state = table.state(table.ritual({ radius: 5, yards: 2 }));
    expect([state.cost, state.remaining[0].target.value]).toEqual([3, 5]);
  });

  test('a spell that will have run out by the ritual’s end is not counted against it', () => {
    const table = new Table();
    table.play(table.ritual(), 5);
    expect(table.targets(table.ritual())).toEqual([8]);
  });

  test('last time’s energy shrinks to what is left, and a cost past all means needs the GM', () => {
    const table = new Table();
    table.act({ type: 'adjustPool', pool: 'fp', by: -8 });
    table.play(table.ritual({ extraEnergy: 5 }), 10);
    expect([table.last.rolls[0].target.value, table.caster.fp, table.caster.hp]).toEqual([10, 0, 10]);
    expect(table.state(table.ritual({ amount: 40 })).objections).toEqual([
      'Sample caster would collapse before all that energy was paid.',
    ]);
  });

  test('a secret writer’s skill leaves the outcome to the GM, after the dice are saved', () => {
    const table = new Table();
    table.editLibram({ writerSkill: null });
    table.play(table.ritual(), 7);
    expect([table.last.rolls[0].outcome, table.caster.fp]).toEqual([null, 11]);
    expect(() => table.answer(3)).toThrow('The GM calls the outcome');
    table.answer('failure');
    expect([table.last.rolls[0].total, table.caster.fp]).toEqual([7, 6]);
  });

  test('a flawed book always backfires, onto the campaign’s own line', () => {
    const table = new Table();
    table.editLibram({ quality: 'flawed' });
    table.act({ type: 'saveSettings', rules: { failureLines: { 9: 'The ink runs uphill.' } } });
    table.play(table.ritual(), 3, 9);
    expect(table.last.notes).toEqual(['The ink runs uphill.']);
  });

  test('a distraction asks for Will − 3, and failing it breaks the ritual', () => {
    const table = new Table();
    table.begin(table.ritual(), 300);
    for (const total of [10, 11]) {
      table.act({ type: 'distract', taskId: table.taskId });
      table.answer(total);
    }
    expect([table.campaign.clock, table.caster.fp, table.caster.tasks]).toEqual([300, 9, []]);
  });

  test('in very high mana every failure is critical, and a mage’s FP come back', () => {
    const table = new Table();
    table.act({ type: 'setMana', mana: 'very-high' });
    table.play(table.ritual(), 9);
    expect([table.last.rolls[0].outcome, table.caster.fp]).toEqual(['critical-failure', 11]);
  });

  test('at 0 FP acting takes a Will roll, and each FP also costs an HP', () => {
    const table = new Table();
    table.act({ type: 'adjustPool', pool: 'fp', by: -11 });
    expect(table.state(table.activate()).warnings).toEqual([
      'This leaves −2 FP and costs 2 HP: acting will take a Will roll.',
    ]);
    table.play(table.activate(), 13, 10);
    expect([table.caster.fp, table.caster.hp]).toEqual([-2, 8]);
  });

  test('a missile takes a minute a point, grows to its limit, and is thrown for its damage', () => {
    const table = new Table();
    table.editLibram({
      spell: { classes: ['Missile'], cost: '1', duration: '', damage: newDamage({ adds: -1, per: 1 }) },
    });
    table.play(table.ritual({ amount: 2 }), 6);
    table.play(table.plan('grow', '', { points: 1 }), 'tap');
    expect([table.campaign.clock, table.caster.fp, table.caster.books.missile.points]).toEqual([180, 8, 3]);
    expect(table.state(table.plan('grow', '', { points: 4 })).objections).toEqual(['It has room for 3 more points.']);
    table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
    table.answer(6);
    table.answer(10);
    expect([table.last.notes, table.caster.books.missile]).toEqual([['The subject takes 7 damage.'], null]);
  });

  test('a lasting spell asks to be maintained, and lapses if nobody answers', () => {
    const table = new Table();
    table.editLibram({ spell: { maintenance: '2' } });
    table.play(table.ritual(), 6);
    table.act({ type: 'skip', seconds: 600 });
    expect(table.last.notes).toEqual(['Warding Flame on Sample caster can be kept up.']);
    table.act({ type: 'maintain', effectId: table.caster.effects[0].id });
    expect([table.caster.fp, table.caster.effects[0].endsAt]).toEqual([4, 1800]);
    table.act({ type: 'skip', seconds: 9000 });
    expect(table.campaign.clock).toBe(1800);
    table.act({ type: 'skip', seconds: 600 });
    expect(table.caster.effects).toEqual([]);
  });

  test.each([
    [14, 'normal', 4],
    [15, 'normal', 3],
    [20, 'normal', 2],
    [20, 'low', 3],
  ])('from memory at skill %i in %s mana, a cost of 4 is %i', (level, mana, cost) => {
    const table = new Table();
    table.act({ type: 'setMana', mana });
    expect([
      table.state(table.know('Spark', level)).cost,
      table.state(table.know('Parry', level, { classes: ['Blocking'] })).cost,
    ]).toEqual([cost, 4]);
  });

  test.each([
    [14, 3600],
    [15, 1800],
    [20, 720],
  ])('Recover Energy at %i restores 6 FP in %i seconds', (level, seconds) => {
    const table = new Table();
    table.know('Recover Energy', level);
    table.act({ type: 'adjustPool', pool: 'fp', by: -6 });
    table.act({ type: 'rest', seconds: null });
    expect(table.campaign.clock).toBe(seconds);
  });

  test('a stone marked as not recharging stays as it is', () => {
    const table = new Table();
    table.edit({}, [{ ...table.caster.stones[0], charge: 1, recharges: false }]);
    table.act({ type: 'skip', seconds: 864_000 });
    expect(table.caster.stones[0].charge).toBe(1);
  });
});

test('the adviser runs to all that can be paid, marks what buys nothing, and leaves burned HP as they were chosen', () => {
  const table = new Table();
  const plan = table.ritual();
  const steps = advise(table.state(plan).attempt, (choices) => table.state(withChoices(plan, choices)));
  const at = (energy) => steps.find((step) => step.energy === energy);
  expect(steps.filter(({ worth }) => worth === 'better').map(({ energy, target }) => [energy, target])).toEqual([
    [5, 8],
    [6, 9],
    [7, 10],
    [8, 11],
    [10, 12],
    [15, 13],
  ]);
  expect(at(10)).toMatchObject({
    payment: { fp: 7, stone: 3, hp: 0 },
    left: { fp: 4 },
    chance: 160 / 216,
    backfire: 4 / 216,
  });
  expect([at(9).worth, steps.at(-1).energy]).toEqual(['nothing', 15]);
  const burning = withChoices(plan, { hpBurned: 1 });
  const burned = advise(table.state(burning).attempt, (choices) => table.state(withChoices(burning, choices)));
  expect(burned.map(({ payment }) => payment.hp)).toEqual(Array(12).fill(1));
  expect(burned.at(-1)).toMatchObject({ energy: 16, target: 12 });
});

describe('writing and learning', () => {
  const commission = (table, more = {}) => ({ libram: libramOf(table.libram), copy: false, scribe: null, ...more });

  test('a writer needs the spell, the craft and a fit language', () => {
    const table = new Table();
    expect(worded(writingObjections(table.scene, commission(table, { copy: true }), true))).toEqual([
      'Sample caster does not know Warding Flame.',
      'A copy needs Artist (Calligraphy).',
      'A libram cannot be in a pidgin or patois, or a language with no words for magic.',
    ]);
  });

  test.each([
    [4, 'masterwork'],
    [12, 'sound'],
    [13, 'unusable'],
    [17, 'flawed'],
  ])('a final roll of %i against 12 gives a book that is %s', (total, quality) => {
    const table = new Table();
    table.know('Warding Flame', 14);
    table.act({ type: 'startWriting', id: 'w', commission: commission(table) });
    table.act({ type: 'logDays', id: 'w', days: 199 });
    table.act({ type: 'logDays', id: 'w', days: 1, interrupted: true });
    const finish = () => table.play(table.plan('finish-writing', 'w'), total);
    expect(finish).toThrow('It still needs 1 day of work.');
    table.act({ type: 'downtime', days: 1 });
    finish();
    expect([table.libram.quality, table.libram.writerSkill, table.campaign.writings, table.campaign.clock]).toEqual([
      quality,
      12,
      {},
      86_400,
    ]);
  });

  test('study stays with the student when the book is lent out', () => {
    const table = new Table();
    const { libram } = table;
    table.act({ type: 'learn', id: libram.id, hours: 120, teacher: false });
    table.act({ type: 'giveLibram', id: libram.id, toId: null });
    table.act({ type: 'receive', parcel: { kind: 'libram', libram: { ...libram, passes: 1 } } });
    table.act({ type: 'learn', id: libram.id, hours: 80, teacher: false });
    expect(table.last.notes).toEqual([
      'Sample caster studies Warding Flame for 80 hours: 200 hours to go at this pace.',
    ]);
  });

  test('study at two paces adds up to one point', () => {
    const table = new Table();
    table.editLibram({ spell: { veryHard: true } });
    table.learn(100, true);
    table.learn(199, false);
    expect(table.caster.sheet.spells).toEqual([]);
    table.learn(1, false);
    expect(table.caster.sheet.spells).toMatchObject([{ level: 12, spell: { name: 'Warding Flame' } }]);
  });
});
