import type { XmlElement } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { readRanges } from '../../rules/books/weapon';
import type { Comprehension, Language } from '../../rules/sheet';
import { readNumber } from '../../rules/typed';
import { count, fold, listed } from '../../rules/words';
import { childOf, elementsOf, textAt } from '../documents';
import { Unreadable } from '../unreadable';
import type { ImportedCharacter, ImportRemarks } from './imported';
import { spellFromText } from './spell-text';
import type { WeaponText } from './spell-weapon';
import { stonesInRow } from './stones';
import { powersIn, reserveIn, type Talent } from './talents';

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

/** Here a slash parts the cost from the maintenance, except in "2/lb", a rising list, or an area's fraction. */
function costAndUpkeep(printed: string, spellClass: string): { cost: string; maintenance: string } {
  const [, cost = printed, maintenance = ''] =
    /^(.+)\/ ?(\d+(?:(?: to |-)\d+)?|H|S|half|same)[#*]?$/i.exec(printed) ?? [];
  const rises = /^[\d/]+$/.test(cost) && Number(maintenance) > Number(cost.split('/').pop());
  return rises && (cost.includes('/') || /area/i.test(spellClass))
    ? { cost: printed, maintenance: '' }
    : { cost, maintenance };
}

/** A granted spell's colleges are written as "~Holy - Fire". */
function sourceOf(trait: XmlElement): string {
  const source = /~(.*?) - /.exec(words(trait, 'cat'))?.[1] ?? words(trait, 'ref', 'ident');
  return /^magical/i.test(source) ? 'Arcane' : source;
}

/** Formatted notes are RTF, which is not read. */
const notesOf = (trait: XmlElement): string =>
  [...new Set(['notes', 'usernotes', 'vttnotes'].map((name) => textAt(trait, 'ref', name)))]
    .filter((text) => text && !text.startsWith('{\\rtf'))
    .join('\n')
    .slice(0, 4000);

const talentOf = (trait: XmlElement): Talent => ({
  name: fullName(trait),
  // Having Magery 0 is written as one level of it.
  level: / 0$/.test(words(trait, 'name')) ? 0 : numberAt(trait, 'level'),
  reference: words(trait, 'ref', 'page'),
  modifiers: elementsOf(childOf(trait, 'modifiers'), 'modifier').map(fullName),
  raisesSpells: false,
});

/** A multiple of ST is written as GCS has it. Of any other formula, GCA5 saves what it comes to for this character. */
function rangeAt(mode: XmlElement, name: string): string {
  const printed = words(mode, name);
  const [, times] = /^(?:\w+::?)?\w*st ?\* ?([\d.]+)$/i.exec(printed) ?? [];
  if (times) return `x${times}`;
  return readRanges(printed) ? printed : words(mode, `char${name}`) || printed;
}

function weaponText(mode: XmlElement): WeaponText {
  const damage = words(mode, 'damage');
  const [, strength = '', dice = ''] = /^(thr|sw)?(.*)$/i.exec(damage.replace('~', '').trim()) ?? [];
  const skills = textAt(mode, 'skillused')
    .split(/,(?![^(]*\))/)
    .map((skill) => skill.replaceAll('"', '').trim())
    .filter((skill) => skill && !/^(ST:|DX\b|IQ\b)/i.test(skill));
  // Those with a penalty are only defaults.
  const isDefault = (skill: string): number => Number(/- ?\d+$/.test(skill));
  return {
    dice,
    type: words(mode, 'damtype'),
    // A tilde marks dice that are for each point.
    perPoint: damage.includes('~'),
    strength,
    armorDivisor: readNumber(words(mode, 'armordivisor').replace(/[()]/g, '')),
    accuracy: words(mode, 'acc'),
    range: [rangeAt(mode, 'rangehalfdam'), rangeAt(mode, 'rangemax')].join('/').replace(/^\//, ''),
    usage: words(mode, 'name'),
    skills: skills
      .toSorted((a, b) => isDefault(a) - isDefault(b))
      .map((skill) => ({ name: skill.replace(/^SK:/i, ''), specialty: /\((.*?)\)/.exec(skill)?.[1] ?? '' })),
  };
}

function spellOf(trait: XmlElement): ImportedCharacter['spells'][number] {
  const spellClass = words(trait, 'ref', 'class');

  const spell = spellFromText({
    name: fullName(trait),
    spellClass,
    resist: '',
    ...costAndUpkeep(words(trait, 'ref', 'castingcost'), spellClass),
    source: sourceOf(trait),
    notes: notesOf(trait),
    colleges: words(trait, 'cat')
      .split(',')
      .map((college) => college.replace(/^\s*~.*? - /, '').trim())
      .filter(Boolean),
    veryHard: /VH$/i.test(words(trait, 'type')),
    magery: numberAt(trait, 'ref', 'magery') || null,
    time: words(trait, 'ref', 'time'),
    duration: words(trait, 'ref', 'duration'),
    reference: words(trait, 'ref', 'page'),
    weapons: elementsOf(childOf(trait, 'attackmodes'), 'attackmode')
      .filter((mode) => words(mode, 'damage') || words(mode, 'damtype'))
      .map(weaponText),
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

function characterOf(character: XmlElement): ImportedCharacter {
  const report: ImportRemarks = {
    remarks: ['GCA5 does not save what has been spent, so the pools and stones are taken as full.'],
    leftOut: [],
  };
  const list = (name: string): XmlElement[] => elementsOf(childOf(character, 'traits', name), 'trait');
  const named = (traits: XmlElement[], name: string): XmlElement | undefined =>
    traits.find((trait) => fold(words(trait, 'name')) === name);
  const score = (name: string): number | null => numberAt(named(list('attributes'), name), 'score');
  const traits = ['advantages', 'perks', 'disadvantages', 'features', 'templates'].flatMap(list);
  const talents = ['advantages', 'perks'].flatMap(list).map(talentOf);
  const spells = list('spells').filter((trait) => words(trait, 'name'));
  const nameless = list('spells').length - spells.length;
  const unlevelled = list('skills').filter((trait) => numberAt(trait, 'level') === null);
  const formatted = spells.filter((trait) => textAt(trait, 'ref', 'usernotes').startsWith('{\\rtf'));
  if (nameless) report.leftOut.push(`${count(nameless, 'spell')} with no name.`);
  if (unlevelled.length) report.leftOut.push(`Skills with no level: ${listed(unlevelled.map(fullName))}.`);
  if (formatted.length) report.leftOut.push(`The formatted notes on ${listed(formatted.map(fullName))}.`);
  const stones = list('equipment')
    .filter((trait) => /power ?stone/i.test(words(trait, 'name')))
    .flatMap((trait) => {
      const capacity = Number(/\d{1,3}/.exec(fullName(trait))?.[0]);
      if (capacity)
        return stonesInRow({ name: fullName(trait), capacity, charge: capacity }, numberAt(trait, 'count'), report);
      report.leftOut.push(`${fullName(trait)}, which gives no capacity.`);
      return [];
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
    current: { fp: null, hp: null, er: null },
    traits: traits.map((trait) => ({
      name: fullName(trait),
      reference: words(trait, 'ref', 'page'),
      level: numberAt(trait, 'level'),
    })),
    ...powersIn(talents, report),
    reserve: reserveIn(talents, report),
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
    spells: spells.map(spellOf),
    sorcery: [],
    languages: languagesOf(list('languages')),
    stones,
    ...report,
  };
}

export function gca5Characters(root: XmlElement): ImportedCharacter[] {
  const characters = elementsOf(root, 'character').filter((each) => childOf(each, 'traits'));
  if (!characters.length)
    throw new Unreadable('This GCA5 file holds no character. Choose a saved character, not a data file.');
  return characters.map(characterOf);
}
