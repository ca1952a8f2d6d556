import { expect, test } from 'vitest';
import { preview } from '../src/play/actions';
import { pursuitOf } from '../src/play/books/downtime';
import { libramOf } from '../src/play/model/books';
import { factsOf } from '../src/play/model/facts';
import { NO_OVERRIDES } from '../src/play/model/task';
import { plainFailure } from '../src/rules/books/writing';
import { oddsOf } from '../src/rules/dice';
import { Table } from './support/table';

const [HOUR, DAY] = [3600, 86_400];
const SCRIBE = {
  name: 'Odo',
  spellSkill: 15,
  writing: 12,
  teaching: null,
  calligraphy: 12,
  wage: 30,
  knowsEnchantment: false,
};

const write = (table, id, scribe = null) =>
  table.act({
    type: 'startWriting',
    id,
    commission: { libram: libramOf(table.libram), copy: false, scribe },
    gmAllows: true,
  });

/** Ann, in play, has 3 of 11 FP, 1 of 5 in reserve and an empty stone of 4. Bo has 9 FP, a book to write, and a scribe. */
function party() {
  const table = new Table();
  table.edit({ name: 'Ann', er: 5 });
  table.act({ type: 'addSample', casterId: 'bo' });
  table.edit({ name: 'Bo' });
  table.act({ type: 'adjustPool', pool: 'fp', by: -2 });
  write(table, 'own');
  write(table, 'hired', SCRIBE);
  table.switchTo('sample');
  table.act({ type: 'adjustPool', pool: 'fp', by: -8 });
  table.act({ type: 'adjustPool', pool: 'er', by: 1 - table.caster.er });
  table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -4 });
  table.act({ type: 'pursue', id: table.libram.id });
  table.downtime = (days, taught = false) => {
    if (taught) table.act({ type: 'setTeacher', id: table.libram.id, taught });
    return table.act({ type: 'downtime', days });
  };
  return table;
}

/** A third caster begins a ritual, which stops time once the clock reads `at`. */
function fallsDue(table, at) {
  table.act({ type: 'skip', seconds: 1 });
  table.act({ type: 'addSample', casterId: 'third' });
  table.begin(table.ritual({ gm: { ...NO_OVERRIDES, seconds: at - 1 } }));
  table.switchTo('sample');
}

const standing = ({ campaign: { casters, writings } }) => ({
  fp: [casters.sample.fp, casters.bo.fp],
  // In hours' worth with a teacher: half the hours that were spent alone.
  studied: casters.sample.books.studies[0]?.hours ?? 0,
  written: [writings.own.daysDone, writings.hired.daysDone],
});

test('sleep rests the whole party, does no work, and lasts 8 hours even for the rested', () => {
  const table = party();
  table.act({ type: 'sleep' });
  expect(standing(table)).toEqual({ fp: [11, 11], studied: 0, written: [0, 0] });
  expect(table.last.notes).toEqual(['Ann recovers 12 energy.', 'Bo recovers 2 FP.']);
  table.act({ type: 'sleep' });
  expect([table.campaign.clock, table.caster.rest, table.last.title]).toEqual([16 * HOUR, null, 'Sleep 8 h']);
});

test('a night that is cut short goes on to its end, or is given up', () => {
  const table = party();
  fallsDue(table, 1 + 25 * 60);
  table.act({ type: 'sleep' });
  expect(standing(table).fp).toEqual([5, 11]);
  table.act({ type: 'goOn', stay: true });
  expect([table.caster.rest, table.campaign.casters.bo.rest]).toEqual([null, null]);
  table.undo();
  table.act({ type: 'goOn', stay: false });
  expect([table.campaign.clock, table.caster.fp]).toEqual([1 + 8 * HOUR, 11]);
});

test('thirty days settle everything for everyone, in one report and one step', () => {
  const table = party();
  const before = table.campaign;
  table.downtime(30);
  expect(standing(table)).toEqual({ fp: [11, 11], studied: 120, written: [30, 30] });
  expect([table.campaign.clock, table.caster.er, table.last.title]).toEqual([30 * DAY, 5, 'Take 30 days of downtime']);
  expect(table.last.notes).toEqual([
    'Ann studies Warding Flame for 240 hours: 160 hours to go at this pace.',
    'Bo writes Warding Flame: 30 of 200 days done.',
    'Odo writes Warding Flame: 30 of 200 days done. Wages: $900.',
    'Ann recovers 12 energy.',
    'Ann’s Powerstone recharges to 4.',
    'Bo recovers 2 FP.',
  ]);
  table.undo();
  expect(table.campaign).toEqual(before);
});

test.each([
  ['in the first working day', 3 * HOUR, { fp: [3, 9], studied: 1.5, written: [0, 0] }],
  ['at the first bedtime', 16 * HOUR, { fp: [3, 9], studied: 4, written: [1, 1] }],
  ['half an hour into the night', 16.5 * HOUR, { fp: [6, 11], studied: 4, written: [1, 1] }],
  ['in the third working day', 2 * DAY + 6 * HOUR, { fp: [11, 11], studied: 11, written: [2, 2] }],
])('a stop %s credits only what passed, and going on makes up the rest', (_, after, atTheStop) => {
  const table = party();
  fallsDue(table, 1 + after);
  table.downtime(10);
  expect([table.campaign.clock, standing(table)]).toEqual([1 + after, atTheStop]);
  table.act({ type: 'goOn', stay: false });
  expect([table.campaign.clock, standing(table)]).toEqual([
    1 + 10 * DAY,
    { fp: [11, 11], studied: 40, written: [10, 10] },
  ]);
});

test.each([
  ['sleep', 'ask', 8 * HOUR],
  ['sleep', 'keep', 8 * HOUR],
  ['downtime', 'keep', 10 * DAY],
])('%s never stops for a spell set to %s, and says beforehand that it lapses', (type, upkeep, seconds) => {
  const table = new Table();
  table.play(table.know('Light', 12, { cost: '0', duration: '1 hr', maintenance: '1' }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep });
  table.play(table.know('Ward', 12, { cost: '0', duration: '20 days', maintenance: '1' }), 10);
  const { outcome } = preview(table.campaign, { type, days: 10 });
  expect(factsOf(outcome, 'lapses').map(({ effect }) => effect.name)).toEqual(['Light']);
  table.act({ type, days: 10 });
  expect([table.campaign.clock, table.caster.fp]).toEqual([2 + seconds, 11]);
  expect(table.caster.effects).toMatchObject([{ name: 'Ward', upkeep: 'ask' }]);
});

test('after a stop in sleep, skipping one caster’s rest is the night for all', () => {
  const table = party();
  fallsDue(table, 1 + 600);
  table.act({ type: 'sleep' });
  table.switchTo('third');
  table.answer(7);
  table.act({ type: 'skipToEnd', casterId: 'sample' });
  expect([table.campaign.clock, table.caster.fp, table.campaign.header.timeLeft]).toEqual([1 + 8 * HOUR, 11, null]);
});

test('what is chosen at a stop is what the rest of the downtime does', () => {
  const table = party();
  fallsDue(table, 1 + 2 * DAY);
  table.downtime(10);
  table.act({ type: 'setTeacher', id: table.libram.id, taught: true });
  table.act({ type: 'pursue', casterId: 'bo', id: '' });
  table.act({ type: 'goOn', stay: false });
  // Two days alone are worth 8 hours, and eight with a teacher 64.
  expect(standing(table)).toMatchObject({ studied: 72, written: [2, 10] });
});

test('wages stay at the price of the day on which they were paid', () => {
  const table = party();
  table.downtime(10);
  table.set({ rarityMultiplier: 2 });
  expect(table.campaign.writings.hired.wagesPaid).toBe(300);
  table.downtime(10);
  expect(table.last.notes).toContain('Odo writes Warding Flame: 20 of 200 days done. Wages: $600, and $900 in all.');
});

test('a caster who is left in the middle of a task neither sleeps nor works', () => {
  const table = party();
  table.begin(table.ritual());
  table.downtime(2);
  table.act({ type: 'goOn', stay: false });
  expect(standing(table)).toEqual({ fp: [3, 11], studied: 0, written: [2, 2] });
  expect(table.last.notes).toContain('Ann is busy with Ritual of Warding Flame, and neither sleeps nor works.');
});

test('work and wages end when the spell is learned and the book is written', () => {
  const table = party();
  table.downtime(250, true);
  expect(table.last.notes.slice(0, 4)).toEqual([
    'Ann studies Warding Flame for 200 hours.',
    'Warding Flame is now known, at 13.',
    'Bo writes Warding Flame: 200 of 200 days done. The book awaits its final roll.',
    'Odo writes Warding Flame: 200 of 200 days done. Wages: $6,000. The book awaits its final roll.',
  ]);
  expect(() => table.act({ type: 'pursue', id: table.libram.id })).toThrow('Ann cannot work on that book.');
});

test('a spell learned before a stop is not studied again after it', () => {
  const table = party();
  fallsDue(table, 26 * DAY);
  table.downtime(30, true);
  table.act({ type: 'goOn', stay: false });
  expect(table.caster.books.studies).toEqual([]);
});

test('forty hours of study take five days, with sleep, and the scribe works meanwhile', () => {
  const table = party();
  table.studyFor(5, true);
  expect([table.campaign.clock, standing(table)]).toEqual([5 * DAY, { fp: [11, 11], studied: 40, written: [5, 5] }]);
});

test('a caster works on one thing, by default the one that is under way', () => {
  const table = new Table();
  const study = table.libram.id;
  expect(pursuitOf(table.scene)).toBeUndefined();
  table.learn(8, false);
  const chosen = (pursuit) =>
    pursuitOf({ ...table.scene, caster: { ...table.caster, books: { ...table.caster.books, pursuit } } });
  expect([null, 'gone', ''].map(chosen)).toEqual([study, study, undefined]);
});

test.each([
  ['', 1, 2],
  ['Old Tongue', 2, 1],
])('character points stand in for the hours (language: "%s")', (language, cost, left) => {
  const table = new Table();
  table.award(3);
  table.edit({ languages: [{ name: 'Old Tongue', level: 12 }] });
  table.editLibram({ language });
  const learn = () => table.act({ type: 'learnWithPoints', id: table.libram.id });
  learn();
  expect(table.last.title).toContain(`for ${cost} character point`);
  expect([table.pointsLeft, table.caster.sheet.spells[0].level, table.campaign.clock]).toEqual([left, 13, 0]);
  expect(learn).toThrow('already known');
});

test('against 12, a book fails plainly on 13 to 16: 52 ways in 216', () => {
  expect(plainFailure(oddsOf(12)) * 216).toBeCloseTo(21 + 15 + 10 + 6);
});
