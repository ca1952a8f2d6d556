import { readDamageType } from '../../rules/damage-types';
import { type Damage, MOST_DICE } from '../../rules/dice';
import { attackCost, attackName, DIE_PRICES } from '../../rules/symbols/forms/attacks';
import { BREADTHS, ELEMENTS, RARITIES, SHARES } from '../../rules/symbols/forms/powers';
import type { Modifier } from '../../rules/symbols/modifiers';
import { modifiedCost } from '../../rules/symbols/points';
import { readDamage, readNumber } from '../../rules/typed';
import { fold } from '../../rules/words';

export interface WrittenTrait {
  trait: string;
  /** Null when the trait's own cost is not known here. */
  base: number | null;
  modifiers: Modifier[];
  /** Its bracketed cost is by the level. */
  byLevel: boolean;
}

export interface Statistics {
  traits: WrittenTrait[];
  /** What follows the last trait. */
  rest: string;
  remarks: string[];
}

/** Points a level, or a die, of the traits that spells are usually built on. */
export const BASE_TRAITS: Record<string, number> = {
  Affliction: 10,
  Binding: 2,
  'Burning Attack': 5,
  'Corrosion Attack': 10,
  'Crushing Attack': 5,
  'Cutting Attack': 7,
  'Fatigue Attack': 10,
  'Impaling Attack': 8,
  'Small Piercing Attack': 3,
  'Piercing Attack': 5,
  'Large Piercing Attack': 6,
  'Huge Piercing Attack': 8,
  'Toxic Attack': 4,
  Healing: 30,
  Obscure: 2,
  Illusion: 25,
  Telekinesis: 5,
  Telesend: 30,
  'Mind Control': 50,
  'Mind Reading': 30,
  Psychometry: 20,
  Clairsentience: 50,
  'Temperature Control': 5,
};

/** These are priced by how common, wide or mighty their subject is. */
const GRADED: Record<string, Record<string, number>> = {
  Detect: RARITIES,
  Control: ELEMENTS,
  Create: BREADTHS,
  Ally: SHARES,
};

const ALIASES: Record<string, string> = { telecommunication: 'Telesend' };

const OTHER_WORDS: [RegExp, string][] = [
  [/\bpierce\b/, 'piercing'],
  [/\bimpale\b/, 'impaling'],
  [/\bcorro(de|sive)\b/, 'corrosion'],
];

/** The attack that does a type of damage, however that is shortened: "Small Pierce" or "pi-". Empty if there is none. */
export function attackDoing(words: string): string {
  const { type, called } = readDamageType(
    OTHER_WORDS.reduce((text, [other, usual]) => text.replace(other, usual), fold(words)),
  );
  return !called && type in DIE_PRICES ? attackName(type, { dice: 1, adds: 0 }) : '';
}

/** "Innate Attack (Burning)" is a Burning Attack. */
export const plainAttack = (text: string): string =>
  text.replace(
    /^innate attack ?(?:\(([^()]+)\)|, ?(\D+?)(?= ?[\d(]|$))/i,
    (whole, bracketed?: string, afterComma?: string) => attackDoing(bracketed ?? afterComma ?? '') || whole,
  );

/** Dice, or damage with none, such as "1 point". */
function readAttackSize(text: string): Damage | null {
  const points = /^([1-9]\d?)[ -]?(?:points?|pts?\.?)(?: of damage)?$/i.exec(text)?.[1];
  return points ? { dice: 0, adds: Number(points) } : readDamage(text);
}

/** A trait's name, taken apart: "Obscure (Vision) 5", "Burning Attack 2d+2". */
export interface TraitName {
  /** Empty if it is none that Inkcast knows. */
  known: string;
  /** What it detects, obscures, controls or creates. */
  sort: string;
  /** Its levels or dice; null if they cannot be read. */
  size: Damage | null;
}

export function traitNamed(trait: string): TraitName {
  const sorts = [...trait.matchAll(/\(([^()]*)\)/g)].map(([, each]) => each);
  const [, words = '', amount = ''] = /^(\D*)(.*)$/.exec(trait.replace(/ ?\([^()]*\)/g, '').replace('−', '-')) ?? [];
  const name = fold(words).replace(/,$/, '');
  const alias = name.endsWith(' attack') ? attackDoing(name.replace(/ attack$/, '')) : ALIASES[name];
  const known =
    alias ||
    [...Object.keys(BASE_TRAITS), ...Object.keys(GRADED)].find(
      (each) =>
        name === fold(each) ||
        (/^(Obscure|Detect|Control|Create)$/.test(each) && name.split(/[ ,:]/)[0] === fold(each)),
    );
  const size = amount.trim().replace(/ ?(\/|per )level$/i, '') || '1';
  const levels = /^\d{1,3}$/.test(size) && Number(size) >= 1 && Number(size) <= MOST_DICE;
  return {
    known: known ?? '',
    sort: [
      alias
        ? ''
        : words
            .slice(known?.length)
            .replace(/^[ ,:]+/, '')
            .trim(),
      ...sorts,
    ]
      .filter(Boolean)
      .join(', '),
    size: levels ? { dice: Number(size), adds: 0 } : damageTypeOf(known ?? '') ? readAttackSize(size) : null,
  };
}

export const damageTypeOf = (known: string): string | undefined => /^(.+) attack$/.exec(fold(known))?.[1];

/** Each percentage closes a modifier, unless it lies in brackets inside one. */
export function readModifiers(text: string): { modifiers: Modifier[]; unpriced: string[] } {
  const [modifiers, unpriced]: [Modifier[], string[]] = [[], []];
  let [depth, from] = [0, 0];
  for (const { 0: token, 1: amount, index } of text.matchAll(/[();]|([+-] ?\d[\d,.]{0,8}|\b0) ?%/g)) {
    const outer = depth;
    depth += Number(token === '(') - Number(token === ')');
    if (token === '(' ? outer !== 0 : outer !== 1) continue;
    const name = text.slice(from, index).replace(/^[\s,]+|[\s,]+$/g, '');
    const percent = readNumber(amount ?? '');
    if (percent !== null) modifiers.push({ name: name || 'Modifier', percent });
    else if (token !== '(' && name) unpriced.push(name);
    from = index + token.length;
  }
  const unclosed = depth > 0 ? text.slice(from).trim() : '';
  return { modifiers, unpriced: unclosed ? [...unpriced, unclosed] : unpriced };
}

function readTrait(text: string, remarks: string[]): WrittenTrait {
  const line = plainAttack(text.replace(/\[.*/, '').trim());
  const head = line.replace(/\(.*/, '').replace(/[. ]+$/, '');
  const { modifiers, unpriced } = readModifiers(line);
  // What comes first with no figure says which sort it is, as in "Detect (Magic; …)".
  const [sort] = unpriced.filter((part) => !/%|[ ,][+-]\d|[x×]\d/.test(part) && line.includes(`(${part}`));
  const { known, size } = traitNamed(head);
  // An Ally's share and how often it appears are in its base.
  const isInBase = (part: string): boolean => known === 'Ally' && /\d ?%|constantly|always/i.test(part);
  for (const part of unpriced.filter((each) => each !== sort && !isInBase(each)))
    remarks.push(`“${part}” has no percentage that could be read, and is left out of the price.`);
  const type = damageTypeOf(known);
  const cost = readNumber(/\[([\d.,]+)/.exec(text)?.[1] ?? '');
  // A graded trait is of the one grade that gives its bracketed cost.
  const grades = Object.values(GRADED[known] ?? {}).filter(
    (each) =>
      size &&
      cost &&
      modifiedCost(
        each * size.dice,
        modifiers.map(({ percent }) => percent),
      ) === Math.ceil(cost),
  );
  const each = BASE_TRAITS[known] ?? (grades.length === 1 ? grades[0] : 0) ?? 0;
  const named = `${known && !type && known !== 'Affliction' ? head.replace(/ ?\d.*/, '') : head}${sort && known !== 'Affliction' ? ` (${sort})` : ''}`;
  return {
    trait:
      size && type
        ? attackName(type, size)
        : !known || !size
          ? named
          : `${known === 'Affliction' ? known : named}${size.dice > 1 ? ` ${size.dice}` : ''}`,
    base: (size && Math.max(0, attackCost(each, size))) || null,
    modifiers,
    byLevel: /\[[^\]+]*(\/|per )(level|die)/i.test(text),
  };
}

/** Traits are joined by a plus, an "and" or a comma, outside any brackets. */
function splitTraits(text: string): { parts: string[]; rest: string } {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/[()]|\[[^\]]{0,40}\]| \+ (?=\p{L})/gu)) {
    depth = Math.max(0, depth + Number(token === '(') - Number(token === ')'));
    if (depth || token === ')' || index < from) continue;
    const end = index + token.length;
    parts.push(text.slice(from, token === ' + ' ? index : end));
    const joiner =
      token === ' + ' ? '' : /^ ?(?:[,;]? ?(?:\+|&|and\b|plus\b)|[,;]) ?(?=\p{Lu})/u.exec(text.slice(end))?.[0];
    if (joiner === undefined) return { parts, rest: text.slice(end).replace(/^\.? ?/, '') };
    from = end + joiner.length;
  }
  return { parts: [...parts, text.slice(from)].filter(Boolean), rest: '' };
}

export function readStatistics(text: string): Statistics {
  const { parts, rest } = splitTraits(text);
  const remarks: string[] = [];
  return { traits: parts.map((part) => readTrait(part, remarks)), rest, remarks };
}
