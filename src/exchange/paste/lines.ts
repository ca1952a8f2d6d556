import { MILE } from '../../rules/distance';
import { FARTHEST } from '../../rules/effects/effect';
import type { TypedCost } from '../../rules/symbols/points';
import { readNumber, readSeconds } from '../../rules/typed';
import { fold } from '../../rules/words';

// The short lines of a write-up. Each reader gives null unless it has understood the whole line.

const AMOUNT = String.raw`(\d[\d.,/ ⁄]{0,12}?) ?(?:(?:character )?points?|pts?\.?|cp)?`;
const A_LEVEL = String.raw` ?(?:/|per|(?:for )?each|a) ?(?:additional |extra |further )?(?:level|lvl|die)`;
const COST = new RegExp(
  `^${AMOUNT}(?:(${A_LEVEL})|(?: (?:for|at) (?:level 1|the first level))?(?:,? ?(?:\\+|plus|and|,|;) ?${AMOUNT}${A_LEVEL})?)\\.?$`,
  'i',
);

export function readCost(text: string): TypedCost | null {
  const [, amount = '', byLevel, more] = COST.exec(text) ?? [];
  const [first, further] = [readNumber(amount), readNumber(more ?? '')];
  if (!first || first > 100_000 || (more && (further === null || further > 100_000))) return null;
  return { first, perLevel: byLevel ? first : further };
}

export interface Reach {
  max: number;
  /** Damage is halved beyond this. */
  half: number | null;
}

export function readRange(text: string): Reach | null {
  const [, half = '', max = '', unit = ''] =
    /^(?:(\d[\d,]{0,8}) ?\/ ?)?(\d[\d,.]{0,8}) ?-?(yards?|yds?|miles?)?\.?$/i.exec(inDigits(text)) ?? [];
  const yards = (amount: string): number =>
    Math.min(FARTHEST, Math.round((readNumber(amount) ?? 0) * (/^m/i.test(unit) ? MILE : 1)));
  return yards(max) ? { max: yards(max), half: yards(half) || null } : null;
}

const NUMBER_WORDS = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, at) => [word, at + 1] as const),
  ...Object.entries({ a: 1, an: 1, fifteen: 15, twenty: 20, thirty: 30, sixty: 60, 'half a': 0.5, 'half an': 0.5 }),
]);

const inDigits = (text: string): string =>
  text.replace(/^(half an?|\p{L}+)(?= )/iu, (word) => String(NUMBER_WORDS.get(fold(word)) ?? word));

export const readSpan = (text: string): number | null => readSeconds(inDigits(text));

const NO_SYMBOLS = /^(no|none|n\/a|will|iq|dx|ht|st|per|perception)\b|\b(use|to|or|vs|roll|see|innate attack)\b|[\d(]/i;

/** A Casting Roll may instead name an attribute or a skill, or say that there is none. */
export function readSymbols(roll: string): string[] | null {
  const words = roll.split(/[\s,+&/]+/).filter((word) => word && fold(word) !== 'and');
  return words.length < 2 || words.length > 20 || NO_SYMBOLS.test(roll) ? null : words;
}
