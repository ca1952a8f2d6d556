import { type Abilities, type Attribute, ATTRIBUTES } from '../abilities';
import { rangeLine, rangeRow } from '../distance';
import type { Fields, ValuesOf } from '../fields';
import type { Blow } from '../injury';
import type { RuleObjection } from '../objections';
import type { Pools } from '../pools';
import type { KeptRoll } from '../resistance';
import type { Settings } from '../settings';
import type { Question, Result, RollStage, Stage } from '../stage';
import type { BodyTraits } from '../traits';
import { grouped, sameName } from '../words';
import { figureText, signed } from '../working';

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

/** Any effect, as one kind's file sees another's. */
export interface SomeEffect {
  kind: string;
}

/** A subject who is a caster at the table. */
export interface Patient {
  /** With whatever spells do to it. */
  score: (attribute: Attribute) => number;
  st: number;
  /** The most that they can regain. The dead regain nothing. */
  room: Record<'hp' | 'fp', number>;
  /** What spells give them against this type of damage. */
  dr: (type: string) => number;
}

/** All that an effect may know of the table. */
export interface Moment extends Cast {
  /** All of the spell's, this one among them. */
  effects: SomeEffect[];
  /** The spell is running already, and this is what it offers. */
  running: boolean;
  patient: Patient | null;
  /** The dice of the stages passed, by their keys. */
  totals: Record<string, number>;
  sheet: Abilities;
  settings: Settings;
  /** The subject, as a sentence names them. */
  subject: string;
  /** The player has said who that is. */
  named: boolean;
  onSelf: boolean;
  /** It is a rune of the GM's, for which nobody can pay more. */
  ownerless: boolean;
  /** The keys of the stages before this effect's. */
  earlier: string[];
  /** How often this caster has `repeated` this kind of effect on this subject today. */
  repeats: number;
  answer: (question: Question) => number;
}

/** What a running spell can still do. */
export interface Offer<Effect = SomeEffect> {
  /** For its button. */
  label: string;
  effects: Effect[];
  /** It concerns the spell's own subject, as breaking free does, and not whomever it is turned on. */
  onSubject: boolean;
  /** It can be done only once a turn. */
  eachTurn?: boolean;
}

/** Stands for no end, and lies far past any clock. */
export const FOR_EVER = 1e12;

export interface Lasting<Effect = SomeEffect> {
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
  offer: Offer<Effect> | null;
}

export type Spoilable = 'stone' | 'parchment' | 'parchments' | 'spells';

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
  /** FP that the subject gains, or loses. */
  energy?: number;
  /** What the subject loses, after armour. */
  injury?: { amount: number; type: string };
  /** What anyone else who is caught in it takes, by how far off they stand. Zero yards is the whole of an area. */
  splash?: { yards: number; blow: Blow }[];
  /** What it ruins of the subject's. */
  spoils?: Spoilable;
  lasts?: Lasting;
  /** What the lasting spell offers follows at once, for the first time. */
  goesOn?: boolean;
  /** The running spell is over. */
  ends?: boolean;
  /** The caster must roll this many dice, and lose as many FP. */
  strainDice?: number;
}

export type EffectStage<Figures = unknown> = Stage & {
  /** The caster must be able to act for it. */
  acts?: boolean;
  /** What it will cost the caster, for a warning beforehand. */
  fp?: number;
  objections?: RuleObjection[];
  resolve?: (result: Result) => Consequence<Figures>;
};

/** What a running spell does to the caster whom it is on. */
export interface WhileOn {
  /** For a line of working. */
  label: string;
  /** Will and Per follow IQ, and a ritual's own limit does too. */
  boosts?: Partial<Record<Attribute, number>>;
  /** What it adds to one of their rolls. */
  modifies?: (roll: Pick<RollStage, 'key' | 'basedOn'>) => number;
  dr?: (damageType: string) => number;
  traits?: BodyTraits;
  /** The subject cannot act. */
  stops?: boolean;
  /** The subject is unconscious or asleep. */
  knocksOut?: boolean;
}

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
  /** Empty where it has nothing to add to `others`, the rest of the spell's effects. */
  describe: (effect: ValuesOf<Declared>, level: number, others: SomeEffect[]) => string;
  /** The effects after it do not happen at the casting: the running spell offers them. */
  defers?: (effect: ValuesOf<Declared>) => boolean;
  /** What it does, for as long as the spell lasts, to a subject who is a caster at the table. */
  whileOn?: (effect: ValuesOf<Declared>, level: number) => WhileOn;
  /** A failure here ends the spell. */
  stage?: (
    effect: ValuesOf<Declared>,
    moment: Moment,
  ) => EffectStage<NoInfer<Figures>> | EffectStage<NoInfer<Figures>>[] | undefined;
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

const ROWS = Array.from({ length: 18 }, (_, penalty) => rangeRow(penalty));

/** Its chips break at an attack's two ranges, so that none lies on both sides of one. */
export function rangeQuestion(maxYards: number | null, halfBeyond: number | null = null): Question {
  const breaks = [(halfBeyond ?? 1) - 1, maxYards ?? 0];
  const tops = [...new Set([...ROWS, ...breaks])].filter((yards) => yards > 0 && yards <= (maxYards ?? Infinity));
  const chips = tops
    .sort((a, b) => a - b)
    .map((value) => {
      const penalty = figureText(rangeLine(value).value);
      return { value, label: String(value), detail: value >= (halfBeyond ?? Infinity) ? `${penalty}, ½` : penalty };
    });
  return {
    key: 'yards',
    label: 'Range in yards, up to',
    initial: Math.min(2, tops[0] ?? 2),
    among: maxYards === null ? chips : [...chips, { value: maxYards + 1, label: 'Farther', detail: 'out of range' }],
    remembered: true,
  };
}

/** The range of an attack, which its aim and its damage both go by. */
export function attackRange(effects: SomeEffect[]): Question {
  const ranges: Partial<Record<'maxYards' | 'halfBeyond', number | null>> & SomeEffect = { kind: '' };
  const { maxYards = null, halfBeyond = null } = effects.reduce<typeof ranges>(
    (all, each) => ({ ...each, ...all }),
    ranges,
  );
  return rangeQuestion(maxYards, halfBeyond);
}

/** A subject's score: a caster's own, or else the GM's. */
export const scoreQuestion = (name: string, initial = 10): Question => ({
  key: 'score',
  label: `Subject’s ${name}`,
  initial,
  among: [1, 1000],
});

/** After a hit, the subject may still dodge. */
export const defence = ({ earlier, onSelf }: Moment): string | undefined =>
  earlier.includes('aim') && !onSelf ? 'Defended' : undefined;

/** `#` stands for an amount that grows with the spell's level, "(s)" for its plural, and `{10×#²}` for a multiple of its square. */
export const withAmount = (text: string, perLevel: number, level: number): string =>
  text
    .replace(/\(s\)(?<=#.*)/g, perLevel * level === 1 ? '' : 's')
    .replace(/\{(\d+(?:\.\d+)?)×#²\}|#/g, (_, times?: string) => {
      const amount = perLevel * level;
      return grouped(times ? Math.round(Number(times) * amount ** 2) : amount);
    });

/** A caster's attribute, by the name that a spell gives it. */
export function scoreOf(patient: Patient | null, name: string): number | undefined {
  if (sameName(name, 'ST')) return patient?.st;
  const attribute = (Object.keys(ATTRIBUTES) as Attribute[]).find((each) => sameName(ATTRIBUTES[each], name));
  return attribute && patient?.score(attribute);
}
