import { describe, expect, test } from 'vitest';
import { encode } from '../src/exchange/codes/code';
import { merged } from '../src/exchange/import/newer-sheet';
import { readFile } from '../src/exchange/import/read-file';
import { bookSpells3 } from '../src/migrations/3/book-spells';
import { asPlayed } from '../src/play/books/custom-effects';
import { outgoing } from '../src/play/hand-over/outgoing';
import { libramOf } from '../src/play/model/books';
import { casterParcel } from '../src/play/model/parcel';
import { withChoices } from '../src/play/tasks/remembered';
import { campaignAt } from '../src/play/time/clock';
import { amountsOf } from '../src/rules/books/cost';
import { partsOfSpell } from '../src/rules/books/effects';
import { blankBookSpell } from '../src/rules/books/spell';
import { newAttack, newDamage, readRanges } from '../src/rules/books/weapon';
import { MILE } from '../src/rules/distance';
import { findEffect, newEffect } from '../src/rules/effects/table';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { DAY } from '../src/rules/time';
import { fingerprint } from '../src/rules/words';
import { decode } from './support/codes';
import { libraryFile } from './support/library';
import { named, Table } from './support/table';

const PROJECTILE = [
  { type: 'dx', modifier: -4 },
  { type: 'skill', name: 'Innate Attack', specialization: 'Projectile' },
];
const BEAM = [{ type: 'skill', name: 'Innate Attack', specialization: 'Beam' }];
const FIST = [{ type: 'dx' }, { type: 'skill', name: 'Brawling' }];

async function imported(row, weapon) {
  const file = libraryFile({ Test: undefined }, { Test: { ...row, weapons: weapon && [weapon] } });
  return (await readFile(file)).spells[0].spell;
}
const missile = (damage, more = {}, row = {}) =>
  imported(
    { spell_class: 'Missile', casting_cost: '1-Magery', duration: 'Instant', ...row },
    { damage, accuracy: '1', range: '25/50', defaults: PROJECTILE, ...more },
  );

function tableWith(spell, choices = {}) {
  const table = new Table();
  table.edit({ fp: 40, hp: 20 });

  return { table, plan: withChoices(table.know(spell.name ?? 'Test', 12, spell), choices) };
}
const throwIt = (table) => table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
const keys = (table) => table.state(table.task).remaining.map(({ key }) => key);
const said = (table) => table.last.notes.join(' ');

test.each([
  ['25/50', { half: 25, max: 50 }],
  ['80', { half: null, max: 80 }],
  ['–/1,000 yds', { half: null, max: 1000 }],
  ['', { half: null, max: null }],
  ['x20/x25', null],
  ['10/point', null],
  ['me::weaponst*15', null],
])('a range of "%s" is %j', (text, ranges) => expect(readRanges(text)).toEqual(ranges));

test.each([
  [
    { base: '1d', type: 'burn ex/2 points' },
    { dice: 1, type: 'burning', explosive: true, per: 2 },
  ],
  [
    { base: '1d', type: '(pi ++)/point' },
    { type: 'huge piercing', per: 1 },
  ],
  [
    { base: '1d', type: 'pi−/energy', armor_divisor: 2 },
    { type: 'small piercing', armorDivisor: 2 },
  ],
  [
    { base: '1d(5)', type: 'pi+' },
    { type: 'large piercing', armorDivisor: 5, per: null },
  ],
  [
    { base: '1', type: 'point burn/point' },
    { dice: 0, adds: 1, type: 'burning', per: 1 },
  ],
  [
    { base_leveled: '1d-1', type: 'imp' },
    { dice: 1, adds: -1, per: 1 },
  ],
  [{ st: 'thr', base: '1', type: 'cr' }, null],
])('the damage %j is read', async (damage, read) =>
  expect(partsOfSpell(await missile(damage))).toMatchObject({ damage: read }),
);

test('GCA5 gives the same attack as GCS, and a multiple of ST stays one', async () => {
  const read = async (ranges) => {
    const mode = `<damage>~1d</damage><damtype>cr ex</damtype><armordivisor>2</armordivisor><acc>1</acc>${ranges}<skillused>ST:DX-4, SK:Innate Attack (Gaze)-2, SK:Innate Attack (Projectile)</skillused>`;
    const spell = `<trait><name>Test</name><level>12</level><ref><class>Missile</class></ref><attackmodes><attackmode>${mode}</attackmode></attackmodes></trait>`;
    const xml = `<gca5><character><name>A</name><traits><spells>${spell}</spells></traits></character></gca5>`;
    return (await readFile(Buffer.from(xml))).character.spells[0].spell;
  };
  const { effects, range } = await missile({ base: '1d', type: 'cr ex/point', armor_divisor: 2 });
  expect(await read('<rangehalfdam>25</rangehalfdam><rangemax>50</rangemax>')).toMatchObject({ effects, range });
  expect((await read('<rangemax>me::weaponst*15</rangemax>')).range).toBe('x15');
});

test('a missile takes a second to throw, halves at its first range, and is barred beyond its second', async () => {
  const { table, plan } = tableWith(await missile({ base: '1d', type: 'burn/point' }), { amount: 1 });
  table.act({ type: 'setMana', mana: 'low' });
  table.play(plan, 'success');
  throwIt(table);
  table.choose({ answers: { yards: 100 } });
  expect(table.state(table.task).objections).toHaveLength(1);
  table.choose({ answers: { yards: 40 } });
  // Gaze 12 − 2, and −8 for range. Low mana is the casting's alone.
  expect(table.targets(table.task)[0]).toBe(2);
  const thrownAt = table.campaign.clock;
  table.answer('success');
  table.answer(6);
  expect([said(table), table.campaign.clock - thrownAt]).toEqual([expect.stringContaining('takes 3 burning'), 1]);
});

test('a type typed as books abbreviate it injures as it should', () => {
  const { table, plan } = tableWith({ damage: newDamage({ type: 'imp' }) });
  table.play(plan, 'success');
  table.answer(5, { answers: { dr: 2 } });
  expect(said(table)).toContain('6 injury');
});

test('a missile that lasts starts its effect, with the upkeep of its grown size', async () => {
  const row = { casting_cost: '2-6', maintenance_cost: 'Half', duration: '1 min' };
  const { table, plan } = tableWith(await missile({ base: '1d', type: 'burn/point' }, {}, row), { amount: 2 });
  table.play(plan, 'success');
  table.play(table.plan('grow', '', { points: 4 }), 'tap');
  throwIt(table);
  table.answer('success');
  table.answer(20);
  expect(table.caster.effects).toMatchObject([{ seconds: 60, maintenance: 3 }]);
});

test('a libram’s missile grows from the stone of its ritual, and from no other', async () => {
  const table = new Table();
  const stones = ['a', 'b'].map((id) => ({ id, name: id, capacity: 5, charge: 5, recharges: true }));
  table.edit({}, stones);
  table.editLibram({ spell: await missile({ base: '1d', type: 'burn/point' }) });
  table.play(table.ritual({ amount: 2, stoneId: 'a', fromStone: 2 }), 'success');
  table.play(table.plan('grow', '', { points: 2, stoneId: 'b', fromStone: 2 }), 'tap');
  expect(table.caster.stones.map(({ charge }) => charge)).toEqual([1, 5]);
});

const jet = (type = 'burn/point') =>
  imported(
    { casting_cost: '1-3', maintenance_cost: 'Same', duration: '1 sec' },
    { damage: { base: '1d', type }, defaults: BEAM },
  );
const offered = (table) => table.plan('release', table.caster.effects[0].id);
const keepUp = (table) => table.act({ type: 'maintain', effectId: table.caster.effects[0].id });

test('a jet attacks as it is cast, and a miss does not end it', async () => {
  const { table, plan } = tableWith(await jet());
  table.play(plan, 'success');
  expect(keys(table)).toEqual(['aim', 'damage']);
  table.answer('failure');
  expect(said(table)).not.toContain('wasted');
  keepUp(table);
  table.play(offered(table), 'success', 4);
  expect(said(table)).toContain('takes 4 burning');
});

test.each([
  [1, 1, false],
  [1, 10, true],
  [3, 3, false],
  [3, 4, true],
])('a jet of %i energy at %i yards is out of reach: %s', async (amount, yards, isTooFar) => {
  const { table, plan } = tableWith(await jet(), { amount, answers: { yards } });
  expect(table.attempt({ type: 'begin', taskId: 'jet', plan, seconds: 0 }).refused).toEqual(
    isTooFar ? { is: 'out-of-range', yards: amount } : undefined,
  );
});

test('a jet attacks once in each second that is paid for, however that second is reached', async () => {
  const { table, plan } = tableWith(await jet(), { amount: 2 });
  const now = () => [table.campaign.clock, table.caster.fp];
  table.play(plan, 'success', 'success', 7);
  expect(now()).toEqual([1, 38]);
  expect(() => table.play(offered(table), 'success')).toThrow('must be kept up for the next');
  keepUp(table);
  table.play(offered(table), 'failure');
  expect(now()).toEqual([2, 36]);
  table.act({ type: 'skip', seconds: 1 });
  keepUp(table);
  table.play(offered(table), 'success', 7);
  expect(now()).toEqual([3, 34]);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep: 'keep' });
  table.play(offered(table), 'success', 7);
  expect(now()).toEqual([4, 32]);
  table.undo();
  table.correct('failure');
  expect(now()).toEqual([4, 32]);
});

test('a jet does what its entry says besides the damage', async () => {
  const { table, plan } = tableWith(await jet('kb/point - Blinds'));
  table.play(plan, 'success', 'success', 4);
  expect(said(table)).toMatch(/takes 4 knockback\. .*Blinds/);
});

test('a touch that burns each second offers its damage again in the next, on the same subject', async () => {
  const row = { spell_class: 'Melee', maintenance_cost: '2', duration: '1 sec' };
  const spell = await imported(row, {
    damage: { st: 'thr', base: '-1', type: 'cr +1d-1 burn/second' },
    defaults: FIST,
  });
  const { table, plan } = tableWith(spell, { subjects: [named('Ogre')] });
  table.play(plan, 'success', 'tap', 6);
  expect(() => table.play(offered(table), 4)).toThrow('must be kept up for the next');
  keepUp(table);
  table.play(offered(table), 4);
  expect([said(table), table.campaign.clock]).toEqual([expect.stringContaining('Ogre takes 3 burning'), 2]);
});

test('a granted weapon hurts no one when cast, and offers its damage', async () => {
  const spell = await imported({ duration: '1 min' }, { damage: { base: '1d', type: 'burn' }, defaults: FIST });
  const { table, plan } = tableWith(spell, { subjects: [named('Ally')] });
  table.play(plan, 'success');
  expect([table.task, table.caster.effects[0].subjects[0].name]).toEqual([undefined, 'Ally']);
  table.play(table.plan('release', table.caster.effects[0].id), 5);
  expect(said(table)).toContain('The subject takes 5 burning');
});

test.each([
  ['point burn/point', 3],
  ['point burn/second', 1],
])('a cloud of "1 %s" at a base cost of 3 offers %i damage', async (type, dealt) => {
  const row = { spell_class: 'Area', casting_cost: '1-5', duration: '10 sec' };
  const { table, plan } = tableWith(await imported(row, { damage: { base: '1', type } }), { amount: 3, radius: 2 });
  table.play(plan, 'success');
  table.play(table.plan('release', table.caster.effects[0].id), 'tap');
  expect(said(table)).toContain(`takes ${dealt} burning`);
});

test('"Until awakened" outlasts a month, and "2d days" is rolled', () => {
  const { table, plan } = tableWith({ duration: 'Until awakened' });
  table.play(plan, 'success');
  expect(campaignAt(table.campaign, 30 * DAY).casters.sample.effects).toHaveLength(1);
  table.play(table.know('Pall', 12, { duration: '2d days' }), 'success', 7);
  expect(table.caster.effects[1].endsAt - table.campaign.clock).toBe(7 * DAY);
});

test.each([
  ['1/SM (min 2)', [2, 3, 4]],
  ['2 per yard, minimum 5', [6, 8, 10]],
  ['1/min', [1, 2, 3]],
  ['Varies (min 3)', [3, 4, 5]],
])('a cost of "%s" offers %j', (cost, amounts) =>
  expect(amountsOf({ ...blankBookSpell(), cost }, 2, DEFAULT_SETTINGS, 3)).toEqual(amounts),
);

describe('casting on someone', () => {
  const OGRE = { subjects: [named('Ogre')], size: 2, magicResistance: 3, unseen: true };
  const bonusIn = (table, plan) => findEffect(table.state(plan).next.attempt.target.effects, 'resist').bonus;

  test('size multiplies cost and upkeep, the rest come off the roll, and none is remembered', () => {
    const { table, plan } = tableWith({ maintenance: 'Half', duration: '1 min', resistedBy: 'HT' }, OGRE);
    expect([table.state(plan).cost, table.targets(plan), bonusIn(table, plan)]).toEqual([12, [4], 3]);
    table.play(plan, 'success', 'success');
    expect(table.caster.effects[0].maintenance).toBe(6);
    expect(table.plan('memory', plan.targetId).choices).toMatchObject({ size: 0, magicResistance: 0, unseen: false });
  });

  test('Magic Resistance only resists an Area spell, twice over, and none of it counts against a missile or oneself', () => {
    const area = tableWith({ classes: ['Area'], resistedBy: 'HT' }, OGRE);
    expect([area.table.targets(area.plan), bonusIn(area.table, area.plan)]).toEqual([[12], 6]);
    for (const { table, plan } of [
      tableWith({ classes: ['Missile'] }, OGRE),
      tableWith({}, { ...OGRE, subjects: [{ casterId: 'sample', name: '' }] }),
    ])
      expect([table.state(plan).cost, table.targets(plan)]).toEqual([4, [12]]);
  });

  test('an Information spell’s secret roll is the GM’s, and takes no dice from the player', () => {
    const { table, plan } = tableWith({ classes: ['Information'] }, { secretRoll: true, distance: 3 * MILE });
    expect(() => table.play(plan, 9)).toThrow('The GM makes this roll');
    table.play(plan, 'success');
    expect(table.last.rolls).toMatchObject([{ outcome: 'success', total: null, target: { value: 9 } }]);
  });
});

describe('saying what a spell does', () => {
  const HEALS = { effects: [newEffect('heal', { perLevel: 2 })], per: 1 };
  const SALVE = { name: 'Salve', cost: '1-3' };
  const saying = (own, name = 'Salve') => ({ type: 'setCustomEffect', spell: { name }, own });
  const say = (table, ...what) => table.act(saying(...what));
  const sayAfterwards = (table, own) => table.amend({ back: Infinity, first: saying(own) });
  const ownOf = (table, { spell }) => partsOfSpell(asPlayed(table.campaign, spell)).own;
  const hurtTo = (table, hp) => table.act({ type: 'adjustPool', pool: 'hp', by: hp - table.caster.hp });

  test('applies to the cast just made, grows with the amount, and is undone', () => {
    const { table, plan } = tableWith(SALVE, { amount: 3 });
    hurtTo(table, 8);
    table.play(plan, 'success');
    sayAfterwards(table, HEALS);
    expect([table.caster.hp, table.caster.fp]).toEqual([14, 37]);
    table.play(withChoices(plan, { amount: 1 }), 'success');
    expect(table.caster.hp).toBe(16);
    for (let step = 0; step < 3; step++) table.undo();
    expect([table.caster.hp, table.campaign.customEffects]).toEqual([8, {}]);
  });

  test('says what a caster really regains, which for the whole and the dead is nothing', () => {
    const { table, plan } = tableWith(SALVE, { amount: 3 });
    say(table, HEALS);
    hurtTo(table, 18);
    table.play(plan, 'success');
    expect(said(table)).toContain('regains 2 HP');
    table.play(plan, 'success');
    expect(said(table)).toContain('regains no HP');
    table.act({ type: 'addSample', casterId: 'fallen' });
    table.act({ type: 'hurt', casterId: 'fallen', hp: 60 });
    table.switchTo('sample');
    table.play(withChoices(plan, { subjects: [{ casterId: 'fallen', name: 'Fallen' }] }), 'success');
    expect([said(table), table.campaign.casters.fallen.hp]).toEqual([expect.stringContaining('regains no HP'), -50]);
  });

  test('a running spell takes on what is said of it, and is not doubled', () => {
    const { table, plan } = tableWith({ ...SALVE, duration: '1 min' }, { amount: 2 });
    table.play(plan, 'success');
    sayAfterwards(table, { effects: [newEffect('bonus', { to: 'casting', perLevel: 2 })], per: 1 });
    // Skill 12, +4, and −1 for the spell that is on.
    expect([table.caster.effects.length, table.targets(plan)]).toEqual([1, [15]]);
  });

  test('stays with the name when no copy is left, and leaves a spell with its own id alone', () => {
    const { table } = tableWith(SALVE);
    say(table, HEALS);
    table.act({ type: 'forget', id: 'Salve' });
    table.editLibram({ spell: { name: ' SALVE' } });
    expect(ownOf(table, table.libram)).toMatchObject(HEALS);
    table.know('Salve', 12, { id: 'grimoire/salve' });
    expect(ownOf(table, table.caster.sheet.spells[0]).effects).toEqual([]);
  });

  test('outlasts a newer sheet, and travels with its caster’s code', async () => {
    const { table } = tableWith(await imported({ casting_cost: '1-3' }));
    say(table, HEALS, 'Test');
    const { sheet, stones } = table.caster;
    const newer = { ...sheet, spells: [{ ...sheet.spells[0], spell: await imported({ casting_cost: '1-4' }) }] };
    table.edit(merged({ sheet, stones }, { sheet: newer, stones }).sheet);
    const other = new Table();
    other.act({ type: 'receive', parcel: decode(encode(outgoing(table.campaign)(casterParcel(table.scene)).parcel)) });
    expect(other.caster.sheet.spells[0].spell).toMatchObject({ cost: '1-4' });
    expect(ownOf(other, other.caster.sheet.spells[0])).toMatchObject(HEALS);
  });

  test('travels in the code of a pack, to the spell that the taker knows', () => {
    const [gm, { table: player, plan }] = [new Table(), tableWith(SALVE, { amount: 2 })];
    gm.editLibram({ spell: SALVE });
    say(gm, HEALS);
    const items = [{ kind: 'libram', libram: { ...libramOf(gm.libram), id: 'loot' } }];
    const { parcel } = outgoing(gm.campaign)({ kind: 'pack', name: 'The pack', items });
    player.act({ type: 'receive', parcel: decode(encode(parcel)) });
    hurtTo(player, 8);
    player.play(plan, 'success');
    expect(player.caster.hp).toBe(12);
  });

  test('travels with a libram, and a later word stands over an earlier one', () => {
    const [giver, taker] = [new Table(), tableWith(SALVE).table];
    giver.editLibram({ spell: SALVE });
    say(giver, HEALS);
    const hand = (id) => {
      const { parcel } = outgoing(giver.campaign)({ kind: 'libram', libram: { ...libramOf(giver.libram), id } });
      taker.act({ type: 'receive', parcel });
    };
    hand('first');
    expect(ownOf(taker, taker.caster.sheet.spells[0])).toMatchObject(HEALS);
    say(taker, { effects: [], per: null });
    hand('second');
    expect(Object.values(taker.campaign.librams).filter((book) => ownOf(taker, book).effects.length)).toEqual([]);
  });
});

test('a known spell gains its ranges from a newer sheet, and keeps what the player has set', async () => {
  const spell = await missile({ base: '1d', type: 'burn/point' });
  const { sheet } = tableWith({ ...spell, attack: newAttack({ accuracy: 2 }) }).table.caster;
  const newer = { ...sheet, spells: [{ ...sheet.spells[0], spell }] };
  const [known] = merged({ sheet, stones: [] }, { sheet: newer, stones: [] }).sheet.spells;
  expect(partsOfSpell(known.spell).attack).toMatchObject({ range: '25/50', accuracy: 2 });
});

test('a stored spell gains its ranges from a library, and keeps its last answers', async () => {
  const spell = await missile({ base: '1d', type: 'burn/point' });
  const { table, plan } = tableWith({ ...spell, attack: newAttack({}) }, { amount: 3 });
  table.play(plan, 'failure');
  table.act({ type: 'completeWeapons', library: [spell] });
  expect(partsOfSpell(table.caster.sheet.spells[0].spell).attack).toMatchObject({ range: '25/50', accuracy: 1 });
  expect(table.plan('memory', plan.targetId).choices.amount).toBe(3);
});

test('format 2’s explosions and piercing sizes are converted, and answers survive', () => {
  const blank = { name: 'Dart', classes: ['Missile'] };
  const old = (type) => ({ ...blank, damage: { dice: 1, adds: 0, type, per: 2, specialty: 'projectile' } });
  const spell = bookSpells3.bookSpell(old('burning (explosive)'));
  expect(spell).toMatchObject({ damage: { type: 'burning', explosive: true }, attack: { specialty: 'projectile' } });
  expect(bookSpells3.bookSpell(old('piercing ++')).damage.type).toBe('huge piercing');
  const mechanics = { ...old('burning (explosive)'), notes: undefined, reference: undefined, imported: undefined };
  const around = { librams: [{ id: 'book', spell: old('burning (explosive)') }], casters: [] };
  const answer = bookSpells3.remembered({ about: 'book', fingerprint: fingerprint(mechanics) }, around);
  expect(answer.fingerprint).toBe(fingerprint({ ...spell, attack: undefined }));
});

test('an upgrade names the imported spells that lack their ranges', () => {
  const held = (name, imported, damage) => ({ spell: { name, imported, damage } });
  const casters = [{ sheet: { spells: [held('Dart', 7, {}), held('Salve', 7, null)] } }];
  const notes = (librams) => bookSpells3.notes({ librams, casters });
  expect(notes([held('Bolt', 7, {}), held('Typed', null, {})])).toEqual([expect.stringMatching(/: Bolt, Dart\.$/)]);
});
