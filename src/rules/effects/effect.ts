import { rangeRow } from '../distance';
import type { Fields, ValuesOf } from '../fields';
import type { Pools } from '../pools';
import type { KeptRoll } from '../resistance';
import type { Settings } from '../settings';
import type { Attribute, Sheet } from '../sheet';
import type { Question, Result, Stage } from '../stage';
import { grouped } from '../words';
import { signed } from '../working';

/** What a spell brings from its casting to its effects. */
export interface Cast {
  name: string;
  /** A symbol spell's level, or a missile's points. */
  level: number;
  roll: KeptRoll;
  /** The lowest skill used in drawing. */
  skill: number;
  destination: string;
  /** The FP that a rune's maker paid in advance; null when the caster is there to pay. */
  prepaid: number | null;
}

/** All that an effect may know of the table. */
export interface Moment extends Cast {
  sheet: Sheet;
  settings: Settings;
  /** The subject, as a sentence names them. */
  subject: string;
  onSelf: boolean;
  /** The keys of the stages before this effect's. */
  earlier: string[];
  /** How often this caster has `repeated` this kind of effect on this subject today. */
  repeats: number;
  answer: (question: Question) => number;
}

export interface Lasting {
  seconds: number;
  detail: string;
  /** The cost of another `seconds`; null when it cannot be kept up. */
  maintenance: number | null;
  /** Counts against the caster's further spells. */
  spellOn: boolean;
  /** It counts three times over. */
  concentration: boolean;
  /** By how much a resisted spell was cast, for when its subject tries again. */
  margin: number | null;
  /** What it does to a subject who is a caster at the table. */
  boost: { attribute: Attribute; amount: number } | null;
}

/** All that an effect may do to the table. */
export interface Consequence<Figures = unknown> {
  /** What it came to. The kind's `tell` puts that in words. */
  figures?: Figures;
  /** It counts towards the day's `repeats`. */
  repeated?: boolean;
  /** Paid by the caster. */
  fp?: number;
  /** Regained by the subject. */
  hp?: number;
  lasts?: Lasting;
  /** The caster must roll this many dice, and lose as many FP. */
  strainDice?: number;
}

export type EffectStage<Figures = unknown> = Stage & {
  /** What the task is called when this stage is its first, as in "Aim Haste". */
  verb?: string;
  /** What it will cost the caster, for a warning beforehand. */
  fp?: number;
  objections?: string[];
  resolve?: (result: Result) => Consequence<Figures>;
};

export interface EffectKind<Declared extends Fields, Figures = unknown> {
  label: string;
  hint: string;
  fields: Declared;
  /** It matters who the subject is. */
  hasSubject?: boolean;
  /** Whether the caster may be its subject. They may, unless it says. */
  onSelf?: (effect: ValuesOf<Declared>) => boolean;
  /** What a rune's maker is asked to pay in advance. */
  prepay?: (effect: ValuesOf<Declared>) => Question;
  /** A word or two for a row on home, where the effect is what the table asks about. */
  brief?: (effect: ValuesOf<Declared>, level: number) => string;
  describe: (effect: ValuesOf<Declared>, level: number) => string;
  /** A failure here ends the spell. */
  stage?: (effect: ValuesOf<Declared>, moment: Moment) => EffectStage<NoInfer<Figures>> | undefined;
  /** What happens once every stage is passed. */
  finish?: (effect: ValuesOf<Declared>, moment: Moment) => Consequence<NoInfer<Figures>>;
  tell?: (figures: Figures, effect: ValuesOf<Declared>, names: Record<keyof Pools | 'subject', string>) => string;
}

export const effectKind = <Declared extends Fields, Figures = never>(
  kind: EffectKind<Declared, Figures>,
): EffectKind<Declared, Figures> => kind;

/** Wider than any spell's reach. */
export const FARTHEST = 1_000_000_000;

/** Chips for the rows of a table of distances, each with its penalty. */
export const bands = (
  rows: number,
  row: (penalty: number) => number,
  label: (yards: number) => string,
): Exclude<Question['among'], [number, number]> =>
  Array.from({ length: rows }, (_, penalty) => ({
    value: row(penalty),
    label: label(row(penalty)),
    detail: penalty ? signed(-penalty) : '0',
  }));

export const rangeQuestion = (maxYards: number | null): Question => ({
  key: 'yards',
  label: 'Range in yards, up to',
  initial: 2,
  among: bands(18, rangeRow, String).filter((_, row) => row === 0 || rangeRow(row - 1) <= (maxYards ?? Infinity)),
  remembered: true,
});

/** After a hit, the subject may still dodge. */
export const defence = ({ earlier, onSelf }: Moment): string | undefined =>
  earlier.includes('aim') && !onSelf ? 'Defended' : undefined;

/** `#` stands for an amount that grows with the spell's level. */
export const withAmount = (text: string, perLevel: number, level: number): string =>
  text.replaceAll('#', grouped(perLevel * level));
