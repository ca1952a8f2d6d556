import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { ARCHETYPES, mageOf } from '../src/content/symbols/ready-mages';
import { REPERTOIRE } from '../src/content/symbols/repertoire/all';
import { repertoireIn } from '../src/content/symbols/repertoire/entry';
import { symbolWords, themesOf } from '../src/content/symbols/search-words';
import { THEME_NAMES } from '../src/content/symbols/themes';
import { acceptReviews, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { RECORD_SCHEMAS } from '../src/exchange/schemas/records';
import { outcomeOf, succeeded } from '../src/rules/dice';
import { findEffect } from '../src/rules/effects/table';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { learningObjections, pointsInSymbolMagic } from '../src/rules/symbols/budget';
import { PENALTIES } from '../src/rules/symbols/forms/afflictions';
import { FORM_NAMES, newForm } from '../src/rules/symbols/forms/table';
import { COMMON_NOUNS, COMMON_VERBS, COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { slotsOf, symbolNames } from '../src/rules/symbols/skills';
import { blankSymbolSpell, describeSpell, designOf, fullCost, kindObjections } from '../src/rules/symbols/spell';
import { broadTrigger, TRIGGER_NAMES } from '../src/rules/symbols/triggers';
import { fold } from '../src/rules/words';
import { searchSpells } from '../src/ui/spells/search';
import { playOut } from './support/played';
import { NO_SHARED, shared } from './support/shared';
import { ALLOWED, names, Table } from './support/table';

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

  test('a fifth are runes, of forms that can be, each with a broad trigger', () => {
    const runes = SPELLS.filter(({ kind }) => kind === 'rune');
    expect(runes.length).toBeGreaterThanOrEqual(SPELLS.length / 5);
    expect(runes.flatMap(kindObjections)).toEqual([]);
    expect(new Set(runes.map(({ trigger }) => broadTrigger(trigger)))).toEqual(new Set(TRIGGER_NAMES));
  });

  test('each has two or three themes, and each theme has eight spells or more', () => {
    expect(namesWhere((spell) => ![2, 3].includes(new Set(themesOf(spell)).size))).toEqual([]);
    expect(THEME_NAMES.filter((theme) => namesWhere((spell) => themesOf(spell).includes(theme)).length < 8)).toEqual(
      [],
    );
  });

  const searchOf = (spells) => {
    const listed = spells.map((spell) => ({ spell, name: spell.name, words: () => symbolWords(spell) }));
    return (words) => searchSpells(listed, words).map(({ spell }) => spell);
  };
  const search = searchOf(SPELLS);
  test.each([
    ['heal', /Heals|heals|cures/],
    ['heals', /Heals|heals|cures/],
    ['HEALING ', /Heals|heals|cures/],
    ['flight', /Flight/],
    ['flying', /Flight/],
    ['invisibility', /Invisibility/],
    ['invisible', /Invisibility/],
    ['stuns', /Stunned/],
  ])('the first hit for “%s” does that', (words, does) =>
    expect(describeSpell({ ...search(words)[0], level: 1 })).toMatch(does),
  );

  test.each([
    'zombie',
    'summon',
    'fear',
    'trap',
    'Necromancer',
    'trap-layer',
    'healer',
    'illusionist',
    'druid',
    'thief',
    'undead  rune',
  ])('a search for %s finds enough for a mage', (words) => {
    expect(search(words).length).toBeGreaterThanOrEqual(words.includes('rune') ? 4 : 8);
  });

  test('a search puts a spell’s own words before its themes, and finds a player’s spell by its form', () => {
    expect(search('zombie')[0].notes).toContain('zombie');
    const own = { ...SHIPPED_SPELLS[0], id: 'mine', kind: 'rune', form: newForm('snare') };
    expect(searchOf([own])('traps')).toEqual([own]);
  });

  test('none is too weak for its sentence at level 1', () => {
    const least = ({ form, condition }) =>
      ({ snare: 10, veil: 5, lift: 2, hex: condition in PENALTIES ? 4 : 0 })[form] ?? 0;
    expect(namesWhere(({ form }) => form.amount < least(form))).toEqual([]);
  });

  test.each([
    ['Pilgrim’s Crust', 1, 'Makes 10 lb of bread.'],
    ['Pilgrim’s Crust', 3, 'Makes 90 lb of bread.'],
    ['Bottled Morning', 2, 'Makes fresh air in a 4-yard radius.'],
    ['Potter’s Thumb', 1, 'Moves and moulds 40 lb of clay'],
    ['Flame Shepherd', 1, 'fire in a 1-yard radius'],
    ['Long Fingers', 3, 'Moves up to 40 lb with ST 5'],
    ['Spilt Ink', 1, '−8 to sight within 4 yards'],
    ['Spilt Ink', 2, '−8 to sight within 8 yards'],
    ['Rosebush Sentry', 3, 'Holds with ST 14'],
    ['Late for Work', 1, 'It is built on 50% of your points, obeys any order, and goes when dismissed or destroyed.'],
  ])('%s at level %i says “%s”', (name, level, words) => {
    expect(describeSpell({ ...SPELLS.find((spell) => spell.name === name), level })).toContain(words);
  });

  // The Ally's 1, 2, 3 or 5 points, ×4, with Summonable +100%, Magical −10%, the package, and Minion +50%.
  test.each([
    ['parchment', '25', false, 9],
    ['parchment', '50', true, 22],
    ['rune', '75', true, 35],
    ['rune', '100', false, 48],
  ])('a %s that summons %s per cent (minion: %s) costs %i', (kind, share, minion, cost) => {
    expect(fullCost({ ...blankSymbolSpell(), kind, form: newForm('summon', { share, minion }) }, 1)).toBe(cost);
  });

  test('a pasted Ally that can be summoned is a Summon', () => {
    const text =
      'Call Ghoul\nKeywords: None.\nFull Cost: 19 points.\nStatistics: Ally (Ghoul; Built on 50%; Constantly, x4; Minion, +50%; Summonable, +100%; Sorcery, -15%) [19].';
    const review = {
      ...reviewOf(readPastedSpells(text)[0], [COMMON_WORDS]),
      kind: 'parchment',
      lexiconId: COMMON_WORDS.id,
      symbols: ['Create', 'Body'],
    };
    const [spell] = acceptReviews([review], { [COMMON_WORDS.id]: COMMON_WORDS }, () => 'pasted').spells;
    expect([spell.form, fullCost(spell, 1)]).toEqual([
      { form: 'summon', what: 'ghoul', share: '50', minion: true },
      22,
    ]);
  });

  test.each(SPELLS)('$name plays to a result', (spell) => {
    const table = new Table();
    table.edit({ fp: 1000, hp: 100 }, []);
    playOut(table, table.draw(spell.id, { unlisted: spell, level: 1, ...ALLOWED }));
    const drawn = table.journal.size;
    const [kind, pieces] = spell.kind === 'rune' ? ['trigger', 'runes'] : ['activate', 'ready'];
    const { id } = table.caster.symbols[pieces].at(-1);
    playOut(table, table.plan(kind, id, ALLOWED));
    const told = [...table.journal.values()]
      .slice(drawn)
      .flatMap(({ notes }) => notes)
      .join(' ');
    expect(told).not.toContain(spell.notes);
    expect(told).not.toMatch(/[#{]|undefined|NaN|\blevel\b/);
    expect(table.caster.symbols[pieces].map((piece) => piece.id)).not.toContain(id);
    if (spell.form.form === 'summon') {
      table.act({ type: 'skip', seconds: 30 * 86_400 });
      expect(table.caster.effects.map(({ name }) => name)).toEqual([spell.name]);
    }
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
    expect(names(kind === 'rune' ? table.caster.symbols.runes : table.caster.symbols.ready)).toEqual([name]);
  });
});

// Sheets, parchments and codes name our spells by id, so none that was released may go or change.
test('every spell of release 3 keeps its id', () => {
  const ids = [
    ...repertoireIn(COMMON_WORDS, REPERTOIRE),
    ...SHIPPED_SPELLS,
    ...GRIMOIRE.spells.map(({ spell }) => spell),
  ].map(({ id }) => id);
  expect(
    readFileSync('test/fixtures/shipped-ids.txt', 'utf8')
      .trim()
      .split('\n')
      .filter((id) => !ids.includes(id)),
  ).toEqual([]);
});
