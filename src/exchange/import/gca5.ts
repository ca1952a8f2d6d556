import type { XmlElement } from '@rgrove/parse-xml';
import * as v from 'valibot';
import type { BookSpell } from '../../rules/books/spell';
import { readRanges } from '../../rules/books/weapon';
import type { Comprehension, Language } from '../../rules/sheet';
import { readNumber } from '../../rules/typed';
import { count, fold, listed, sameName } from '../../rules/words';
import { childOf, elementsOf, textAt } from '../documents';
import { Unreadable } from '../unreadable';
import type { ImportedCharacter, ImportedStone, ImportRemarks } from './imported';
import { spellFromText, unreadNumberRemarks } from './spell-text';
import type { WeaponText } from './spell-weapon';
import { type Gear, stonesIn } from './stones';
import { paysForSpells, powersIn, reserveIn, type Talent } from './talents';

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

/** One of the tags that GCA5 keeps outside its schema. */
const extendedTag = (trait: XmlElement, name: string): string =>
  words(
    [trait, childOf(trait, 'extended')]
      .flatMap((parent) => elementsOf(parent, 'extendedtag'))
      .find((tag) => fold(words(tag, 'tagname') || words(tag, 'name')) === name),
    'tagvalue',
  );

const isInactive = (trait: XmlElement): boolean => fold(extendedTag(trait, 'inactive')) === 'yes';

const modeOf = (trait: XmlElement): XmlElement | undefined => childOf(trait, 'attackmodes', 'attackmode');

/** What has been ticked off a pool or a stone. */
function usedOf(trait: XmlElement | undefined): number {
  if (!trait) return 0;
  const [used] = [modeOf(trait), trait, childOf(trait, 'ref')].flatMap((parent) =>
    parent ? (numberAt(parent, 'uses_used') ?? readNumber(extendedTag(parent, 'uses_used')) ?? []) : [],
  );
  return Math.max(0, Math.floor(used ?? 0));
}

/** A cleric's spell is filed under "~Holy, ~Holy PI 3, ~Holy - Fire": its source, the power that it needs, and its college. */
function originOf(trait: XmlElement): Pick<BookSpell, 'source' | 'colleges'> {
  const categories = textAt(trait, 'cat')
    .slice(0, 2000)
    .split(',')
    .map((category) => category.replace(/\s+/g, ' ').trim());
  const sources = categories.flatMap((each) => /^~ ?(.+?)(?: - .*| PI ?\d+)?$/.exec(each)?.[1] ?? []);
  const source =
    sources.find((each) => sameName(each, words(trait, 'nameext'))) ?? sources[0] ?? words(trait, 'ref', 'ident');
  const colleges = categories.map((each) => each.replace(/^~(?:.*? - |.*)/, '').slice(0, 200));
  return {
    source: /^magical/i.test(source) ? 'Arcane' : source.slice(0, 200),
    colleges: [...new Set(colleges)].filter(Boolean),
  };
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
  modifiers: elementsOf(childOf(trait, 'modifiers'), 'modifier')
    .filter((each) => !isInactive(each))
    .map(fullName),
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
    reach: words(mode, 'reach'),
    perDie: 0,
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
    ...originOf(trait),
    notes: notesOf(trait),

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

function gearOf(trait: XmlElement): Gear {
  const written = /stone/i.test(words(trait, 'name')) ? Number(/\d{1,3}/.exec(fullName(trait))?.[0]) : 0;
  const most = written || (numberAt(modeOf(trait), 'uses') ?? 0);
  return {
    name: fullName(trait),
    notes: notesOf(trait),
    quantity: numberAt(trait, 'count'),
    uses: most > 0 ? { most, left: most - usedOf(trait) } : null,
    holdsGear: Boolean(words(trait, 'childkeylist')),
  };
}

/** The Power Item attribute gives the energy in one item, which the equipment may or may not name. */
function stonesOwned(equipment: XmlElement[], item: XmlElement | undefined, report: ImportRemarks): ImportedStone[] {
  const capacity = numberAt(item, 'score') ?? 0;
  const gear = equipment.map(gearOf);
  const named = capacity > 0 ? gear.find(({ name, notes }) => /power ?item/i.test(`${name} ${notes}`)) : undefined;
  return [
    ...(capacity > 0 ? [{ name: named?.name ?? 'Power Item', capacity, charge: capacity - usedOf(item) }] : []),
    ...gear.filter((each) => each !== named).flatMap((each) => stonesIn(each, report)),
  ];
}

/** The traits that are marked inactive, or belong to one that is. */
function inactiveIn(traits: XmlElement[]): Set<XmlElement> {
  const parents = traits.map((trait) => words(trait, 'parentkey'));
  const inactive = new Set(traits.filter(isInactive));
  for (const { attributes } of inactive)
    for (const part of traits.filter((_, index) => parents[index] === `k${attributes.idkey}`)) inactive.add(part);
  return inactive;
}

function characterOf(character: XmlElement): ImportedCharacter {
  const report: ImportRemarks = {
    remarks: ['A pool or stone is taken as full, unless its uses were ticked off in GCA5.'],
    leftOut: [],
  };
  const inactive = inactiveIn(elementsOf(childOf(character, 'traits')).flatMap((each) => elementsOf(each, 'trait')));
  if (inactive.size) report.leftOut.push(`Inactive in GCA5: ${listed([...inactive].map(fullName))}.`);
  const list = (name: string): XmlElement[] =>
    elementsOf(childOf(character, 'traits', name), 'trait').filter((trait) => !inactive.has(trait));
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
  const unread = spells.filter((trait) => words(trait, 'ref', 'magery') && numberAt(trait, 'ref', 'magery') === null);
  report.remarks.push(...unreadNumberRemarks(unread.map(fullName)));
  const stones = stonesOwned(list('equipment'), named(list('attributes'), 'power item'), report);
  const left = (name: string): number | null => {
    const [full, used] = [score(name), usedOf(named(list('attributes'), name))];
    return full !== null && used ? full - used : null;
  };
  const reserve = reserveIn(talents, report);
  const reserves = [...list('attributes'), ...list('advantages')].filter((trait) => paysForSpells(fullName(trait)));
  const drawn = Math.max(0, ...reserves.map(usedOf));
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
    current: { fp: left('fatigue points'), hp: left('hit points'), er: drawn ? Math.max(0, reserve - drawn) : null },
    traits: traits.map((trait) => ({
      name: fullName(trait),
      reference: words(trait, 'ref', 'page'),
      level: numberAt(trait, 'level'),
    })),
    ...powersIn(talents, report),
    reserve,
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
