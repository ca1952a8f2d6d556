import { describe, expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { HASTE, TURN_SPIRIT } from '../src/content/symbols/article-spells';
import { backupText, readBackup, restoredGame, savedCampaign } from '../src/exchange/backup/backup';
import { effects4 } from '../src/migrations/4/effects';
import { effectName } from '../src/play/model/campaign';
import { SOMEONE } from '../src/play/model/subject';
import { withChoices } from '../src/play/tasks/remembered';
import { withEffects } from '../src/rules/books/effects';
import { newEffect } from '../src/rules/effects/table';
import { newForm } from '../src/rules/symbols/forms/table';
import { playOut } from './support/played';
import { named, Table } from './support/table';

// One list of subjects, and the attacks of section 8 of the rules.

const BO = { casterId: 'bo', name: 'Bo' };
const CY = { casterId: 'cy', name: 'Cy' };
const said = (table) => table.last.notes.join(' ');
const hpOf = (table) => ['bo', 'cy'].map((id) => table.campaign.casters[id].hp);

function party() {
  const table = new Table();
  for (const { casterId, name } of [BO, CY]) {
    table.act({ type: 'addSample', casterId });
    table.edit({ name });
  }
  table.switchTo('sample');
  return table;
}

function activated(table, form, subjects, answers = {}) {
  table.act({
    type: 'addParchment',
    spell: { ...HASTE, id: 'made', name: 'Made', level: 1, form },
    maker: null,
    ready: true,
  });
  table.play(withChoices(table.activate(table.caster.symbols.ready.at(-1), subjects), { answers }), 10);
  return table;
}

function triggered(table, spell, subjects) {
  const placing = { place: '', exempt: '', destination: 'the moat', permanent: false };
  table.act({ type: 'addRune', spell: { ...spell, level: 1 }, placing, total: 8 });
  table.play(withChoices(table.trigger(table.caster.symbols.runes.at(-1)), { subjects }), 'tap');
  return table;
}

const freeForm = (...effects) => ({ form: 'other', typed: { first: 9, perLevel: null }, traits: [], effects });

describe('a blast can still catch others', () => {
  const blast = () => {
    const table = activated(party(), freeForm(newEffect('damage', { dice: 2, radius: 4 })), [BO]);
    table.answer(7);
    return table;
  };
  // The free form is on an area once it has a radius.
  test('after its roll is changed', () => {
    const table = blast();
    table.correct(4);
    table.catchToo([CY]);
    expect(hpOf(table)).toEqual([6, 6]);
  });

  test('after a backup is restored', async () => {
    const table = blast();
    const backup = {
      madeAt: 0,
      campaigns: [savedCampaign(table.game, [], table.now)],
      libraries: [],
      drafts: [],
      setAside: [],
    };
    const { campaigns } = await readBackup(new TextEncoder().encode(backupText(backup)));
    table.game = restoredGame(campaigns[0], 'restored', 0).game;
    table.catchToo([CY]);
    expect(hpOf(table)).toEqual([3, 3]);
  });

  test('after its first victim’s HT roll, and not once time has passed', () => {
    const table = blast();
    table.switchTo('bo');
    table.play(table.plan('wound', 'major'), 'success');
    table.switchTo('sample');
    table.catchToo([CY], { 'dr/1': 2 });
    expect(hpOf(table)).toEqual([3, 5]);
    table.act({ type: 'turn' });
    expect(table.landed).toBeUndefined();
  });
});

test('a snare rune holds those whom it is told, and each breaks free alone', () => {
  const table = triggered(party(), { ...TURN_SPIRIT, name: 'Snare', form: newForm('snare') }, [BO, named('the ogre')]);
  expect(said(table)).toMatch(/Bo is held.*The ogre is held/);
  const [{ id }] = table.caster.effects;
  table.play(table.plan('release', id, { subjects: [named('the ogre')] }), 18, 3);
  expect(table.caster.effects.map(({ subjects }) => subjects)).toEqual([[BO]]);
});

test('a Teleportation Rune on two gives each outcome under its own name', () => {
  const table = party();
  triggered(table, table.campaign.spells['teleportation-rune'], [BO, CY]);
  table.answer('success');
  table.answer('success');
  expect(table.last.headline).toBe('Bo is sent to the moat.');
  table.answer('failure');
  expect(said(table)).toBe('Cy is not affected.');
});

test('two running spells on unnamed subjects never look alike', () => {
  const table = party();
  for (let cast = 0; cast < 2; cast++) activated(table, HASTE.form, [SOMEONE]).answer(8);
  expect(table.caster.effects.map((effect) => effectName(table.campaign, effect))).toEqual([
    'Made on Subject 1',
    'Made on Subject 2',
  ]);
});

test('a harmful spell never opens on a friend, and a helpful one opens on last time’s subject', () => {
  const opensOn = (form) => {
    const table = activated(party(), form, [BO]);
    playOut(table);
    table.act({ type: 'addParchment', spell: { ...HASTE, id: 'made', level: 1, form }, maker: null, ready: true });
    return table.plan('activate', table.caster.symbols.ready.at(-1).id).choices.subjects;
  };
  expect([opensOn(newForm('bolt')), opensOn(HASTE.form)]).toEqual([[SOMEONE], [BO]]);
});

test.each([
  ['imp', { hp: 2, fp: 11 }],
  ['fat', { hp: 10, fp: 7 }],
])('4 points of a symbol spell’s "%s", stored by format 3, leave %j', (type, left) => {
  const old = {
    kind: 'damage',
    dice: 1,
    adds: 0,
    perLevel: true,
    type,
    radius: 0,
    halfBeyond: null,
    armorDivisor: 1,
    explosive: false,
  };
  const table = activated(party(), freeForm(effects4.effect(old)), [BO]);
  table.answer(4);
  expect(table.campaign.casters.bo).toMatchObject(left);
});

test.each([
  ['Until the next roll of thunder', null],
  ['Until a recovery roll is made', 'Roll HT'],
  ['Until Will roll', 'Roll Will'],
])('a duration of "%s" offers %s', (duration, label) => {
  const table = new Table();
  table.play(table.know('Pall', 12, { duration }), 'success');
  expect(table.caster.effects[0].offer?.label ?? null).toBe(label);
});

test.each([
  [4, undefined],
  [9, 'Defended'],
])('a hit on %i leaves its subject the defence: %s', (total, defence) => {
  const table = activated(party(), newForm('bolt'), [named('the ogre')]);
  table.answer(total);
  expect(table.state(table.task).remaining[0].orElse).toBe(defence);
});

test.each([
  [1, 7, -7],
  [2, 7, -3],
  [3, 1760, -2],
])('Malediction %i at %i yards is %i, and ignores DR', (level, yards, penalty) => {
  const modifiers = [{ name: `Malediction ${level}`, percent: 50 + 50 * level }];
  const table = party();
  table.act({
    type: 'addParchment',
    spell: { ...HASTE, id: 'curse', level: 1, form: newForm('bolt'), modifiers },
    maker: null,
    ready: true,
  });
  table.play(withChoices(table.activate(table.caster.symbols.ready.at(-1), [BO]), { answers: { yards, dr: 9 } }), 10);
  expect(table.targets(table.task)[0]).toBe(13 + penalty);
  table.answer('success');
  table.answer(3);
  expect(table.campaign.casters.bo.hp).toBe(7);
});

test('building a book spell’s list again changes nothing', () => {
  for (const { spell } of GRIMOIRE.spells) expect(withEffects(spell)).toEqual(spell);
});
