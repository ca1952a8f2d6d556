import type { Modifier } from '../rules/symbols/points';
import { fold } from '../rules/words';
import { readNumber } from './typed';

export interface Statistics {
  trait: string;
  /** Null when the trait's own cost is not known here. */
  base: number | null;
  dice: number;
  modifiers: Modifier[];
  /** What follows the first bracketed cost. */
  rest: string;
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

/** Each percentage closes a modifier, unless it lies in brackets inside one. */
function readModifiers(text: string): Modifier[] {
  const modifiers: Modifier[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: token, 1: amount, index } of text.matchAll(/[();]|([+-] ?\d[\d,]{0,8}) ?%/g)) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth !== 1 && !(depth === 0 && token === ')')) continue;
    const name = text.slice(from, index).replace(/^[\s,]+|[\s,]+$/g, '');
    if (amount) modifiers.push({ name: name || 'Modifier', percent: readNumber(amount) ?? 0 });
    if (amount || token === ';' || token === '(' || depth === 0) from = index + token.length;
  }
  return modifiers;
}

export function readStatistics(text: string): Statistics {
  const cost = /\[[^\]]{0,40}\]\.?/.exec(text);
  const line = text.slice(0, cost?.index);
  const [, trait = '', level = '1'] = /^([^(\d]*)(\d+)?/.exec(line) ?? [];
  const each = Object.entries(BASE_TRAITS).find(([name]) => fold(name) === fold(trait))?.[1];
  return {
    trait: trait.trim(),
    base: each === undefined ? null : each * Number(level),
    dice: Number(level),
    modifiers: readModifiers(line),
    rest: cost ? text.slice(cost.index + cost[0].length).trim() : '',
  };
}
