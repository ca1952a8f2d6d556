import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HASTE, TURN_SPIRIT } from '../src/content/symbols/article-spells';
import { stillOffered } from '../src/content/symbols/repertoire/originals';
import { acceptReviews, modifiersBeyond, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { byId } from '../src/play/model/campaign';
import { knownTrigger } from '../src/rules/symbols/improvisation';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { blankSymbolSpell } from '../src/rules/symbols/spell';
import { Table } from './support/table';

test('an edit says what it does to each caster who knows the spell, and a change of words says nothing', () => {
  const table = new Table();
  const { haste } = table.campaign.spells;
  table.act({ type: 'saveSpells', spells: [{ ...haste, name: 'Hurry', notes: 'Mine.' }] });
  expect(table.last.notes).toEqual([]);
  // The sample caster has Move 14, Body 13 and Spirit 12.
  const spirit = table.campaign.lexicons[haste.lexicon.id].symbols.find(({ name }) => name === 'Spirit');
  table.act({ type: 'saveSpells', spells: [{ ...haste, symbols: [haste.symbols[0], spirit] }] });
  expect(table.last.notes).toEqual(['Sample caster knows Haste: its lowest symbol is 12 in place of 13.']);

  // A known spell costs a fifth of its full cost.
  const costing = (first) => ({
    ...haste,
    form: { form: 'other', typed: { first, perLevel: null }, traits: [], effects: [] },
  });
  table.act({ type: 'saveSpells', spells: [costing(10)] });
  table.act({ type: 'saveSpells', spells: [costing(30)] });
  expect(table.last.notes).toEqual(['Sample caster knows Haste: it costs 6 points in place of 2.']);
});

test('a renamed spell of the repertoire leaves the original on offer, however often', () => {
  const original = { ...blankSymbolSpell(), id: 'dart', name: 'Cinder Dart', origin: 'inkcast' };
  const listed = { dart: { ...original, origin: 'own', notes: 'Only the notes are new.' } };
  expect(stillOffered(original, listed)).toBe(original);
  for (const name of ['Spark', 'Ember']) {
    const { id } = stillOffered(original, listed);
    listed[id] = { ...original, id, name, origin: 'own' };
    const again = stillOffered(original, listed);
    expect([again.name, listed[again.id]]).toEqual(['Cinder Dart', undefined]);
  }
});

test('pasting a spell again keeps the player’s notes, and offers to replace only what loses no modifier', () => {
  const [pasted] = readPastedSpells(readFileSync(new URL('./fixtures/write-ups.txt', import.meta.url), 'utf8'));
  const accept = (review, listed) => acceptReviews([review], byId(SHIPPED_LEXICONS), () => 'first', listed).spells[0];
  const first = accept(reviewOf(pasted, SHIPPED_LEXICONS), {});
  const again = (old) => reviewOf(pasted, SHIPPED_LEXICONS, [old]);
  expect(accept(again(first), { first })).toEqual(first);

  const noted = { ...first, notes: `${first.notes}\nThe GM says it itches.` };
  expect(accept(again(noted), { first: noted })).toEqual(noted);

  const limited = { ...first, accessibility: { name: 'Only at night', percent: -20 } };
  expect([again(limited).replacesId, modifiersBeyond(limited, again(limited))]).toEqual(['', ['Only at night']]);
});

test('an edited trigger holds for whoever knows the rune, whichever they learned it with', () => {
  const table = new Table();
  table.edit({ symbolSpells: [{ id: TURN_SPIRIT.id, level: 1, trigger: 'the moon rises' }] });
  table.act({ type: 'saveSpells', spells: [{ ...TURN_SPIRIT, trigger: 'a bell rings' }] });
  expect(knownTrigger(table.caster.sheet, table.campaign.spells[TURN_SPIRIT.id])).toBe('a bell rings');
  expect(table.last.notes).toContain('Sample caster now knows Turn Spirit to go off when a bell rings.');
});

test('deleting a known spell says what becomes of its points, and of the original', () => {
  const table = new Table();
  table.act({ type: 'deleteSpell', id: HASTE.id });
  expect(table.last.notes).toEqual([
    'Sample caster no longer knows it, and its 7 points are not refunded.',
    'The original can still be found in Spells, and learned again.',
  ]);
});
