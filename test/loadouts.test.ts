import { describe, expect, test } from 'vitest';
import { HASTE, TURN_SPIRIT } from '../src/content/symbols/article-spells';
import { preview } from '../src/play/actions';
import { forecastOf } from '../src/play/forecasts/refill';
import { canCorrect } from '../src/play/history/game';
import { factsOf } from '../src/play/model/facts';
import { NO_OVERRIDES } from '../src/play/model/task';
import { loadoutsOf } from '../src/play/symbols/loadouts';
import { displacementWarnings } from '../src/play/symbols/slots';
import { names, runeMaster, Table, worded } from './support/table';

// The sample caster has two slots, with Haste in one. Move is 14 (196 of 216 throws) and Body 13 (181 of 216).
const ONE = (196 * 181) / 216 ** 2;
const [GOOD, BAD] = [
  [3, 3, 4],
  [5, 5, 6],
];
const haste = { ...HASTE, level: 1 };
const dash = { ...haste, id: 'dash', name: 'Dash' };
const leap = { ...haste, id: 'leap', name: 'Leap' };

function tableWith(...spells) {
  const table = new Table();
  table.award(50);
  for (const { level, ...spell } of [dash, leap]) table.act({ type: 'learnSpell', spell, level, gmAllows: false });
  table.act({ type: 'saveLoadout', loadout: { id: 'fight', name: 'Fight', spells } });
  return table;
}
const forecast = (table, gmAllows = false) => forecastOf(table.scene, table.caster.symbols.loadouts[0], gmAllows);
const preparing = (throws, more = {}) => ({ type: 'refill', loadoutId: 'fight', gmAllows: false, throws, ...more });
const good = (count) => Array(count).fill(GOOD);

/** A second caster, whose drawing awaits its roll in so many seconds. */
function secondIsDueIn(table, seconds) {
  table.act({ type: 'addSample', casterId: 'second' });
  table.begin(table.draw('haste', { gm: { ...NO_OVERRIDES, seconds } }));
  table.switchTo('sample');
}

describe('preparing', () => {
  test('shows the whole job, does it as one step, and leaves another caster alone', () => {
    const table = tableWith(dash, leap);
    table.act({ type: 'addSample', casterId: 'second' });
    table.switchTo('sample');
    const before = table.campaign;
    expect(forecast(table)).toMatchObject({ toDraw: 2, seconds: 1200, energy: 0, stop: undefined });
    expect(forecast(table).chance).toBeCloseTo(ONE * ONE, 10);
    expect(worded(forecast(table).warnings)).toEqual(['This will displace an older parchment, Haste, to the satchel.']);

    table.act(preparing(good(6)));
    expect([names(table.caster.symbols.ready), names(table.caster.symbols.carried)]).toEqual([
      ['Dash', 'Leap'],
      ['Haste'],
    ]);
    expect([table.campaign.clock, table.caster.fp, table.caster.tasks]).toEqual([1200, 11, []]);
    expect(table.last.rolls.map(({ target }) => target.value)).toEqual([14, 13, 14, 13]);
    expect(table.campaign.casters.second).toEqual(before.casters.second);
    expect(canCorrect(table.game.ledger)).toBe(false);
    table.undo();
    expect(table.campaign).toEqual(before);
  });

  test('a spoiled one costs its time, and a retry draws it alone', () => {
    const table = tableWith(dash, leap);
    const action = { ...preparing([BAD, ...good(3)]), casterId: 'sample' };
    expect(factsOf(table.act(action).outcome, 'drawing').map(({ fate }) => fate)).toEqual(['spoiled', 'ready']);
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Haste', 'Leap'], 1200]);
    table.act(preparing(good(2)));
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Leap', 'Dash'], 1800]);
    expect(table.attempt(preparing(good(2))).reason).toMatch(/is ready/);
  });

  test('one of its own that is displaced is drawn again, but only if it is', () => {
    const table = tableWith(haste, dash);
    table.act({ type: 'addParchment', spell: leap, maker: null, ready: true });
    expect(forecast(table)).toMatchObject({ toDraw: 2, kept: [] });
    table.act(preparing([BAD, GOOD, GOOD]));
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Haste', 'Leap'], 600]);
    table.act(preparing(good(4)));
    expect(names(table.caster.symbols.ready)).toEqual(['Dash', 'Haste']);
  });

  test('"as before" refills what was used, at the pace last chosen', () => {
    const table = new Table();
    table.play(table.draw('haste', { timePercent: 200 }), 10, 10);
    for (const { id } of table.caster.symbols.ready) table.act({ type: 'discardParchment', id });
    const job = forecastOf(table.scene, loadoutsOf(table.caster)[0]);
    expect(job.seconds).toBe(2400);
    expect(job.chance).toBeCloseTo(((206 * 196) / 216 ** 2) ** 2, 10);
    table.act(preparing(good(4), { loadoutId: '' }));
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Haste', 'Haste'], 3600]);
  });

  test('stops in the middle of a drawing for a choice, and takes it up again', () => {
    const table = tableWith(dash, leap);
    secondIsDueIn(table, 900);
    expect(forecast(table)).toMatchObject({ seconds: 1200, stop: { at: 900, casterId: 'second' } });
    table.act(preparing(good(6)));
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Haste', 'Dash'], 900]);
    expect(table.caster.tasks).toMatchObject([{ title: 'Draw Leap', endsAt: 1200 }]);
    expect(forecast(table)).toMatchObject({ toDraw: 1, seconds: 300, busyWith: undefined });
    table.act(preparing(good(2)));
    expect([names(table.caster.symbols.ready), table.campaign.clock]).toEqual([['Dash', 'Leap'], 1200]);
  });

  test('stops between two drawings for a choice that falls due just then', () => {
    const table = tableWith(dash, leap);
    secondIsDueIn(table, 600);
    table.act(preparing(good(6)));
    expect([names(table.caster.symbols.ready), table.campaign.clock, table.caster.tasks]).toEqual([
      ['Haste', 'Dash'],
      600,
      [],
    ]);
  });

  test('waits for another task', () => {
    const table = tableWith(dash, leap);
    table.begin(table.ritual());
    expect(forecast(table)).toMatchObject({ toDraw: 2, busyWith: { kind: 'ritual' } });
    expect(table.attempt(preparing(good(6))).reason).toBe('Sample caster is busy: Ritual of Warding Flame.');
  });

  test('leaves out what is barred, unless the GM allows it', () => {
    const will = { ...new Table().campaign.spells['strengthen-will'], level: 1 };
    const table = tableWith(will, dash);
    expect(forecast(table)).toMatchObject({ toDraw: 1, seconds: 600 });
    expect(forecast(table, true).toDraw).toBe(2);
    table.act(preparing(good(6)));
    expect(names(table.caster.symbols.ready)).toEqual(['Haste', 'Dash']);
    expect(table.last.notes[0]).toMatch(/^Strengthen Will is left out\. .* does not know/);
  });

  test('a deleted spell is no longer known, and one made into a rune is never drawn', () => {
    const table = tableWith(dash, leap);
    table.act({ type: 'deleteSpell', id: 'dash' });
    table.act({ type: 'saveSpells', spells: [{ ...table.campaign.spells.leap, kind: 'rune', trigger: 'touched' }] });
    expect(forecast(table).drawings[0]).toMatchObject({ stages: 3, energy: 3 });
    table.act(preparing(Array(6).fill([1, 2, 2]), { gmAllows: true }));
    expect([names(table.caster.symbols.ready), table.caster.symbols.runes]).toEqual([['Haste', 'Dash'], []]);
  });

  test('with too few slots, the first in its order are drawn', () => {
    const table = tableWith(haste, dash, leap);
    expect(forecast(table)).toMatchObject({ toDraw: 1, kept: [haste], unslotted: [leap], warnings: [] });
  });

  test('too few dice change nothing', () => {
    expect(tableWith(dash, leap).attempt(preparing(good(3))).reason).toMatch(/needs a roll/);
  });
});

test('a loadout is renamed in place and deleted, and is one caster’s own', () => {
  const table = tableWith(dash);
  const saving = (id, name, spells = [leap]) => ({ type: 'saveLoadout', loadout: { id, name, spells } });
  expect(table.attempt(saving('other', ' fight')).reason).toMatch(/that name/);
  expect(table.attempt(saving('other', 'Road', [])).reason).toMatch(/at least one/);
  table.act(saving('other', 'Road'));
  table.act(saving('fight', 'Brawl'));
  expect(table.caster.symbols.loadouts.map(({ name }) => name)).toEqual(['Brawl', 'Road']);
  table.act({ type: 'deleteLoadout', id: 'fight' });
  expect(table.attempt(preparing(good(6))).reason).toMatch(/gone/);
  table.act({ type: 'addSample', casterId: 'second' });
  expect(table.caster.symbols.loadouts).toEqual([]);
});

test('sentences read well with any name, and a lost slot is foretold', () => {
  const table = runeMaster();
  const placing = { place: '', exempt: '', destination: '', permanent: false };
  for (const spell of [table.campaign.spells['teleportation-rune'], TURN_SPIRIT]) {
    table.act({ type: 'addRune', spell: { ...spell, level: 1 }, placing, total: null });
    expect(table.last.title).toBe(`Add ${spell.name}`);
  }
  for (let added = 0; added < 2; added++) table.act({ type: 'addParchment', spell: haste, maker: null, ready: true });
  expect(table.last.notes).toEqual(['Haste is ready.', 'An older parchment, Haste, is displaced to the satchel.']);
  const edit = { type: 'saveCaster', casterId: 'sample', sheet: { ...table.caster.sheet, iq: 15 }, stones: [] };
  expect(worded(displacementWarnings(preview(table.campaign, edit).outcome))).toEqual([
    'This will displace an older parchment, Haste, to the satchel.',
    'This will displace an older rune, Teleportation Rune, and end it.',
  ]);
});
