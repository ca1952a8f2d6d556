import { describe, expect, test } from 'vitest';
import { REPERTOIRE } from '../src/content/symbols/repertoire/all';
import { repertoireIn } from '../src/content/symbols/repertoire/entry';
import { outgoingEntries } from '../src/play/hand-over/outgoing';
import { GM } from '../src/play/model/actors';
import { asSubject, openTasks } from '../src/play/model/caster';
import { spellsAround } from '../src/play/model/running-spells';
import { nextEvent } from '../src/play/time/events';
import { COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { HOUR } from '../src/rules/time';
import { playOut } from './support/played';
import { ALLOWED, named, runeDesign, Table } from './support/table';

const told = (table) => [table.last.title, ...table.last.notes].join(' ');
const runes = (table) => table.campaign.places.crypt.runes;
/** `whom` are casters' ids, or else names. */
const trigger = (table, whom = [], choices = {}) =>
  table.plan('trigger', runes(table)[0].id, {
    subjects: whom.map((each) =>
      table.campaign.casters[each] ? asSubject(table.campaign.casters[each]) : named(each),
    ),
    ...choices,
  });

/** The GM's seat, the sample caster at 10 HP and Will 13, and a crypt with one rune by a maker of skill 14. */
function trapped(spell, { level = 1, ...more } = {}) {
  const table = new Table();
  table.switchTo(GM);
  table.act({ type: 'savePlace', id: 'crypt', name: 'The crypt' });
  const design = runeDesign({ ...(table.campaign.spells[spell] ?? spell), level }, more);
  table.act({ type: 'savePlacedRune', placeId: 'crypt', id: null, design });
  return table;
}

describe('a place', () => {
  test('needs no caster, and holds more runes than any caster’s slots', () => {
    const table = trapped('explosive-runes');
    table.act({ type: 'deleteCaster', casterId: 'sample' });
    for (let rune = 1; rune < 12; rune++)
      table.act({ type: 'savePlacedRune', placeId: 'crypt', id: null, design: runes(table)[0] });
    expect(new Set(runes(table).map(({ id }) => id)).size).toBe(12);
    expect([table.campaign.casters, table.game.ledger.casterId]).toEqual([{}, GM]);
  });

  test('comes back whole when its deletion is undone', () => {
    const table = trapped('turn-spirit', { note: 'Chalk dust on the sill.' });
    const before = table.campaign.places;
    table.act({ type: 'deletePlace', id: 'crypt' });
    table.undo();
    expect(table.campaign.places).toEqual(before);
  });

  test('is in no shared recap, nor are its runes', () => {
    const table = trapped('explosive-runes', { permanent: true, place: 'The lid' });
    table.play(trigger(table), 10, 4);
    table.act({ type: 'skip', seconds: HOUR });
    expect(told(table)).toContain('One of the GM’s runes is armed again.');
    expect(JSON.stringify(outgoingEntries(table.campaign, [...table.journal.values()]))).not.toMatch(
      /crypt|Explosive|lid/,
    );
  });
});

describe('a rune of the GM’s', () => {
  test('is in no recap when its spell runs out, or when it is armed again', () => {
    const table = trapped('turn-spirit', { permanent: true });
    table.play(trigger(table, ['sample']), 10, 10);
    table.switchTo('sample');
    for (const seconds of [180, HOUR]) {
      table.act({ type: 'skip', seconds });
      expect(told(table)).toMatch(/Turn Spirit|rune/);
      expect(outgoingEntries(table.campaign, [table.last])).toEqual([]);
    }
  });

  test('goes on to the next subject when one is spared', () => {
    const table = trapped('explosive-runes');
    table.act({ type: 'addSample', casterId: 'second' });
    table.switchTo(GM);
    table.play(trigger(table, ['sample', 'second']), 10);
    table.act({ type: 'abandon', taskId: table.taskId });
    expect(told(table)).toContain('Sample caster is spared.');
    table.answer(3);
    expect([Object.values(table.campaign.casters).map(({ hp }) => hp), openTasks(table.caster)]).toEqual([[10, 7], []]);
  });

  test('plays on when its place and a subject are deleted half-way', () => {
    const table = trapped('explosive-runes');
    table.act({ type: 'addSample', casterId: 'second' });
    table.switchTo(GM);
    table.play(trigger(table, ['sample', 'second']), 10);
    table.act({ type: 'deletePlace', id: 'crypt' });
    table.act({ type: 'deleteCaster', casterId: 'sample' });
    table.answer(3);
    expect([table.campaign.casters.second.hp, openTasks(table.caster)]).toEqual([7, []]);
  });
  test('rolls its damage once for all its subjects, costs nobody energy, and is then gone', () => {
    const table = trapped('explosive-runes', { level: 2, place: 'The lid' });
    const plan = trigger(table, ['sample', 'An ogre']);
    expect(table.targets(plan)).toEqual([14]);
    table.play(plan, 11);
    expect(told(table)).toContain('The rune (The crypt: The lid) is spent.');
    table.answer(4);
    expect(table.campaign.casters.sample).toMatchObject({ hp: 6, fp: 11 });
    expect(told(table)).toContain('An ogre takes 4 crushing.');
    expect([runes(table), openTasks(table.caster)]).toEqual([[], []]);
  });

  test('that fails its activation is gone, with no backfire', () => {
    const table = trapped('explosive-runes', { permanent: true });
    table.play(trigger(table, ['sample']), 18);
    expect([runes(table), table.caster.tasks, table.campaign.casters.sample.hp]).toEqual([[], [], 10]);
    table.correct(10);
    expect([runes(table).length, table.task.title]).toEqual([1, 'Explosive Runes']);
  });

  test('is at −5 in low mana, and barred in none', () => {
    const table = trapped('explosive-runes');
    table.act({ type: 'setMana', mana: 'low' });
    expect(table.targets(trigger(table))).toEqual([9]);
    table.act({ type: 'setMana', mana: 'none' });
    expect(() => table.play(trigger(table), 10)).toThrow(/mana/);
  });

  test('that is permanent keeps its roll, and is armed again after an hour on the clock', () => {
    const table = trapped('explosive-runes', { permanent: true });
    table.play(trigger(table), 9, 3);
    expect(() => table.play(trigger(table), 'tap')).toThrow('It is not armed for another 1 h.');
    expect(nextEvent(table.campaign).at).toBe(HOUR);
    table.act({ type: 'skip', seconds: HOUR });
    table.play(trigger(table), 'tap');
    expect(table.task.target.roll).toEqual({ target: 14, total: 9, outcome: 'success' });
  });

  test('keeps its roll through an edit, unless its maker’s skill changes', () => {
    const table = trapped('explosive-runes', { permanent: true });
    table.play(trigger(table), 9, 3);
    const edit = (change) =>
      table.act({
        type: 'savePlacedRune',
        placeId: 'crypt',
        id: runes(table)[0].id,
        design: { ...runes(table)[0], ...change },
      });
    edit({ note: 'Scorch marks.' });
    expect(runes(table)[0]).toMatchObject({ activation: { total: 9 }, armedAt: HOUR });
    edit({ lowestSkill: 16 });
    expect(runes(table)[0].activation).toBe(null);
  });

  test('goes on to the next when one resists, and what lasts shows on its subject until it runs out', () => {
    const table = trapped('turn-spirit');
    table.act({ type: 'addSample', casterId: 'second' });
    table.switchTo(GM);
    // The rune's margin is 4. Against Will 13, a 9 ties and so resists, and a 10 does not.
    table.play(trigger(table, ['sample', 'second']), 10, 9, 10);
    const on = (id) => spellsAround(table.campaign, table.campaign.casters[id]).length;
    expect([on('sample'), on('second')]).toEqual([0, 1]);
    table.act({ type: 'skip', seconds: 180 });
    expect([on('second'), told(table)]).toEqual([0, expect.stringContaining('Turn Spirit on Sample caster 2')]);
  });

  test('teleports by its maker’s skill, and asks nobody for extra energy', () => {
    const table = trapped('teleportation-rune', { destination: 'the oubliette' });
    table.play(trigger(table, ['Brand']), 10, 'success');
    expect(table.state(table.task).remaining[0].asks.map(({ key }) => key)).toEqual(['warpYards']);
    expect(table.targets(table.task)).toEqual([14]);
    table.answer(14);
    expect(told(table)).toContain('Brand is sent to the oubliette.');
  });

  test.each(
    repertoireIn(COMMON_WORDS, REPERTOIRE)
      .filter(({ kind }) => kind === 'rune')
      .map((spell) => [spell.name, spell]),
  )('%s plays to its end, and runs as one spell', (_, spell) => {
    const table = trapped(spell, { level: 2, prepaid: 2 });
    playOut(table, trigger(table, ['sample', 'An ogre'], ALLOWED));
    expect([runes(table), openTasks(table.caster)]).toEqual([[], []]);
    expect(table.caster.effects.length).toBeLessThanOrEqual(1);
  });
});
