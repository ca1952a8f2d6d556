import { describe, expect, test } from 'vitest';
import { entryKind, NO_FILTER, passes, stretchesOf, withEarlier } from '../src/play/history/journal-reading';
import { migrated } from '../src/migrations/chain';
import { Table } from './support/table';

const HOUR = 3_600_000;
const entriesOf = (table) => [...table.journal.values()];
const turns = (table, count) => Array.from({ length: count }, () => table.act({ type: 'turn' }));
/** Written without what later formats added, and then upgraded. */
function asFormat1(entries) {
  const journal = entries.map(({ seconds: _seconds, fight: _fight, ...entry }) => entry);
  const lists = { casters: [], librams: [], writings: [], spells: [], lexicons: [] };
  return migrated(2, { campaigns: [{ header: { id: 'old' }, ...lists, journal }] }).campaigns[0].journal;
}

/** Three turns, a hit, a turn undone, two turns, ten minutes, and one turn more. */
function twoFights() {
  const table = new Table();
  turns(table, 3);
  table.act({ type: 'hurt', hp: 2 });
  turns(table, 1);
  table.undo();
  turns(table, 2);
  table.act({ type: 'skip', seconds: 600 });
  turns(table, 1);
  return entriesOf(table);
}

describe('reading', () => {
  test.each([
    ['as written today', twoFights()],
    ['from format 1', asFormat1(twoFights())],
  ])('turns fold into their fight, %s', (_, entries) => {
    const stretches = stretchesOf(entries.toReversed());
    expect(stretches.map(({ fight, entries }) => [fight, entries.map(({ number }) => number)])).toEqual([
      [{ from: 605, turns: 1 }, []],
      [null, [10]],
      [{ from: 0, turns: 5 }, [7, 6]],
      [null, [2, 1]],
    ]);
    const kinds = entries.map(entryKind);
    expect([kinds[0], kinds[1], kinds[2], kinds[5], kinds[9]]).toEqual([
      'caster',
      'campaign',
      'time',
      'caster',
      'time',
    ]);
  });

  test('a two-second activation lengthens a fight, and a ten-minute drawing ends it', () => {
    const table = new Table();
    turns(table, 1);
    table.play(table.activate(), 18);
    table.play(table.draw('haste'), 10, 10);
    const stretches = stretchesOf(entriesOf(table).toReversed());
    expect(stretches.map(({ fight }) => fight?.turns)).toEqual([undefined, 3, undefined]);
  });

  test('six hours end an evening, and what is filtered out still holds one together', () => {
    const [entry] = entriesOf(new Table());
    const read = [21, 15, 10, 5, 0].map((hours) => ({
      ...entry,
      at: hours * HOUR,
      title: hours % 15 ? 'Other' : 'Kept',
    }));
    const shape = (evenings) => evenings.map(({ from, entries }) => [from / HOUR, entries.length]);
    expect(shape(withEarlier([], read, NO_FILTER, 60))).toEqual([
      [21, 1],
      [0, 4],
    ]);
    const filter = { ...NO_FILTER, search: 'kept' };
    const inTwoReads = withEarlier(withEarlier([], read.slice(0, 3), filter, 60), read.slice(3), filter, 60);
    expect(shape(inTwoReads)).toEqual([
      [21, 0],
      [0, 2],
    ]);
    expect(shape(withEarlier([], read, NO_FILTER, 2))).toEqual([
      [21, 1],
      [0, 1],
    ]);
  });

  test('a search takes words in any order, case and accent, and narrows by caster and kind', () => {
    const table = new Table();
    table.edit({ name: 'Zoë' });
    table.play(table.draw('haste'), 10);
    const [entry] = [table.last];
    const finds = (filter) => passes({ ...NO_FILTER, ...filter })(entry);
    expect(
      [{ search: 'HÂSTE zoe' }, { search: 'success by 4' }, { casterId: 'sample', kind: 'casting' }].every(finds),
    ).toBe(true);
    expect([{ search: 'haste bram' }, { casterId: 'other' }, { kind: 'time' }].some(finds)).toBe(false);
  });
});

// The sample caster draws Haste against Move 14, then Body 13.
describe('correcting an earlier roll of the task', () => {
  const drawn = (how) => {
    const table = new Table();
    const answers = [
      [3, 3, 4],
      [4, 4, 4],
    ].map((faces) => ({ by: 'app', faces }));
    if (how === 'real dice') table.play(table.draw('haste'), 10, 12);
    else table.act({ type: 'answer', taskId: 'drawing', plan: table.draw('haste'), answers });
    return table;
  };
  const totals = (table) =>
    entriesOf(table).flatMap(({ fate, rolls }) => (fate === 'stands' ? rolls.map(({ total }) => total) : []));

  describe.each(['real dice', 'Roll for me'])('after %s', (how) => {
    test('the later roll stands, in one write', () => {
      const table = drawn(how);
      const { revision, done } = table.game.ledger;
      table.correct(8, 1);
      expect([totals(table), table.caster.symbols.ready.length, table.campaign.clock]).toEqual([[8, 12], 2, 600]);
      expect(table.game.ledger).toMatchObject({ revision: revision + 1, done, made: done });
      expect(entriesOf(table).some(({ reroll }) => reroll)).toBe(false);
      for (let step = done; step > 2; step--) table.undo();
      expect([totals(table), table.caster.symbols.ready.length, table.campaign.clock]).toEqual([[], 1, 0]);
    });

    test('a failure spoils the piece, and the later roll is not used to begin another', () => {
      const table = drawn(how);
      table.correct(15, 1);
      expect([totals(table), table.caster.symbols.ready.length, table.caster.tasks]).toEqual([[15], 1, []]);
    });
  });

  test('the GM is asked again for what followed', () => {
    const table = new Table();
    table.play(table.draw('haste'), 10, 'success');
    table.correct(9, 1);
    expect([
      table.targets(table.task),
      entriesOf(table)
        .slice(-3)
        .map(({ fate }) => fate),
    ]).toEqual([[13], ['corrected', 'undone', 'stands']]);
  });

  test('a roll that the task does not have is refused', () => {
    expect(() => drawn('real dice').correct(9, 2)).toThrow('That roll cannot be changed');
  });
});

test('a search finds the day, a line of working, and a minus typed as a hyphen', () => {
  const table = new Table();
  table.act({ type: 'skip', seconds: 32 * 86_400 });
  table.act({ type: 'pin', modifier: -2 });
  table.play(table.activate(), 14);
  const finds = (search) => passes({ ...NO_FILTER, search })(table.last);
  expect(['day 33', 'Pinned to the scene', '-2', 'day 3', 'day 2'].map(finds)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
