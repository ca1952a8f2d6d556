import type { XmlElement } from '@rgrove/parse-xml';
import type { Comprehension, Language } from '../rules/sheet';
import { fold } from '../rules/words';
import { childOf, elementsOf, textAt } from './documents';
import type { ImportedCharacter } from './imported';
import { spellFromText } from './spell-text';
import { Unreadable } from './unreadable';
import * as v from 'valibot';

const words = (trait: XmlElement | undefined, ...names: string[]): string =>
  textAt(trait, ...names)
    .slice(0, 200)
    .replace(/\s+/g, ' ');

const SCORE = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.transform(Number),
  v.number(),
  v.minValue(-10_000),
  v.maxValue(10_000),
  v.transform(Math.floor),
);

function numberAt(trait: XmlElement | undefined, ...names: string[]): number | null {
  const read = v.safeParse(SCORE, textAt(trait, ...names));
  return read.success ? read.output : null;
}

const fullName = (trait: XmlElement): string =>
  `${words(trait, 'name')}${words(trait, 'nameext') && ` (${words(trait, 'nameext')})`}`;

function spellOf(trait: XmlElement): ImportedCharacter['spells'][number] {
  const [spellClass = '', resist = ''] = words(trait, 'ref', 'class').split(/\/ ?R-/);
  // Here a slash parts the cost from the maintenance, except in "2/lb" and the like.
  const printed = words(trait, 'ref', 'castingcost');
  const [, cost = printed, maintenance = ''] = /^(.+)\/ ?(\d+|H|S)[#*]?$/.exec(printed) ?? [];
  const damage = words(trait, 'attackmodes', 'attackmode', 'damage');
  const spell = spellFromText({
    name: fullName(trait),
    spellClass,
    resist,
    cost,
    maintenance,
    colleges: words(trait, 'cat')
      .split(',')
      .map((college) => college.replace(/^\s*~.*? - /, '').trim())
      .filter(Boolean),
    veryHard: /VH$/i.test(words(trait, 'type')),
    magery: numberAt(trait, 'ref', 'magery') || null,
    time: words(trait, 'ref', 'time'),
    duration: words(trait, 'ref', 'duration'),
    reference: words(trait, 'ref', 'page'),
    // A tilde marks dice that are for each point.
    weapon: {
      dice: damage.replace('~', ''),
      type: `${words(trait, 'attackmodes', 'attackmode', 'damtype')}${damage.includes('~') ? '/point' : ''}`,
      skills: [],
    },
  });
  return { spell, level: numberAt(trait, 'level') };
}

const WRITTEN: Comprehension[] = ['none', 'broken', 'accented', 'native'];

/** A language may be one trait, or a spoken and a written one. */
function languagesOf(traits: XmlElement[]): Language[] {
  const levels = new Map<string, Comprehension>();
  for (const trait of traits) {
    const name = words(trait, 'name');
    if (/^spoken/i.test(words(trait, 'nameext'))) levels.set(name, levels.get(name) ?? 'none');
    else levels.set(name, WRITTEN[numberAt(trait, 'level') ?? 0] ?? 'native');
  }
  return [...levels].map(([name, level]) => ({ name, level }));
}

export function gca5Character(root: XmlElement): ImportedCharacter {
  const character = childOf(root, 'character');
  if (!childOf(character, 'traits'))
    throw new Unreadable('This GCA5 file holds no character. Choose a saved character, not a data file.');
  const list = (name: string): XmlElement[] => elementsOf(childOf(character, 'traits', name), 'trait');
  const named = (traits: XmlElement[], name: string): XmlElement | undefined =>
    traits.find((trait) => fold(words(trait, 'name')) === name);
  const score = (name: string): number | null => numberAt(named(list('attributes'), name), 'score');
  const traits = ['advantages', 'perks', 'disadvantages', 'features', 'templates'].flatMap(list);
  const magery = named(traits, 'magery');
  const stones = list('equipment')
    .filter((trait) => /power ?stone/i.test(words(trait, 'name')))
    .flatMap((trait) => {
      const capacity = Number(/\d{1,3}/.exec(fullName(trait))?.[0]);
      return capacity ? { name: fullName(trait), capacity, charge: capacity } : [];
    });
  return {
    format: 'GCA5',
    name: words(character, 'name'),
    attributes: {
      st: score('st'),
      dx: score('dx'),
      iq: score('iq'),
      ht: score('ht'),
      will: score('will'),
      per: score('perception'),
      fp: score('fatigue points'),
      hp: score('hit points'),
    },
    current: { fp: null, hp: null },
    traits: traits.map((trait) => ({
      name: fullName(trait),
      reference: words(trait, 'ref', 'page'),
      level: numberAt(trait, 'level'),
    })),
    magery: magery ? (numberAt(magery, 'level') ?? 0) : named(traits, 'magery 0') ? 0 : null,
    skills: list('skills').flatMap((trait) => {
      const level = numberAt(trait, 'level');
      return level === null
        ? []
        : {
            name: words(trait, 'name'),
            specialization: words(trait, 'nameext'),
            level,
            points: numberAt(trait, 'points'),
          };
    }),
    spells: list('spells').map(spellOf),
    sorcery: [],
    languages: languagesOf(list('languages')),
    stones,
    remarks: ['GCA5 does not save what has been spent, so the pools and stones are taken as full.'],
  };
}
