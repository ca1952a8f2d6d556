import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFile } from '../src/exchange/import/read-file';
import { migrated } from '../src/migrations/chain';
import { judgePath, partsThatAre } from '../src/rules/books/judge-path';
import { blankLibram, castQuestions, prerequisiteObjections } from '../src/rules/books/libram';
import { entryFor, namer } from '../src/rules/books/naming';
import { blankPath, prerequisiteCount, requirementText } from '../src/rules/books/path';
import { catalogueOf, pathsTo } from '../src/rules/books/prerequisites';
import { blankBookSpell } from '../src/rules/books/spell';
import { readRequirement } from '../src/rules/books/typed-requirement';
import { blankSheet } from '../src/rules/sheet';
import { all, any, attributes, libraryFile, spell, trait } from './support/library';
import { NO_SHARED, shared } from './support/shared';
import { worded } from './support/table';

const library = async (...rows) => catalogueOf([await readFile(libraryFile(...rows))]);
const known = (name, more = {}, path = null) => ({
  id: name,
  level: 12,
  spell: { ...blankBookSpell(), name, ...more },
  path,
});
const caster = (more = {}) => ({ ...blankSheet(), ...more });
const knowing = (...spell) => ({ spells: [known(...spell)] });
const offered = (catalogue, sheet, key = 'goal') =>
  pathsTo(catalogue.get(key), catalogue, sheet).paths.map(({ path }) => path);
const has = (name, level = 0) => ({ kind: 'trait', name, level });
const numbered = (length, name) => Array.from({ length }, (_, index) => `${name} ${index}`);

describe('the first path', () => {
  test('is one that the caster qualifies for', async () => {
    const catalogue = await library({ Soothe: any(trait('empathy'), trait('magery', 1)), Goal: spell('soothe') });
    expect(offered(catalogue, caster({ magery: 1 }))[0].requirements).toEqual([has('Magery', 1)]);
    expect(offered(catalogue, caster({ traits: ['Empathy'] }))[0].requirements).toEqual([has('Empathy')]);
  });

  test('is never a cleric’s for a wizard, however far the wizard is', async () => {
    const catalogue = await library({
      Spark: all(),
      Goal: any(trait('power investiture', 1), all(trait('magery', 2), spell('spark'))),
    });
    for (const magery of [0, 2]) expect(offered(catalogue, caster({ magery }))[0].spells).toEqual(['Spark']);
    const cleric = caster({ powers: [{ name: 'Power Investiture', level: 1, limit: '' }] });
    expect(offered(catalogue, cleric)[0]).toMatchObject({ spells: [], requirements: [has('Power Investiture', 1)] });
  });

  test('survives the cap on paths', async () => {
    const catalogue = await library({
      Long: spell('longer'),
      Middle: any(...numbered(50, 'short').map((name) => spell(name)), spell('long')),
      Goal: spell('middle'),
    });
    const paths = offered(catalogue, caster({ spells: [known('Long'), known('Longer')] }));
    expect([paths.length, paths[0].spells]).toEqual([32, ['Longer', 'Long', 'Middle']]);
  });

  test('is a sure one before one with a question', async () => {
    const catalogue = await library({ Goal: any({ type: 'script_prereq' }, spell('spark')) });
    expect(offered(catalogue, caster(knowing('Spark'))).map(({ spells }) => spells)).toEqual([['Spark'], []]);
  });
});

test('a placeholder row lends its prerequisites to the spells that it stands for', async () => {
  const catalogue = await library({ 'Visit (@Realm@)': spell('spark'), Goal: spell('visit') });
  expect(offered(catalogue)[0].spells).toEqual(['Spark', 'Visit']);
});

test('40 spells that are all alternatives for each other are followed to the end', async () => {
  const names = numbered(40, 'knot');
  const others = names.map((name) => spell(name));
  const catalogue = await library(
    Object.fromEntries(names.map((name, index) => [name, any(...others, ...(index === 39 ? [trait('luck')] : []))])),
  );
  const { paths, problems } = pathsTo(catalogue.get('knot 0'), catalogue);
  expect(paths.map(({ path }) => path)).toMatchObject([{ spells: ['knot 39'], requirements: [has('Luck')] }]);
  expect(problems.join()).not.toContain('tangled');
});

test('a chain too long to follow is reported', async () => {
  const catalogue = await library(
    Object.fromEntries(numbered(200, 'link').map((name, index) => [name, spell(`link ${index + 1}`)])),
  );
  expect(pathsTo(catalogue.get('link 0'), catalogue).problems.join()).toContain('too tangled');
});

const verdicts = (sheet, path) =>
  judgePath(caster(sheet), { ...blankPath(), ...path }, { ...blankBookSpell(), name: 'Goal' }).map(
    ({ verdict }) => verdict,
  );
const language = (notes) => trait('Language:', undefined, { compare: 'starts_with', notes });
const reads = (level) => ({ languages: [{ name: 'Elvish', level }] });
const skill = (name, level) => trait(name, level, { type: 'skill_prereq' });

test.each([
  ['a language', any(language('Written (Native)'), language('Written (accented)')), reads('accented'), 'met'],
  ['a language that is only spoken', language('Spoken (Accented)'), reads('none'), 'ask'],
  ['a written language, for the illiterate', language('Written (Accented)'), { literate: false }, 'missing'],
  ['another language', trait('Language: Orcish'), reads('native'), 'missing'],
  ['a trait by its start', trait('acute', 1, { compare: 'starts_with' }), { traits: ['Acute Vision 2'] }, 'met'],
  ['a trait at too low a level', trait('charisma', 2), { traits: ['Charisma 1'] }, 'missing'],
  ['a trait with a placeholder', trait('friend of @Beast@'), { traits: ['Friend of Owls'] }, 'met'],
  ['a skill on the sheet', skill('teaching', 14), { skills: { teaching: 14 } }, 'met'],
  ['a skill that is too low', skill('teaching', 14), { skills: { teaching: 13 } }, 'missing'],
  ['Symbol Drawing', skill('symbol drawing', 15), { lexicons: [{ name: 'Runes', drawing: 15 }] }, 'met'],
  ['a skill that a sheet does not hold', skill('brewing'), {}, 'ask'],
  ['a sum of attributes', attributes(24, 'iq', 'dx'), { iq: 14 }, 'met'],
  ['a sum that falls short', attributes(25, 'iq', 'dx'), { iq: 14 }, 'missing'],
  ['an attribute that a sheet does not hold', attributes(12, 'st'), {}, 'ask'],
  ['a tag', spell('glass', 'tag'), knowing('Pane', { tags: ['Glass'] }), 'met'],
  ['a tag that is lacking', spell('glass', 'tag'), knowing('Pane', { tags: ['Wood'] }), 'missing'],
  ['a tag, of spells that came with none', spell('glass', 'tag'), knowing('Pane'), 'ask'],
  ['a placeholder', spell('ward (@Foe@)'), knowing('Ward (Wolves)'), 'met'],
  ['a name with other marks', spell('far sight'), knowing('Farsight'), 'met'],
  ['an element for a name', spell('fire'), knowing('Spark', { colleges: ['Fire'] }), 'met'],
  ['a description for a name', spell('spell to be stored'), {}, 'ask'],
  ['a script', { type: 'script_prereq' }, {}, 'ask'],
])('%s is judged', async (_, need, sheet, verdict) => {
  expect(offered(await library({ Goal: need })).map((path) => verdicts(sheet, path))).toEqual([[verdict]]);
});

test('paths stored by format 1 are judged alike', () => {
  const sheet = { ...reads('native'), ...knowing('Pane', { colleges: ['Earth'], tags: ['Glass'] }) };
  const path = {
    quotas: [{ kind: 'college', match: 'Glass', amount: 1 }],
    traits: ['Language:', 'Accented Language', 'IQ+DX 20', 'Brewing 15'],
  };
  const [{ libram }] = migrated(2, {
    parcels: [{ kind: 'libram', libram: { spell: blankBookSpell(), path } }],
  }).parcels;
  expect(verdicts(sheet, libram.path)).toEqual(['met', 'met', 'met', 'met', 'ask']);
});

test('a library of format 2 keeps its colleges, and its requirements become data', () => {
  const quota = (match, kind = 'college') => ({ quota: { kind, match, amount: 1 } });
  const old = [
    ...['Fire', 'Lamp', 'Glass'].map((match) => quota(match)),
    { trait: 'Language: Elvish Written', level: 2 },
    { trait: 'Poisons skill', level: 12 },
    { trait: 'Magery', level: 0 },
    { unknown: 'A scripted prerequisite of Glow' },
  ];
  const row = { key: 'glow', spell: { ...blankBookSpell(), colleges: ['Lamp'] }, need: { all: [{ any: old }] } };
  expect(migrated(2, { libraries: [{ spells: [row] }] }).libraries[0].spells[0].need.all[0].any).toEqual([
    quota('Fire'),
    quota('Lamp'),
    quota('Glass', 'tag'),
    { requirement: { kind: 'language', name: 'Elvish', use: 'written', level: 2 } },
    { requirement: { kind: 'skill', name: 'Poisons', level: 12 } },
    { requirement: has('Magery') },
    { requirement: { kind: 'question', name: 'a scripted prerequisite of Glow', level: 0 } },
  ]);
});

test.each([
  ['Empathy', has('Empathy')],
  [' magery  2+', has('Magery', 2)],
  ['Language Talent', has('Language Talent')],
  ['iq + dx 24', { kind: 'attributes', names: ['IQ', 'DX'], level: 24 }],
  ['poisons Skill 12', { kind: 'skill', name: 'poisons', level: 12 }],
  ['language: Old Tongue written (native)', { kind: 'language', name: 'Old Tongue', use: 'written', level: 3 }],
  ['Accented Language', { kind: 'language', name: '', use: null, level: 2 }],
  ['a pact of level 2?', { kind: 'question', name: 'a pact of level 2', level: 0 }],
])('“%s” is read as typed, and again as shown', (typed, requirement) => {
  expect([readRequirement(typed), readRequirement(requirementText(requirement))]).toEqual([requirement, requirement]);
});

test('a trait is judged as a trait, whatever its name looks like', async () => {
  const [path] = offered(await library({ Goal: all(trait('who goes there?'), trait('uncanny skill')) }));
  expect(verdicts({}, path)).toEqual(['missing', 'missing']);
});

test('a question is asked and never bars', () => {
  const libram = { ...blankLibram('a'), path: { ...blankPath(), requirements: [readRequirement('ST 12')] } };
  expect(prerequisiteObjections(caster(), libram.spell, libram.path)).toEqual([]);
  expect(worded(castQuestions(caster(), libram))).toEqual(['The sheet does not say: do you have ST 12?']);
  expect(castQuestions(caster(), { ...libram, quality: 'masterwork' })).toEqual([]);
});

describe('a name', async () => {
  const catalogue = await library({ Glow: all(trait('magery', 3), spell('spark')) }, { Glow: { difficulty: 'iq/vh' } });
  const typing = (from, ...names) =>
    names.reduce(
      namer((name) => entryFor(name, catalogue, undefined)),
      from,
    );
  const homeMade = { spell: { ...blankBookSpell(), cost: '7' }, path: { ...blankPath(), spells: ['Mine'] } };

  test('brings the whole spell', () => {
    expect(typing(homeMade, 'glo', 'glow')).toMatchObject({
      spell: { veryHard: true, magery: 3, cost: '2' },
      path: { spells: ['Spark'] },
    });
  });

  test('typed past a listed one keeps what the player typed', () => {
    expect(typing(homeMade, 'Glo', 'Glow', 'Glowworm')).toEqual({
      ...homeMade,
      spell: { ...homeMade.spell, name: 'Glowworm' },
    });
  });

  test('typed over a saved spell drops all but the player’s edits', () => {
    const saved = typing(homeMade, 'Glow');
    expect(typing({ ...saved, spell: { ...saved.spell, time: '9 sec' } }, 'Gloom')).toEqual({
      spell: { ...blankBookSpell(), name: 'Gloom', time: '9 sec' },
      path: null,
    });
  });

  test('of a spell to write brings the path that it was learned by', () => {
    const sheet = caster(knowing('Glow', {}, homeMade.path));
    expect(entryFor('glow', catalogue, sheet, true).path).toEqual(homeMade.path);
  });
});

describe.skipIf(NO_SHARED)('the Magic library', () => {
  const magic = async () => catalogueOf([await readFile(readFileSync(shared('samples', 'magic-spells-v5.spl')))]);

  test('has no spell that an archmage cannot meet', { timeout: 120_000 }, async () => {
    const catalogue = await magic();
    const spells = [...catalogue.values()].flatMap(({ spell }) =>
      (spell.name.includes('@') ? ['One', 'Two'] : ['']).map((word) =>
        known(spell.name, { ...spell, name: spell.name.replace(/@.*@/, word) }),
      ),
    );
    const sheet = caster({
      iq: 18,
      dx: 14,
      magery: 3,
      spells,
      traits: ['Mathematical Ability', 'Charisma 2'],
      ...reads('native'),
    });
    const unmet = [...catalogue.values()].flatMap((listed) => {
      const { paths, problems } = pathsTo(listed, catalogue, sheet);
      expect(problems.join()).not.toContain('tangled');
      return partsThatAre('missing', judgePath(sheet, paths[0].path, listed.spell));
    });
    expect([...new Set(unmet)]).toEqual([]);
  });

  test('gives Resist Water 5, as its tree asks for Destroy Water either way', async () => {
    expect(offered(await magic(), undefined, 'resist water').map(prerequisiteCount)).toEqual([5, 6]);
  });
});
