import { type Damage, MOST_DICE } from '../../rules/dice';
import type { Modifier } from '../../rules/symbols/points';
import { readDamage, readNumber } from '../../rules/typed';
import { fold } from '../../rules/words';

export interface WrittenTrait {
  trait: string;
  /** Null when the trait's own cost is not known here. */
  base: number | null;
  damage: Damage | null;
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
};

const knownAs = (name: string): string | undefined =>
  Object.keys(BASE_TRAITS).find((each) => fold(each) === fold(name));

/** "Innate Attack (Burning)" is a Burning Attack. */
export const plainAttack = (text: string): string =>
  text.replace(/^innate attack \(([^()]+)\)/i, (whole, type: string) => knownAs(`${type} attack`) ?? whole);

export const damageTypeOf = (trait: string): string | undefined =>
  /^(.+) attack$/.exec(fold(knownAs(trait) ?? ''))?.[1];

/** Each percentage closes a modifier, unless it lies in brackets inside one. */
function readModifiers(text: string): { modifiers: Modifier[]; unpriced: string[] } {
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
  const [, name = '', amount = ''] = /^(\D*)(.*)$/.exec(head) ?? [];
  const known = knownAs(name);
  const size = amount.replace(/ ?(\/|per )level$/i, '') || '1';
  const levels = /^\d{1,3}$/.test(size) ? Number(size) : null;
  const dice = levels && levels <= MOST_DICE ? { dice: levels, adds: 0 } : readDamage(size);
  const damage = damageTypeOf(name) ? dice : null;
  // An add is 0.3 of a die.
  const tenths = damage ? damage.dice * 10 + damage.adds * 3 : (levels ?? 0) * 10;
  const base = Math.ceil(((BASE_TRAITS[known ?? ''] ?? 0) * tenths) / 10);
  const { modifiers, unpriced } = readModifiers(line);
  // What comes first with no figure says which sort it is, as in "Detect (Magic; …)".
  const [sort] = unpriced.filter((part) => !/%|[ ,][+-]\d|[x×]\d/.test(part) && line.includes(`(${part}`));
  for (const part of unpriced.filter((each) => each !== sort))
    remarks.push(`“${part}” has no percentage that could be read, and is left out of the price.`);
  return {
    trait: known && base > 0 ? known : `${head}${sort ? ` (${sort})` : ''}`,
    base: base > 0 ? base : null,
    damage,
    modifiers,
    byLevel: /\[[^\]]*(\/|per )level/i.test(text),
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
