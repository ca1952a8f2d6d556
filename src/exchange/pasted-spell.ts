import { MOST_DICE } from '../rules/dice';
import { MILE } from '../rules/distance';
import { FARTHEST } from '../rules/effects/effect';
import { newEffect, type SpellEffect } from '../rules/effects/table';
import { type Build, netPercent, type PieceKind, traitAt, type TypedCost } from '../rules/symbols/points';
import { DAY } from '../rules/time';
import { capitalised, fold, grouped } from '../rules/words';
import { clamp } from '../rules/working';
import { readStatistics, type Statistics } from './pasted-statistics';
import { readNumber, readSeconds } from './typed';
import { Unreadable } from './unreadable';
import { splitWriteUps, type WriteUp } from './write-ups';

/** A spell as it was read, before the player has settled its lexicon. */
export interface PastedSpell {
  name: string;
  heading: string;
  /** Null when the text names neither. */
  kind: PieceKind | null;
  symbols: string[];
  trigger: string;
  printed: TypedCost | null;
  build: Build | null;
  netPercent: number | null;
  effects: SpellEffect[];
  notes: string;
  /** What could not be read, or does not add up. */
  remarks: string[];
}

const LONGEST_PASTE = 200_000;
const LONGEST_PART = 4000;

const oneLine = (text = ''): string => text.slice(0, LONGEST_PART).replace(/\s+/g, ' ').trim();

/** The first sentence or paragraph, and the rest. "3 min." ends one as well as any word does. */
function firstSentence(text = ''): [string, string] {
  const trimmed = text.slice(0, LONGEST_PART).trim();
  const end = /\.(\s|$)|\n(?=\n|\p{Lu}\S* \p{Ll})/u.exec(trimmed)?.index ?? trimmed.length;
  return [oneLine(trimmed.slice(0, end)), oneLine(trimmed.slice(end + 1))];
}

function readCost(text: string): TypedCost | null {
  const [first, further] = [...text.replace(/level \d+/gi, 'level').matchAll(/\d{1,3}(,\d{3})+|\d+/g)].map(([digits]) =>
    readNumber(digits),
  );
  if (first === undefined || first === null || first > 100_000 || !/^\d/.test(text)) return null;
  const perLevel = /(\/|per|each|a) ?(additional |extra |further )?level/i.test(text);
  return { first, perLevel: perLevel ? (further ?? first) : null };
}

function buildOf({ trait, base, modifiers }: Statistics, printed: TypedCost | null): Build | null {
  if (base === null || base < 1 || base > 10_000) return null;
  const perLevel = printed?.perLevel ?? null;
  const levelling = perLevel === null ? 'none' : perLevel === printed?.first ? 'base' : 'enhancement';
  return {
    trait,
    base,
    modifiers,
    packaged: false,
    levelling,
    levelPercent: levelling === 'enhancement' ? Math.round(((perLevel ?? 0) * 100) / base) : 0,
  };
}

function readYards(text: string): number | null {
  const [, amount = '', unit = ''] = /(\d[\d,]{0,8}) ?-?(yards?|yds?|miles?)/i.exec(text) ?? [];
  const number = readNumber(amount);
  return number && number * (/^m/i.test(unit) ? MILE : 1);
}

function effectsIn(writeUp: WriteUp, statistics: Statistics, seconds: number | null): SpellEffect[] {
  const [, afterSymbols] = firstSentence(writeUp['casting roll']);
  const modifier = (pattern: RegExp): string | undefined =>
    statistics.modifiers.find(({ name }) => pattern.test(name))?.name;
  const resistedBy = /resisted ?\(([^)]{1,40})\)/i.exec(oneLine(writeUp.keywords))?.[1];
  const damageType = /^(.+) attack$/i.exec(statistics.trait)?.[1];
  const followUp = /\b(?:IQ|DX|Will|Per|HT) to (?!aim|resist)(\p{L}+)/iu.exec(afterSymbols)?.[1];
  const [, grants, perLevel = '1'] = /each level of .{1,60}? is ([^\d([]{1,60})(\d{1,3})?/i.exec(statistics.rest) ?? [];
  const yards = (text: string): number | null => readYards(text) && Math.min(FARTHEST, readYards(text) ?? 0);
  return [
    /to aim|innate attack/i.test(afterSymbols) && newEffect('aim', { maxYards: yards(oneLine(writeUp.range)) ?? 100 }),
    resistedBy && newEffect('resist', { by: resistedBy, withRange: Boolean(modifier(/malediction/i)) }),
    damageType &&
      newEffect('damage', {
        dice: clamp(statistics.dice, 1, MOST_DICE),
        type: fold(damageType),
        radius: yards(modifier(/area effect/i) ?? '') ?? 0,
      }),
    followUp &&
      newEffect('follow-up', {
        name: capitalised(followUp),
        withDistance: /teleport|warp/i.test(followUp + statistics.rest),
      }),
    seconds &&
      newEffect('lasting', {
        seconds: Math.min(seconds, 3650 * DAY),
        grants: grants ? `${grants.trim()} +#` : '',
        perLevel: Number(perLevel),
      }),
  ].filter((effect) => typeof effect === 'object' && effect !== null);
}

function costRemarks(printed: TypedCost | null, build: Build | null, rest: string): string[] {
  if (!printed || !build) return [];
  const worked = traitAt(build, 1, 'parchment').cost;
  const levelPercent = readNumber(/additional levels[^[]{0,200}?\(([+-][\d,]+)%\)/i.exec(rest)?.[1] ?? '');
  const misprinted = build.levelling === 'enhancement' && levelPercent !== null && levelPercent !== build.levelPercent;
  return [
    ...(worked === printed.first
      ? []
      : [`The printed cost is ${printed.first}, but its statistics come to ${worked}.`]),
    ...(misprinted
      ? [
          `A level is printed as ${printed.perLevel} points, but +${levelPercent}% comes to ${(build.base * levelPercent) / 100}. The points are used.`,
        ]
      : []),
  ];
}

function readSpell(writeUp: WriteUp): PastedSpell {
  const statistics = readStatistics(oneLine(writeUp.statistics));
  const [duration, description] = firstSentence(writeUp.duration);
  const [roll] = firstSentence(writeUp['casting roll']);
  const printed = readCost(oneLine(writeUp['full cost']));
  const build = buildOf(statistics, printed);
  const seconds = readSeconds(duration);
  const range = oneLine(writeUp.range);
  const kindIn = (text: string): PieceKind | undefined =>
    (['parchment', 'rune'] as const).find((kind) => new RegExp(`\\b${kind}\\b`, 'i').test(text));
  const kind =
    kindIn(writeUp.keywords ?? '') ??
    kindIn(
      statistics.modifiers
        .map(({ name }) => name.split(',')[0])
        .filter((name) => !name?.includes(' '))
        .join(),
    ) ??
    null;
  const unread = Object.entries({
    'Full Cost': !printed && oneLine(writeUp['full cost']),
    Range: readYards(range) === null && !/^(touch|self|unlimited)/i.test(range) && range,
    Duration: seconds === null && !/^(instant|permanent)/i.test(duration) && duration,
    Statistics: !build && oneLine(writeUp.statistics),
  }).filter(([, text]) => text);
  return {
    name: writeUp.name.slice(0, 200),
    heading: writeUp.heading,
    kind,
    symbols: roll
      .split(/[\s,+&/]+/)
      .filter((word) => word && fold(word) !== 'and')
      .slice(0, 20),
    trigger: kind === 'rune' ? (/\bwhen ([^,.]{1,100})/i.exec(description)?.[1] ?? '') : '',
    printed,
    build,
    netPercent: writeUp.statistics === undefined ? null : netPercent(statistics.modifiers),
    effects: effectsIn(writeUp, statistics, seconds),
    notes: [description, build && statistics.rest, ...unread.map(([label, text]) => `${label}: ${text}`)]
      .filter(Boolean)
      .join('\n')
      .slice(0, 5000),
    remarks: [
      ...unread.map(([label]) => `${label} could not be read, and is kept as a note.`),
      ...costRemarks(printed, build, statistics.rest),
    ],
  };
}

/** Reads write-ups in the article's layout. `lexicons` are names that may stand as headings between them. */
export function readPastedSpells(text: string, lexicons: string[] = []): PastedSpell[] {
  if (text.length > LONGEST_PASTE)
    throw new Unreadable(`That is more than ${grouped(LONGEST_PASTE)} characters. Paste fewer spells at a time.`);
  const spells = splitWriteUps(text, lexicons)
    .filter((writeUp) => writeUp['casting roll'] ?? writeUp['full cost'])
    .map(readSpell);
  if (!spells.length)
    throw new Unreadable(
      'No spell was found. Copy from its name down, with the Keywords, Full Cost and Casting Roll lines.',
    );
  return spells;
}
