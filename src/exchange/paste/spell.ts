import { damageText } from '../../rules/dice';
import { findEffect, type SpellEffect } from '../../rules/effects/table';
import { type Build, packageOf, PIECE_KINDS, type PieceKind, type TypedCost } from '../../rules/symbols/points';
import { readDamage, readNumber } from '../../rules/typed';
import { grouped } from '../../rules/words';
import { Unreadable } from '../unreadable';
import { isPackage, isSorcery, kindNamed } from './conversion';
import { type Clues, durationRemarks, effectRemarks, effectsFrom, FOLLOW_UP } from './effects';
import { levelsBuy, withLevels } from './levels';
import { readCost, readSpan, readRange, readSymbols } from './lines';
import { readStatistics, type Statistics } from './statistics';
import { splitWriteUps, type WriteUp } from './write-ups';

/** A spell as it was read, from text or from a file, before the player has settled anything. */
export interface PastedSpell {
  name: string;
  heading: string;
  /** It is written for plain Sorcery, and is to be converted. */
  sorcery: boolean;
  /** Null when the text names neither. */
  kind: PieceKind | null;
  symbols: string[];
  trigger: string;
  printed: TypedCost | null;
  /** As written. A base of 0 is not known. */
  traits: Build[];
  /** As they are before its modifiers change them. */
  effects: SpellEffect[];
  /** Whether what its levels buy was read, is to be asked, or was answered. */
  levels: 'read' | 'asked' | 'answered';
  notes: string;
  /** What could not be read. */
  remarks: string[];
}

const LONGEST_PASTE = 200_000;
const LONGEST_PART = 4000;

const oneLine = (text = ''): string => text.slice(0, LONGEST_PART).replace(/\s+/g, ' ').trim();

/** The first sentence or paragraph, and the rest. "3 min." ends one as well as any word does. */
function firstSentence(text = ''): [string, string] {
  const trimmed = text.slice(0, LONGEST_PART).trim();
  const end = /\.(\s|$)|\n(?=\n|\p{Lu}\S* \p{Ll}|Use )/u.exec(trimmed)?.index ?? trimmed.length;
  return [oneLine(trimmed.slice(0, end)), oneLine(trimmed.slice(end + 1))];
}

/** Levels buy the traits that are priced by the level, or else what the texts say. */
function buildsOf(
  { traits }: Statistics,
  printed: TypedCost | null,
  texts: string[],
): Pick<PastedSpell, 'traits' | 'levels'> {
  const { first = 0, perLevel = null } = printed ?? {};
  const builds = traits.map(({ trait, base, modifiers, byLevel }): Build => ({
    trait,
    base: base ?? 0,
    modifiers,
    packaged: false,
    levelling: byLevel ? 'base' : 'none',
    levelPercent: 0,
  }));
  const [main] = builds;
  if (!main || !perLevel || traits.some(({ byLevel }) => byLevel)) return { traits: builds, levels: 'read' };
  const said = levelsBuy(main, texts, perLevel);
  if (Math.ceil(perLevel) === Math.ceil(first) && (!said || builds.length > 1))
    return { traits: builds.map((build) => ({ ...build, levelling: 'base' })), levels: 'read' };
  return { traits: withLevels(builds, said ?? 'enhancement', perLevel), levels: said ? 'read' : 'asked' };
}

function priceRemarks(printed: TypedCost | null, traits: Build[], rest: string): string[] {
  const percent = readNumber(/additional levels[^[]{0,200}?\(([+-][\d,]+)%\)/i.exec(rest)?.[1] ?? '');
  const base = traits.find(({ levelling }) => levelling === 'enhancement')?.base;
  const worked = base && percent ? (base * percent) / 100 : null;
  return [
    ...(worked === null || worked === printed?.perLevel
      ? []
      : [
          `A level is printed as ${printed?.perLevel} points, but +${percent}% comes to ${worked}. The points are used.`,
        ]),
    ...traits
      .flatMap(({ modifiers }) => modifiers)
      .flatMap((each) => {
        const kind = kindNamed(each);
        return kind && !isPackage(each)
          ? `${each.name} is written as ${each.percent}%, not ${packageOf(kind).percent}%, so its price will not follow its kind.`
          : [];
      }),
  ];
}

function diceRemarks(description: string, effects: SpellEffect[]): string[] {
  const said = readDamage(/\b\d+d6?( ?[+-] ?\d+)?\b/.exec(description)?.[0] ?? '');
  return said && !effects.some((each) => each.kind === 'damage' && each.dice === said.dice && each.adds === said.adds)
    ? [`The description speaks of ${damageText(said)}, which its statistics do not give. It is not rolled.`]
    : [];
}

const PLAIN_ROLL = /^(none|no roll|n\/a|(use )?innate attack( \(\w+\))?( to (aim|hit))?)?$/i;

/** The roll that a Mend or a Seek makes anyway. */
const rolledBy = (effects: SpellEffect[], roll: string): boolean =>
  effects.some(
    ({ kind }) => (kind === 'mend' && /^IQ$/i.test(roll)) || (kind === 'seek' && /^per(ception)?$/i.test(roll)),
  );

function readSpell(writeUp: WriteUp): PastedSpell {
  const statistics = readStatistics(oneLine(writeUp.statistics));
  const [cost, afterCost] = firstSentence(writeUp['full cost']);
  const [roll, afterRoll] = firstSentence(writeUp['casting roll']);
  const [range, afterRange] = firstSentence(writeUp.range);
  const [duration, afterDuration] = firstSentence(writeUp.duration);
  const description = [afterCost, afterRange, afterDuration].filter(Boolean).join(' ');
  const keywords = oneLine(writeUp.keywords);
  const modifiers = statistics.traits.flatMap((trait) => trait.modifiers);
  const kind =
    PIECE_KINDS.find((each) => new RegExp(`\\b${each}\\b`, 'i').test(keywords)) ??
    modifiers.map(kindNamed).find(Boolean) ??
    null;
  const sorcery = modifiers.some(isSorcery) || (!kind && !readSymbols(roll));
  const symbols = sorcery && !kind ? null : readSymbols(roll);
  const printed = readCost(cost);
  const { traits, levels } = buildsOf(statistics, printed, [
    statistics.rest,
    description,
    /area \(level/i.exec(keywords)?.[0] ?? '',
  ]);
  const seconds = readSpan(duration);
  const notes = [description, statistics.rest].filter(Boolean);
  const clues: Clues = {
    traits,
    roll: symbols ? afterRoll : `${roll}. ${afterRoll}`,
    reach: readRange(range),
    // A rune's own range says nothing of the same spell on a parchment.
    close: kind === 'rune' ? null : /^touch$/i.test(range) ? 'touch' : /^self$/i.test(range) ? 'self' : null,
    resistedBy: /resisted ?\(([^)]{1,40})\)/i.exec(keywords)?.[1],
    lasts:
      seconds ||
      (!duration ? null : /^instant/i.test(duration) ? 'instant' : /^indefinite$/i.test(duration) ? 'kept up' : 'open'),
    notes: notes.join('\n'),
  };
  const effects = effectsFrom(clues);
  const unread = Object.entries({
    Keywords: /resisted/i.test(keywords) && !clues.resistedBy && keywords,
    'Full Cost': !printed && cost,
    'Casting Roll': clues.roll
      .split(/\. ?/)
      .filter((part) => !PLAIN_ROLL.test(part) && !FOLLOW_UP.test(part) && !rolledBy(effects, part))
      .join('. '),
    Range: !clues.reach && !/^(self|touch|unlimited|none)$/i.test(range) && range,
    Duration: !seconds && !/^(instant|permanent|indefinite$)/i.test(duration) && duration,
  }).filter(([, text]) => text);
  // Understood, but held by no effect.
  const kept = Object.entries({
    Range: clues.reach && !findEffect(effects, 'aim') && range,
    Duration: (/^permanent/i.test(duration) || (seconds && !findEffect(effects, 'lasting'))) && duration,
  }).filter(([, text]) => text);
  return {
    name: writeUp.name.slice(0, 200),
    heading: writeUp.heading,
    sorcery,
    kind,
    symbols: symbols ?? [],
    trigger: kind === 'rune' ? (/\bwhen ([^,.]{1,100})/i.exec(description)?.[1] ?? '') : '',
    printed,
    traits,
    effects,
    levels,
    notes: [...notes, ...[...unread, ...kept].map(([label, text]) => `${label}: ${text}`)]
      .filter(Boolean)
      .join('\n')
      .slice(0, 5000),
    remarks: [
      ...unread.map(
        ([label, text]) => `${label} “${String(text).slice(0, 80)}” was not understood, and is kept as a note.`,
      ),
      ...statistics.remarks,
      ...effectRemarks(clues, effects),
      ...durationRemarks(clues, duration),
      ...diceRemarks(description, effects),
      ...priceRemarks(printed, traits, statistics.rest),
    ],
  };
}

/** Reads write-ups in the article's layout. `lexicons` are names that may stand as headings between them. */
export function readPastedSpells(text: string, lexicons: string[] = []): PastedSpell[] {
  if (text.length > LONGEST_PASTE)
    throw new Unreadable(`That is more than ${grouped(LONGEST_PASTE)} characters. Paste fewer spells at a time.`);
  const spells = splitWriteUps(text, lexicons)
    .filter((writeUp) => writeUp['casting roll'] ?? writeUp['full cost'] ?? writeUp.statistics)
    .map(readSpell);
  if (!spells.length)
    throw new Unreadable(
      'No spell was found. Copy from its name down, with the Keywords, Full Cost and Casting Roll lines.',
    );
  return spells;
}
