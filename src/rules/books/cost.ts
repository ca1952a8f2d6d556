import { cached } from '../cached';
import type { Settings } from '../settings';
import { plainDashes, readNumber, withDigits } from '../typed';
import { count, grouped } from '../words';
import { type BookSpell, isOfClass } from './spell';

// Reads a spell's cost, as books write it, into the amounts that a player may pick.

export type Cost =
  /** One amount, or a few. `least` is the smallest energy that an area can come to. */
  | { kind: 'listed'; options: { amount: number; label: string }[]; least: number }
  | { kind: 'range'; first: number; last: number | null }
  /** `each` energy buys `per` of the unit, on top of `flat`. No amount is below `least`. */
  | { kind: 'units'; least: number; flat: number; each: number; per: number; unit: string }
  /** In steps, up to `perMagery` times Magery in each second. */
  | { kind: 'magery'; step: number; perMagery: number }
  | { kind: 'unread'; first: number };

/** Letter case, spacing, "×" and a trailing "#" make no difference. */
export const notation = (text: string): string =>
  plainDashes(/^\s*\p{L}+ /u.test(text) ? withDigits(text) : text)
    .replace(/[#*]/g, '')
    .replaceAll('×', 'x')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/( to (cast|maintain))?\.?$/i, '')
    .replace(/(?<=\d) ?(?:up )?to ?(?=\d|magery)/gi, ' to ')
    .replace(/ ?([/=+]|(?<=\d ?)-(?= ?[\dm])) ?/gi, '$1');

export const NUMBER = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,7}(?:[.,]\d{1,3})?)`;

/** The groups of a pattern that is the whole of the text. `N` stands for a number. */
export const matching = (pattern: string, text: string): string[] | undefined =>
  new RegExp(`^${pattern.replaceAll('N', NUMBER)}$`, 'iu')
    .exec(text)
    ?.slice(1)
    .map((group: string | undefined) => group ?? '');

export const numberIn = (text: string | undefined, otherwise = 0): number => readNumber(text ?? '') ?? otherwise;

const fixed = (amount: number, least = 1): Cost => ({ kind: 'listed', options: [{ amount, label: '' }], least });

function fixedCost(text: string, isArea: boolean): Cost | undefined {
  if (/^(none|free)$/i.test(text)) return fixed(0);
  const [top, bottom, least] = matching(String.raw`N(?:/N|/area)?(?:[,/ ]+\(?min(?:imum|\.)? ?N\)?)?`, text) ?? [];
  if (top === undefined || (bottom && (!isArea || numberIn(top) >= numberIn(bottom)))) return undefined;
  return fixed(numberIn(top) / numberIn(bottom, 1), numberIn(least, 1));
}

function rangeCost(text: string): Cost | undefined {
  const upTo = text.replace(/^(any amount )?up to /i, '1-');
  const [step, times] =
    matching('N(?:-| to )(?:your )?(?:N ?x? ?)?magery(?: level)?(?:(?:/| per | a | each )sec.*)?', upTo) ?? [];
  if (step && numberIn(step)) {
    // "1-3xMagery" gives the whole of the three seconds.
    const perMagery = numberIn(times, 1);
    return {
      kind: 'magery',
      step: numberIn(step),
      perMagery: perMagery === 3 * numberIn(step) ? numberIn(step) : perMagery,
    };
  }
  const [first, last] =
    matching('N(?:-| to )N', upTo) ?? matching(String.raw`N(?: ?min(?:imum|\.)?| or more|\+)`, text) ?? [];
  return first && numberIn(first) < numberIn(last, Infinity)
    ? { kind: 'range', first: numberIn(first), last: last ? numberIn(last) : null }
    : undefined;
}

function listedCost(text: string): Cost | undefined {
  const parts = text
    .split(/\/(?=\d)|[,;] (?:or )?|(?<=\D)[,;]| or /i)
    .map((part) => matching(String.raw`N(?: \(?(?!per )(\p{L}[^/)]*)\)?)?`, part.trim()));
  const options = parts.flatMap((part) => (part ? { amount: numberIn(part[0]), label: part[1] ?? '' } : []));
  // "1/5 lbs" is a rate: a list with slashes labels all of its parts, or none.
  const even = !text.includes('/') || options.every(({ label }) => Boolean(label) === Boolean(options[0]?.label));
  return parts.length > 1 && options.length === parts.length && even
    ? { kind: 'listed', options, least: 1 }
    : undefined;
}

/** The figure of a closing "(min 2)". */
const MINIMUM = /[,;(]? ?\bmin(?:imum|\.)?(?: cost)?(?: of)?:? ?(\d{1,6})\)?$/i;
const minimumIn = (text: string): number => numberIn(MINIMUM.exec(text)?.[1]);

function unitCost(text: string): Cost | undefined {
  const [flat, each, share, per, unit] =
    matching(
      String.raw`(?:N\+)?N(?:/N(?= per ))?(?: ?per\b ?|/| ?x ?)(?:N(?![\d.,]|th\b) ?)?([^\d(;][^(;]*?|[+-]\d[^(;]*?) ?(?:[(;].*)?`,
      text.replace(MINIMUM, '').trim(),
    ) ?? [];
  if (!unit || !numberIn(each) || !numberIn(share, 1)) return undefined;
  return {
    kind: 'units',
    least: minimumIn(text),
    flat: numberIn(flat),
    each: numberIn(each),
    per: numberIn(per, 1) * numberIn(share, 1),
    unit,
  };
}

export function readCost(printed: string, isArea: boolean): Cost {
  const text = notation(printed);
  return (
    fixedCost(text, isArea) ??
    rangeCost(text) ??
    listedCost(text) ??
    unitCost(text) ?? { kind: 'unread', first: numberIn(matching(String.raw`N\+.*`, text)?.[0], minimumIn(text) || 1) }
  );
}

/** Every trial of a cast asks for its cost, and a whole library has only a few hundred different ones. */
const costs = new Map<string, Cost>();

export function costOf(spell: BookSpell): Cost {
  const isArea = isOfClass(spell, 'Area');
  return cached(costs, `${isArea}/${spell.cost}`, () => readCost(spell.cost, isArea));
}

/** The amounts of a cost that goes up in even steps. */
export interface Steps {
  first: number;
  step: number;
  last: number;
}

/** A missile grows for up to three seconds, by the caster's Magery in each. Magery 0 counts as 1. */
export function missileLimit(perMagery: number, magery: number | null, settings: Settings): number {
  return (
    perMagery *
    (settings.edition === '3' ? settings.missileThirdEdition : settings.missilePerMagery * Math.max(1, magery ?? 0))
  );
}

/** Undefined for a cost that lists its amounts. */
export function stepsOf(spell: BookSpell, magery: number | null, settings: Settings): Steps | undefined {
  const cost = costOf(spell);
  const upTo = (first: number, step: number, last: number): Steps => ({
    first,
    step,
    last: Math.max(first, Math.min(last, spell.mostEnergy ?? Infinity)),
  });
  const isMissile = isOfClass(spell, 'Missile');
  switch (cost.kind) {
    case 'listed':
      return undefined;
    case 'range':
      return upTo(cost.first, 1, cost.last ?? Infinity);
    case 'units':
      // An area's minimum is of its whole cost, and not of its base.
      return upTo(
        cost.flat +
          cost.each * (isOfClass(spell, 'Area') ? 1 : Math.max(1, Math.ceil((cost.least - cost.flat) / cost.each))),
        cost.each,
        Infinity,
      );
    case 'magery':
      return upTo(
        cost.step,
        cost.step,
        isMissile ? missileLimit(cost.perMagery, magery, settings) : cost.perMagery * Math.max(1, magery ?? 0),
      );
    case 'unread':
      return upTo(cost.first, 1, isMissile ? missileLimit(1, magery, settings) : Infinity);
  }
}

/** How many of a cost's units an amount buys. */
export const unitsBought = (cost: Cost & { kind: 'units' }, amount: number): number =>
  +(((amount - cost.flat) / cost.each) * cost.per).toFixed(3);

/** Units that take an "s". Any other is left as the book has it. */
const COUNTED = /^(yard|mile|second|minute|hour|day|week|month|year|point|level|question|corpse|fork|traveller)$/;

/** What an amount buys, such as "15 lbs" or "torch". */
export function labelOf(cost: Cost, amount: number): string {
  if (cost.kind === 'listed') return cost.options.find((option) => option.amount === amount)?.label ?? '';
  if (cost.kind !== 'units') return '';
  const [, sign = '', unit = ''] = /^([+-]?)(?:1(?: |$))?(.*)$/.exec(cost.unit) ?? [];
  const bought = unitsBought(cost, amount);
  const units = COUNTED.test(unit) ? count(bought, unit) : `${grouped(bought)}${/^\w/.test(unit) ? ' ' : ''}${unit}`;
  return `${sign.replace('-', '−')}${units}`;
}

/** The amounts on offer to a caster, the smallest first, and `most` of them at most. */
export function amountsOf(spell: BookSpell, magery: number | null, settings: Settings, most: number): number[] {
  const [cost, steps] = [costOf(spell), stepsOf(spell, magery, settings)];
  if (!steps) {
    const listed = cost.kind === 'listed' ? cost.options.map(({ amount }) => amount) : [];
    return listed.filter((amount, index) => index === 0 || amount <= (spell.mostEnergy ?? Infinity)).slice(0, most);
  }
  const length = Math.min(most, Math.floor((steps.last - steps.first) / steps.step) + 1);
  return Array.from({ length }, (_, index) => steps.first + index * steps.step);
}

/** An Area spell's amount is its base cost. The rounding first removes floating-point dust. */
export function scaled(spell: BookSpell, amount: number, radius: number): number {
  return Math.ceil(+(amount * (isOfClass(spell, 'Area') ? radius : 1)).toFixed(6));
}

export function energyOf(spell: BookSpell, amount: number, radius: number): number {
  const cost = costOf(spell);
  return Math.max(
    scaled(spell, amount, radius),
    cost.kind === 'units' || (isOfClass(spell, 'Area') && amount > 0 && cost.kind === 'listed') ? cost.least : 0,
  );
}
