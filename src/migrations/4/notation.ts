import { fold } from '../helpers';
// Copies of the app's readers of a book's words, as format 4 knew them.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b(?![-'’])`, 'gi');

export const notation = (text: string): string =>
  plainDashes(
    /^\s*\p{L}+ /u.test(text)
      ? text.replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1))
      : text,
  )
    .replace(/[#*]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/( to (cast|maintain))?\.?$/i, '')
    .replace(/ ?\/ ?/g, '/');

function readNumber(text: string): number | null {
  const clean = text.trim();
  if (clean === '1/2') return 0.5;
  if (/^[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$/.test(clean)) return Number(clean.replace(/[, ']/g, ''));
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(clean) ? Number(clean.replace(',', '.')) : null;
}

const UNITS: [RegExp, number][] = [
  [/^(s|se[cgk]s?|seconde?s?|segundos?|sekunden?|second[oi]|с|сек|секунд[аы]?|秒钟?|초)$/, 1],
  [/^(m|mins?|minut[eoi][sn]?|мин|минут[аы]?|分钟?|분)$/, MINUTE],
  [/^(h|hrs?|hours?|horas?|heures?|std|stunden?|or[ae]|ч|час(а|ов)?|小时|時間|시간)$/, HOUR],
  [/^(d|days?|dias?|jours?|tage?|giorn[oi]|день|дн(я|еи)|天|日|일)$/, DAY],
  [/^(wks?|weeks?|semanas?|semaines?|wochen?|周)$/, 7 * DAY],
  [/^(months?|mes(es)?|mois|monate?)$/, 30 * DAY],
];

function readSeconds(text: string): number | null {
  const [, amount = '', unit = ''] = /^(\d[\d.,/ ]{0,12}?) ?(\p{L}+)[. ]*$/u.exec(fold(text).replace('⁄', '/')) ?? [];
  const [seconds, number] = [UNITS.find(([pattern]) => pattern.test(unit.normalize('NFC')))?.[1], readNumber(amount)];
  return seconds && number !== null ? Math.round(number * seconds) : null;
}

export interface Duration {
  kind: 'none' | 'timed' | 'rolled' | 'endless' | 'unread';
  seconds?: number;
  dice?: number;
  /** Its subject can roll to be rid of it. */
  byRoll?: boolean;
}

const NO_END =
  /^(until|till?\b|indef|while|as long|unlimited|ate\b(?! \d)|hasta\b(?! \d)|bis\b(?! zu \d)|jusqu|enquanto|mientras|solange|unbestimmt|пока|直到)/;
const DICE_ROLL =
  /\b(st|dx|iq|ht|will|recovery|resistance|successful)\W+(\d+ )?roll\b|\broll (is )?(made|succeeds|against|vs)\b/;

export function readDuration(printed: string): Duration {
  const text = notation(printed).replace(/^up to /i, '');
  const seconds = readSeconds(text) ?? readSeconds(text.split(/ or |[,;(]/i)[0] ?? '');
  if (seconds && seconds <= 3650 * DAY) return { kind: 'timed', seconds };
  const [, dice, unit] = /^([1-9]\d?)d6? (\p{L}+)\.?$/iu.exec(text) ?? [];
  const each = unit && readSeconds(`1 ${unit}`);
  if (each && Number(dice) <= 20) return { kind: 'rolled', dice: Number(dice), seconds: each };
  if (NO_END.test(fold(text))) return { kind: 'endless', byRoll: DICE_ROLL.test(fold(text)) };
  return { kind: /^(instant|perm)/i.test(text) ? 'none' : 'unread' };
}

export const canBeMaintained = (maintenance: string): boolean =>
  !/^([-_]*|none|no|n\/a|(cannot|can['’]?t)( be)?( maintained)?)$/i.test(notation(maintenance));

/** Both are null for a range that is the table's to work out. */
export function readRanges(printed: string): { half: number | null; max: number | null } {
  const text = plainDashes(printed).replace(/[#*]/g, '').trim();
  const [, ranges = '', miles] = /^(.*?) ?(?:yds?\.?|yards?|(mi\.?|miles?))?$/i.exec(text) ?? [];
  const parts = ranges.split('/').map((part) => (/^\s*-?\s*$/.test(part) ? 0 : readNumber(part)));
  if (parts.length > 2 || parts.some((part) => part === null || part > 100_000)) return { half: null, max: null };
  const [max = null, half = null] = parts.reverse().map((part) => Math.ceil((part ?? 0) * (miles ? 1760 : 1)) || null);
  return { half, max };
}

const ABBREVIATIONS = new Map(
  Object.entries({
    burn: 'burning',
    cor: 'corrosion',
    cr: 'crushing',
    crush: 'crushing',
    cut: 'cutting',
    fat: 'fatigue',
    imp: 'impaling',
    'pi-': 'small piercing',
    pi: 'piercing',
    'pi+': 'large piercing',
    'pi++': 'huge piercing',
    tox: 'toxic',
    knock: 'knockback',
    kb: 'knockback',
    frag: 'fragmentation',
  }),
);
const EXPLOSION = /^(ex|exp|explosive|explosion)$/;
const TYPES =
  'small piercing,large piercing,huge piercing,corrosion,crushing,impaling,piercing,burning,cutting,fatigue,toxic'.split(
    ',',
  );

export function readDamageType(text: string): { type: string; called: string; explosive: boolean } {
  const plain = (word: string): string => word.toLowerCase().replace(/\.$/, '');
  const words = plainDashes(text)
    .replace(/[(),]/g, ' ')
    .replace(/\bpi (?=[+-])/i, 'pi')
    .split(/\s+/)
    .filter((word) => word && !/^(points?|pts?)$/i.test(word));
  const said = words
    .filter((word) => !EXPLOSION.test(plain(word)))
    .map((word) => ABBREVIATIONS.get(plain(word)) ?? (/ing$/i.test(word) ? plain(word) : word))
    .join(' ');
  const type = TYPES.find((each) => fold(said).includes(each)) ?? (fold(said) === 'knockback' ? 'knockback' : 'other');
  return {
    type,
    called: fold(said) === type ? '' : said,
    explosive: words.some((word) => EXPLOSION.test(plain(word))),
  };
}
