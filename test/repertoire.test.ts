import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { RECORD_SCHEMAS } from '../src/exchange/schemas/records';
import { outcomeOf, succeeded } from '../src/rules/dice';
import { findEffect } from '../src/rules/effects/table';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { SHIPPED_SPELLS } from '../src/rules/symbols/article-spells';
import { learningObjections, pointsInSymbolMagic } from '../src/rules/symbols/budget';
import { FORM_NAMES } from '../src/rules/symbols/forms/table';
import { COMMON_NOUNS, COMMON_VERBS, COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { REPERTOIRE } from '../src/rules/symbols/repertoire/all';
import { ARCHETYPES, mageOf } from '../src/rules/symbols/repertoire/archetypes';
import { repertoireIn } from '../src/rules/symbols/repertoire/entry';
import { slotsOf, symbolNames } from '../src/rules/symbols/skills';
import { designOf, fullCost, kindObjections } from '../src/rules/symbols/spell';
import { fold } from '../src/rules/words';
import { NO_SHARED, shared } from './support/shared';
import { names, Table } from './support/table';

const SPELLS = repertoireIn(COMMON_WORDS, REPERTOIRE);
const namesWhere = (holds) => SPELLS.filter(holds).map(({ name }) => name);
const repeatsOf = (keyOf) => {
  const keys = SPELLS.map(keyOf);
  return namesWhere((_, index) => keys.indexOf(keys[index]) !== index);
};

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));
const chanceAt = (target) => THROWS.filter((total) => succeeded(outcomeOf(target, total))).length / THROWS.length;

describe('the repertoire', () => {
  test('has one or two spells for each of the 140 pairs', () => {
    const pairs = COMMON_VERBS.flatMap((verb) => COMMON_NOUNS.map((noun) => `${verb} ${noun}`));
    const held = (pair) => namesWhere((spell) => symbolNames(spell) === pair).length;
    expect(pairs).toHaveLength(140);
    expect(pairs.filter((pair) => held(pair) < 1 || held(pair) > 2)).toEqual([]);
    expect(SPELLS.filter((spell) => symbolNames(spell) === 'Create Fire').map(({ form }) => form.form)).toEqual([
      'bolt',
      'wall',
    ]);
  });

  test('every spell passes its schema unchanged', () => {
    for (const spell of SPELLS) expect(v.parse(RECORD_SCHEMAS.spells, spell)).toEqual(spell);
  });

  test('no two share an id, a name, a sentence or a design', () => {
    expect(repeatsOf(({ id }) => id)).toEqual([]);
    expect(repeatsOf(({ name }) => fold(name))).toEqual([]);
    expect(repeatsOf(({ notes }) => notes)).toEqual([]);
    expect(repeatsOf(({ kind, form, accessibility }) => JSON.stringify([kind, form, accessibility?.name]))).toEqual([]);
  });

  test('each has a short name and one short sentence, with no figures or straight quotes', () => {
    expect(namesWhere(({ name }) => !name || name.length > 24)).toEqual([]);
    expect(namesWhere(({ notes }) => notes.length > 130 || !/^[A-Z][^.!?\d]+\.$/.test(notes))).toEqual([]);
    expect(namesWhere((spell) => /'|\\"/.test(JSON.stringify(spell)))).toEqual([]);
  });

  test('no name is one of the article’s', () => {
    expect(namesWhere(({ name }) => SHIPPED_SPELLS.some((spell) => fold(spell.name) === fold(name)))).toEqual([]);
  });

  test('no name is in the published spell library', ({ skip }) => {
    if (NO_SHARED) skip(NO_SHARED);
    const { rows } = JSON.parse(readFileSync(shared('samples', 'magic-spells-v5.spl'), 'utf8'));
    const published = new Set(rows.map(({ name }) => fold(name.replace(/ \(.*/, ''))));
    expect(published.size).toBeGreaterThan(500);
    expect(namesWhere(({ name }) => published.has(fold(name)))).toEqual([]);
  });

  test('uses every form, and few Knacks', () => {
    expect(new Set(SPELLS.map(({ form }) => form.form))).toEqual(new Set(FORM_NAMES));
    expect(namesWhere(({ form }) => form.form === 'knack').length).toBeLessThanOrEqual(10);
  });

  test('at level 1, half cost 35 or less and ten cost 6 or less', () => {
    expect(namesWhere((spell) => fullCost(spell, 1) <= 35).length).toBeGreaterThanOrEqual(SPELLS.length / 2);
    expect(namesWhere((spell) => fullCost(spell, 1) <= 6).length).toBeGreaterThanOrEqual(10);
  });

  test('a fifth are runes, of forms that can be, with triggers that follow “When”', () => {
    const runes = SPELLS.filter(({ kind }) => kind === 'rune');
    expect(runes.length).toBeGreaterThanOrEqual(SPELLS.length / 5);
    expect(runes.flatMap(kindObjections)).toEqual([]);
    for (const { trigger } of runes) expect(trigger).toMatch(/^(?!when )[a-z][^.]+$/);
  });

  test('an Accessibility begins with “only”, and is worth −10% to −50% in tens', () => {
    for (const [what, percent] of REPERTOIRE.flatMap(({ only }) => (only ? [only] : []))) {
      expect(what).toMatch(/^only [^.]+$/);
      expect([-10, -20, -30, -40, -50]).toContain(percent);
    }
  });
});

test('there are three archetypes', () => {
  expect(new Set(ARCHETYPES.map(({ name }) => name)).size).toBe(3);
});

describe.each(ARCHETYPES)('$name', (archetype) => {
  const { sheet, spells } = mageOf(archetype, COMMON_WORDS);
  const known = spells.map((spell, index) => ({ ...spell, level: sheet.symbolSpells[index].level }));

  test('costs about 100 points, and has two slots', () => {
    const spellById = (id) => spells.find((spell) => spell.id === id);
    const { value } = pointsInSymbolMagic({ sheet, spellById, permanentRunes: 0 });
    expect(value).toBeGreaterThanOrEqual(95);
    expect(value).toBeLessThanOrEqual(105);
    expect(slotsOf(sheet)).toBeGreaterThanOrEqual(2);
  });

  test('knows eight spells or more, of both kinds, within its Empowerment and symbols', () => {
    expect(known).toHaveLength(Object.keys(archetype.spells).length);
    expect(known.length).toBeGreaterThanOrEqual(8);
    expect(new Set(known.map(({ kind }) => kind))).toEqual(new Set(['parchment', 'rune']));
    expect(known.flatMap((spell) => learningObjections(sheet, spell, spell.level, DEFAULT_SETTINGS))).toEqual([]);
  });

  test('has the specialties that its spells aim with', () => {
    const aims = known.flatMap((spell) => findEffect(designOf(spell).effects, 'aim')?.skill ?? []);
    expect(aims.filter((skill) => sheet.skills[skill] === null)).toEqual([]);
  });

  test.each(known)('draws $name at once, and it comes out 65% of the time or more', ({ id, name, kind, level }) => {
    const table = new Table();
    table.act({ type: 'saveCaster', casterId: 'mage', sheet, stones: [], spells });
    table.switchTo('mage');
    const plan = table.draw(id, { level });
    const targets = table.targets(plan);
    expect(table.state(plan).objections).toEqual([]);
    expect(targets.reduce((chance, target) => chance * chanceAt(target), 1)).toBeGreaterThanOrEqual(0.65);
    table.play(plan, ...targets.map(() => 10));
    expect(names(kind === 'rune' ? table.caster.runes : table.caster.ready)).toEqual([name]);
  });
});
