import { type Damage, MOST_DICE } from './dice';
import { DAY, HOUR, MINUTE, WEEK } from './time';
import { fold } from './words';

// Numbers, dice and times as people type them. Each reader gives null for what it cannot be sure of.

export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');

const tidy = (text: string): string => plainDashes(fold(text.replace(/(\d)([¼½¾])/, '$1 $2'))).replace('⁄', '/');

/** Whole numbers, decimals with a point or a comma, fractions, and thousands in groups of three. */
export function readNumber(text: string): number | null {
  const clean = tidy(text)
    .replace(/^\$ ?| ?%$/g, '')
    .replace(/^([+-]) /, '$1');
  const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+) ?\/ ?([1-9]\d*)$/.exec(clean) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  if (/^[+-]?[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$/.test(clean)) return Number(clean.replace(/[, ']/g, ''));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(clean) ? Number(clean.replace(',', '.')) + 0 : null;
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b(?![-'’])`, 'gi');

/** "Six Fire spells" becomes "6 Fire spells". */
export const withDigits = (text: string): string =>
  text.replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1));

export function readDamage(text: string): Damage | null {
  const [, dice, adds = '0'] = /^(\d*)d6?([+-]\d{1,4})?$/.exec(tidy(text).replaceAll(' ', '')) ?? [];
  const count = Number(dice || 1);
  return dice !== undefined && count >= 1 && count <= MOST_DICE ? { dice: count, adds: Number(adds) } : null;
}

const UNITS: [RegExp, number][] = [
  [/^(s|se[cgk]s?|seconde?s?|segundos?|sekunden?|second[oi]|с|сек|секунд[аы]?|秒钟?|초)$/, 1],
  [/^(m|mins?|minut[eoi][sn]?|мин|минут[аы]?|分钟?|분)$/, MINUTE],
  [/^(h|hrs?|hours?|horas?|heures?|std|stunden?|or[ae]|ч|час(а|ов)?|小时|時間|시간)$/, HOUR],
  [/^(d|days?|dias?|jours?|tage?|giorn[oi]|день|дн(я|еи)|天|日|일)$/, DAY],
  [/^(wks?|weeks?|semanas?|semaines?|wochen?|周)$/, WEEK],
  [/^(months?|mes(es)?|mois|monate?)$/, 30 * DAY],
];

/** A number and a unit, such as "30 Sec." or "1 hr #". A range or a formula is for the player to settle. */
export function readSeconds(text: string): number | null {
  const [, amount = '', unit = ''] = /^(\d[\d.,/ ]{0,12}?) ?(\p{L}+)[.#* ]*$/u.exec(tidy(text)) ?? [];
  const seconds = UNITS.find(([pattern]) => pattern.test(unit.normalize('NFC')))?.[1];
  // "2/4 sec" is a list of two times far more often than it is a fraction.
  const number = amount.includes('/') && amount.trim() !== '1/2' ? null : readNumber(amount);
  return seconds && number !== null ? Math.round(number * seconds) : null;
}
