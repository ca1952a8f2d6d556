import { describe, expect, test } from 'vitest';
import { READY_WIZARDS, wizardOf } from '../src/content/books/ready-wizards';
import { ARCHETYPES, mageOf } from '../src/content/symbols/ready-mages';
import { encode } from '../src/exchange/codes/code';
import { partsOf } from '../src/exchange/codes/qr';
import { glanceAt } from '../src/play/desk/glance';
import { outgoing, outgoingEntries } from '../src/play/hand-over/outgoing';
import { isRoutine, likelySame, namesakesOf, peopleIn } from '../src/play/hand-over/same-person';
import { standingOf } from '../src/play/hand-over/standing-of';
import { partyOf, rivalsOf, shelfOf, unusedName } from '../src/play/model/campaign';
import { casterParcel, lexiconItems } from '../src/play/model/parcel';
import { withChoices } from '../src/play/tasks/remembered';
import { COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { DAY, HOUR, MINUTE } from '../src/rules/time';
import { decode } from './support/codes';
import { ALLOWED, named, Table } from './support/table';

const LIGHT = { duration: '1 min', maintenance: '1', cost: '1' };

/** A phone whose one caster is the sample, under this id and name. */
function phoneOf(casterId, name) {
  const table = new Table();
  table.act({ type: 'deleteCaster' });
  table.ids = 1000 * casterId.length;
  if (casterId) table.act({ type: 'addSample', casterId });
  if (name) table.edit({ name });
  return table;
}
const sentBy = (table, parcel) => decode(encode(outgoing(table.campaign)(parcel).parcel));
const standing = (table) => sentBy(table, standingOf(table.scene, ++table.now));
const whole = (table) => sentBy(table, { ...casterParcel(table.scene), shownAt: ++table.now });
/** Turns to the first of the party afterwards, to look at them. */
function scan(gm, parcel, more = {}) {
  gm.act({ type: 'receive', parcel, sameAs: likelySame(gm.campaign, peopleIn(parcel)), ...more });
  gm.switchTo(partyOf(gm.campaign)[0].id);
}
function haste(table) {
  table.play(table.activate(), 10);
  table.answer('tap', { subjects: [table.me] });
}
const skip = (table, seconds) => table.act({ type: 'skip', seconds });

describe('how I stand', () => {
  test('a task, four pieces and four effects, with long names, go in two QR parts', () => {
    const table = phoneOf('0f8fad5b-d9cb-469f-a165-70867728950e', 'Maëlys Thorncastle-Oyelaran the Younger');
    const stone = (name, id) => ({ id, name, capacity: 12, charge: 7, recharges: true });
    table.edit({ er: 10, fp: 30, iq: 18, lexicons: [{ ...table.caster.sheet.lexicons[0], drawing: 24 }] }, [
      stone('Grandmother’s opal ring', 'a'),
      stone('Powerstone (staff)', 'b'),
    ]);
    table.act({ type: 'discardParchment', id: table.caster.symbols.ready[0].id });
    const spell = table.campaign.spells.haste;
    for (const name of [
      'Protection from Evil (Clerical)',
      'Invisible Wizard Eye',
      'Transfer Vitality to Plants',
      'Lesser Geas of Quiet Footsteps',
    ])
      table.act({ type: 'addParchment', spell: { ...spell, name, level: 3 }, maker: null, ready: true });
    for (const [name, subject] of Object.entries({
      'Resist Lightning and Thunder': 'Sir Brandubh of Kells',
      'Ethereal Body (Necromantic)': 'Yevgenia Volkova',
      'Missile Shield of Jhaelryna': 'the innkeeper’s daughter',
      'Walk Through Earth': 'Quartermaster Huxley',
    })) {
      table.play(withChoices(table.know(name, 15, { ...LIGHT, duration: '1 hr' }), { subjects: [named(subject)] }), 10);
    }
    table.editLibram({ spell: { name: 'Summon Greater Water Elemental' } });
    table.begin(table.ritual(), 20);
    skip(table, 7);
    const { parcel } = outgoing(table.campaign)(standingOf(table.scene, 1_798_562_233_417));
    expect([parcel.lists.tasks, parcel.lists.ready, parcel.lists.effects].map(({ length }) => length)).toEqual([
      1, 4, 4,
    ]);
    expect(parcel.lists.effects[3].name).toBe('Walk Through Earth on Quartermaster Huxley');
    expect(partsOf(encode(parcel)).length).toBeLessThanOrEqual(2);
  });

  test('a stranger joins the party, and their times run on the GM’s clock', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    skip(gm, 3 * DAY);
    haste(ilse);
    ilse.begin(ilse.ritual());
    skip(ilse, 30);
    scan(gm, standing(ilse));
    expect(partyOf(gm.campaign)).toMatchObject([{ fp: 9, hp: 10, sheet: { name: 'Ilse', fp: 11, will: 13 } }]);
    expect(gm.caster.stones).toMatchObject([{ charge: 4, capacity: 4 }]);
    skip(gm, MINUTE);
    expect(glanceAt(gm.scene).lists).toMatchObject({
      tasks: [{ name: 'Ritual of Warding Flame', left: 600 - 90 }],
      effects: [{ name: 'Haste', left: 180 - 90 }],
    });
    skip(gm, HOUR);
    expect(gm.last.seconds).toBe(HOUR);
    expect(glanceAt(gm.scene).lists).toMatchObject({ tasks: [], effects: [] });
    gm.act({ type: 'hurt', hp: 3 });
    expect(gm.caster.hp).toBe(7);
  });

  test('a phone with no caster of its own stays at the desk', () => {
    const gm = phoneOf('');
    gm.act({ type: 'receive', parcel: standing(phoneOf('ilse')) });
    expect(gm.game.ledger.casterId).toBe('gm');
  });

  test('a rest, the reserve and a stone recover alike on both phones', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    ilse.edit({ er: 5 });
    for (const pool of ['fp', 'er']) ilse.act({ type: 'adjustPool', pool, by: -5 });
    ilse.act({ type: 'adjustStone', stoneId: ilse.caster.stones[0].id, by: -2 });
    ilse.act({ type: 'rest', seconds: 0 });
    skip(ilse, 15 * MINUTE);
    skip(gm, 777);
    scan(gm, standing(ilse));
    const pools = ({ caster: { fp, er, stones } }) => [fp, er, stones[0].charge];
    for (const table of [ilse, gm]) skip(table, 5 * MINUTE);
    expect([pools(ilse), pools(gm)]).toEqual(Array(2).fill([8, 2, 2]));
    for (const table of [ilse, gm]) skip(table, DAY);
    expect([pools(ilse), pools(gm)]).toEqual(Array(2).fill([11, 5, 3]));
  });

  test('it deletes nothing, and what runs only in the copy is shown and costs nothing', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    ilse.play(ilse.know('Light', 14, LIGHT), 10);

    ilse.act({ type: 'setUpkeep', effectId: ilse.caster.effects[0].id, upkeep: 'keep' });
    scan(gm, whole(ilse));
    const held = ({ caster, scene }) => [
      caster.symbols.ready,
      caster.sheet,
      caster.effects.map(({ id }) => id),
      caster.stones.length,
      shelfOf(scene),
    ];
    const before = held(gm);
    ilse.act({ type: 'endEffect', effectId: ilse.caster.effects[0].id, cancelled: false });
    ilse.edit({}, []);
    haste(ilse);
    scan(gm, standing(ilse));
    expect(held(gm)).toEqual(before);
    expect(glanceAt(gm.scene)).toMatchObject({
      lists: { ready: [], effects: [{ name: 'Haste' }] },
      onlyHere: { ready: [{ name: 'Haste' }], effects: [{ name: 'Light', left: 60 }] },
    });
    skip(gm, HOUR);
    expect([gm.last.seconds, gm.caster.fp]).toEqual([HOUR, ilse.caster.fp]);
    gm.act({ type: 'forgetStanding' });
    expect(glanceAt(gm.scene).lists.ready).toEqual([{ name: 'Haste', left: null }]);
  });

  test('a spell that is set to be kept up stays on the card past its time', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    ilse.play(ilse.know('Light', 14, LIGHT), 10);
    ilse.act({ type: 'setUpkeep', effectId: ilse.caster.effects[0].id, upkeep: 'keep' });
    scan(gm, standing(ilse));
    skip(gm, 2 * MINUTE);
    expect(glanceAt(gm.scene).lists.effects).toEqual([{ name: 'Light (kept up)', left: null }]);
  });

  test('what runs on both phones is shown once, and ends when the player says', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    haste(ilse);
    ilse.begin(ilse.ritual());
    scan(gm, whole(ilse));
    skip(ilse, 100);
    scan(gm, standing(ilse));
    expect(glanceAt(gm.scene).onlyHere).toMatchObject({ tasks: [], effects: [] });
    skip(gm, HOUR);
    expect(gm.last.seconds).toBe(500);
  });

  test('a code that is old, or read already, changes nothing unless the GM allows it', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    const [oldWhole, older] = [whole(ilse), standing(ilse)];
    haste(ilse);
    const newer = standing(ilse);
    scan(gm, newer);
    expect([older, newer, standing(ilse)].map((each) => isRoutine(gm.campaign, each))).toEqual([false, true, true]);
    expect(() => scan(gm, newer)).toThrow('read already');
    for (const parcel of [older, oldWhole]) expect(() => scan(gm, parcel)).toThrow('older than the last');
    scan(gm, { kind: 'pack', name: '2 codes', items: [older, newer] });
    expect(gm.caster.fp).toBe(9);
    scan(gm, older, { gmAllows: true });
    expect(gm.caster.fp).toBe(11);
    gm.undo();
    expect(() => scan(gm, older)).toThrow('older than the last');
  });
});

describe('the same person', () => {
  test.each(['zoë  MACLEOD ', 'Zoe Mac Leod', 'Zøe MacLeod'])('%s is offered as Zoë MacLeod', (name) => {
    const gm = phoneOf('imported', 'Zoë MacLeod');
    expect(likelySame(gm.campaign, [{ id: 'zoe', name }])).toEqual({ zoe: 'imported' });
    expect(likelySame(gm.campaign, [{ id: 'zoe', name: `${name} 2` }])).toEqual({});
  });

  test('once taken as the same they are known by either code, also under a new name', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('imported', 'ILSE')];
    scan(gm, standing(ilse));
    ilse.edit({ name: 'Ilse the Grey' });
    ilse.play(ilse.draw('haste'), 10, 10);
    expect(namesakesOf(gm.campaign, { id: 'ilse', name: 'Ilse' })).toEqual([]);
    gm.act({ type: 'receive', parcel: whole(ilse) });
    expect(Object.keys(gm.campaign.casters)).toEqual(['imported']);
    expect(gm.caster.symbols.ready.map(({ maker }) => maker.id)).toEqual(['imported', 'imported']);
    expect([shelfOf(gm.scene).length, gm.caster.followed.listed]).toEqual([1, null]);
    haste(ilse);
    gm.act({ type: 'receive', parcel: standing(ilse) });
    expect(partyOf(gm.campaign).map(({ fp }) => fp)).toEqual([ilse.caster.fp]);
  });

  test('a second player of the same name is offered, but not presumed', () => {
    const [one, other, gm] = [phoneOf('one', 'Battle mage'), phoneOf('other', 'Battle mage'), phoneOf('')];
    scan(gm, standing(one));
    expect(namesakesOf(gm.campaign, standing(other))).toHaveLength(1);
    scan(gm, standing(other));
    expect(partyOf(gm.campaign)).toHaveLength(2);
  });
});

describe('a rival', () => {
  function withRival() {
    const table = new Table();
    table.act({ type: 'addWizard', casterId: 'foe', wizard: wizardOf(READY_WIZARDS[0]), rival: true });
    expect(table.caster.id).toBe('sample');
    table.switchTo('foe');
    return table;
  }

  test('is left out of sleep and downtime, and wakes nobody', () => {
    const table = withRival();
    table.play(table.know('Light', 14, LIGHT), 10);

    for (const casterId of ['sample', 'foe'])
      for (const pool of ['fp', 'hp']) table.act({ type: 'adjustPool', casterId, pool, by: -3 });
    const { fp, hp, books } = table.caster;
    expect(() => table.act({ type: 'pursue', id: table.libram.id })).toThrow('cannot work on that book');
    table.act({ type: 'sleep' });
    expect(table.last.seconds).toBe(8 * HOUR);
    table.act({ type: 'downtime', days: 30 });
    expect(rivalsOf(table.campaign)).toMatchObject([{ fp, hp, books, effects: [] }]);
    expect(partyOf(table.campaign)).toMatchObject([{ fp: 11, hp: 10 }]);
    table.act({ type: 'rest', seconds: null });
    expect(table.caster.fp).toBe(table.caster.sheet.fp);
  });

  test('whose ritual ends in the night wakes nobody, and has the roll to make in the morning', () => {
    const table = withRival();
    table.begin(table.ritual(ALLOWED));
    table.act({ type: 'adjustPool', casterId: 'sample', pool: 'fp', by: -3 });
    table.act({ type: 'sleep' });
    expect([table.last.seconds, table.campaign.casters.sample.fp]).toEqual([8 * HOUR, 11]);
    table.answer(10);
    expect(table.last.rolls).toHaveLength(1);
  });

  test('is not named in the code of a caster who has cast on them', () => {
    const table = withRival();
    const foe = table.me;
    table.switchTo('sample');
    table.play(withChoices(table.know('Light', 14, LIGHT), { subjects: [foe] }), 10);
    table.play(table.activate(), 10);
    table.choose({ subjects: [foe] });
    table.begin(table.ritual({ subjects: [foe] }));
    expect(JSON.stringify(table.caster.effects)).toContain(foe.name);
    for (const parcel of [whole(table), standing(table)]) expect(JSON.stringify(parcel)).not.toContain(foe.name);
  });

  test('is in no code and no recap, also after being removed', () => {
    const table = withRival();
    const { name } = table.caster.sheet;
    for (const parcel of [casterParcel(table.scene), standingOf(table.scene, 0)])
      expect(outgoing(table.campaign)(parcel)).toEqual({ parcel: null, withheld: [{ what: 'rival', name }] });
    expect(namesakesOf(table.campaign, { id: 'new', name })).toEqual([]);
    expect(unusedName(table.campaign, name)).toBe(`${name} 2`);
    table.begin(table.ritual(ALLOWED));
    skip(table, DAY);
    table.act({ type: 'deleteCaster' });
    table.act({ type: 'hurt', hp: 1 });
    const recap = outgoingEntries(table.campaign, [...table.journal.values()]);
    expect(JSON.stringify(recap)).not.toContain(name);
    expect(recap.at(-1)).toEqual(table.last);
  });

  test('adds none of their spells to a lexicon that is handed out', () => {
    const table = new Table();
    const before = lexiconItems(table.campaign, COMMON_WORDS);
    table.act({ type: 'saveCaster', casterId: 'foe', ...mageOf(ARCHETYPES[0], COMMON_WORDS), stones: [], rival: true });
    expect(lexiconItems(table.campaign, COMMON_WORDS)).toEqual(before);
  });
});
