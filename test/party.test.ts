import { describe, expect, test } from 'vitest';
import { READY_WIZARDS, wizardOf } from '../src/content/books/ready-wizards';
import { ARCHETYPES, mageOf } from '../src/content/symbols/ready-mages';
import { encode } from '../src/exchange/codes/code';
import { partsOf } from '../src/exchange/codes/qr';
import { cardFor, isRoutine, namesakesOf } from '../src/play/hand-over/cards';
import { outgoing, outgoingEntries } from '../src/play/hand-over/outgoing';
import { standingOf } from '../src/play/hand-over/standing-of';
import { GM } from '../src/play/model/actors';
import { cardsByName, partyOf, rivalsOf, unusedName } from '../src/play/model/campaign';
import { casterParcel, lexiconItems } from '../src/play/model/parcel';
import { planFor, withChoices } from '../src/play/tasks/remembered';
import { COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { slotsOf } from '../src/rules/symbols/skills';
import { DAY, HOUR } from '../src/rules/time';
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
const scan = (gm, parcel, more = {}) => gm.act({ type: 'receive', casterId: null, parcel, asCards: true, ...more });
const cards = (gm) => cardsByName(gm.campaign);
function haste(table) {
  table.play(table.activate(), 10);
  table.answer('tap', { subjects: [table.me] });
}
const skip = (table, seconds) => table.act({ type: 'skip', seconds });

describe('a card', () => {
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

  test('says what the code said, and no clock runs on it', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    haste(ilse);
    ilse.begin(ilse.ritual());
    skip(ilse, 30);
    scan(gm, standing(ilse));
    skip(gm, DAY);
    expect([gm.last.seconds, gm.campaign.casters]).toEqual([DAY, {}]);
    expect(cards(gm)).toMatchObject([
      {
        sheet: null,
        standing: {
          name: 'Ilse',
          pools: { fp: 9, hp: 10 },
          stones: [{ charge: 4, capacity: 4 }],
          lists: {
            tasks: [{ name: 'Ritual of Warding Flame', left: 600 - 30 }],
            effects: [{ name: 'Haste', left: 180 - 30 }],
            librams: [{ name: 'Warding Flame' }],
          },
        },
      },
    ]);
  });

  test('a phone with no caster of its own stays at the desk', () => {
    const gm = phoneOf('');
    gm.act({ type: 'receive', parcel: standing(phoneOf('ilse')) });
    expect(gm.game.ledger.casterId).toBe('gm');
  });

  test('is replaced by the next code, all but its sheet', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    scan(gm, whole(ilse));
    expect([gm.campaign.casters, gm.campaign.librams, cards(gm)[0].sheet]).toEqual([{}, {}, ilse.caster.sheet]);
    const { sheet } = ilse.caster;
    ilse.edit({ iq: 15 }, [{ id: 'opal', name: 'Opal', capacity: 2, charge: 1, recharges: true }]);
    ilse.act({ type: 'giveLibram', id: ilse.libram.id, toId: null });
    const code = standing(ilse);
    scan(gm, code);
    expect(cards(gm)).toEqual([{ id: expect.any(String), standing: code, sheet }]);
    expect([code.stones, code.lists.librams]).toEqual([[{ name: 'Opal', capacity: 2, charge: 1 }], []]);
  });

  test('gives way to the caster, when the GM plays them', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    scan(gm, standing(ilse));
    scan(gm, whole(ilse), { asCards: false });
    expect([cards(gm), gm.campaign.casters.ilse]).toEqual([[], ilse.caster]);
  });

  test('is not hurt by a rune: the GM reads out the damage', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    scan(gm, standing(ilse));
    const before = cards(gm);
    gm.switchTo(GM);
    gm.act({ type: 'savePlace', id: 'crypt', name: 'Crypt' });
    const spell = { ...gm.campaign.spells['explosive-runes'], level: 2 };
    const design = {
      spell,
      place: '',
      exempt: '',
      destination: '',
      lowestSkill: 14,
      permanent: false,
      prepaid: 0,
      note: '',
    };
    gm.act({ type: 'savePlacedRune', placeId: 'crypt', id: null, design });
    const plan = planFor(gm.scene, 'trigger', gm.campaign.places.crypt.runes[0].id, { subjects: [named('Ilse')] });
    gm.play(plan, 10);
    gm.answer(7);
    expect(gm.last.headline).toMatch(/^Ilse takes 7 \w+, before DR\./);
    expect(cards(gm)).toEqual(before);
  });

  test('is not changed by an older code, unless the GM allows it', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), phoneOf('')];
    const [oldWhole, older] = [whole(ilse), standing(ilse)];
    haste(ilse);
    const newer = standing(ilse);
    scan(gm, newer);
    expect([older, newer, standing(ilse)].map((each) => isRoutine(gm.campaign, each))).toEqual([false, true, true]);

    for (const parcel of [older, oldWhole]) expect(() => scan(gm, parcel)).toThrow('older than the last');
    scan(gm, { kind: 'pack', name: '2 codes', items: [older, newer] });
    expect(cards(gm)[0].standing.pools.fp).toBe(9);
    scan(gm, older, { gmAllows: true });
    expect(cards(gm)[0].standing.pools.fp).toBe(11);
    gm.undo();
    expect(() => scan(gm, older)).toThrow('older than the last');
  });
});

describe('the same person', () => {
  function gmWithSheetOf(name) {
    const gm = phoneOf('');
    gm.act({ type: 'saveCardSheet', sheet: { ...new Table().caster.sheet, name } });
    return gm;
  }

  test.each(['zoë  MACLEOD ', 'Zoe Mac Leod', 'Zøe MacLeod'])(
    '%s gets the card that has Zoë MacLeod’s sheet',
    (name) => {
      const gm = gmWithSheetOf('Zoë MacLeod');
      expect(cardFor(gm.campaign, { id: 'zoe', name }, {})).toBe(cards(gm)[0]);
      expect(cardFor(gm.campaign, { id: 'zoe', name: `${name} 2` }, {})).toBeUndefined();
    },
  );

  test('keeps their card under a new name', () => {
    const [ilse, gm] = [phoneOf('ilse', 'Ilse'), gmWithSheetOf('ILSE')];
    scan(gm, standing(ilse));
    ilse.edit({ name: 'Ilse the Grey' });
    scan(gm, standing(ilse));
    expect(cards(gm)).toMatchObject([{ standing: { name: 'Ilse the Grey' }, sheet: { name: 'ILSE' } }]);
  });

  test('a second player of the same name is offered, but not presumed', () => {
    const [one, other, gm] = [phoneOf('one', 'Battle mage'), phoneOf('other', 'Battle mage'), phoneOf('')];
    scan(gm, standing(one));
    scan(gm, standing(other), { sameAs: { other: cards(gm)[0].id } });
    expect(cards(gm)).toHaveLength(1);
    gm.undo();
    scan(gm, standing(other));
    expect(cards(gm)).toHaveLength(2);
  });
});

describe('a rival', () => {
  test.each(ARCHETYPES.map((each) => [each.name, each]))('%s arrives with every slot ready', (_, archetype) => {
    const table = new Table();
    table.act({ type: 'saveCaster', casterId: 'foe', ...mageOf(archetype, COMMON_WORDS), stones: [], rival: true });
    const { symbols, sheet } = table.campaign.casters.foe;
    expect(symbols.ready).toHaveLength(slotsOf(sheet));
  });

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
