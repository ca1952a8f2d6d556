import type { Abilities, Attribute } from '../abilities';
import type { NamedType } from '../damage-types';
import type { Fields, ValuesOf } from '../fields';
import type { RuleObjection } from '../objections';
import type { Pools } from '../pools';
import type { KeptRoll } from '../resistance';
import type { Settings } from '../settings';
import type { Question, Result, RollStage, Stage } from '../stage';
import type { BodyTraits } from '../traits';
import { grouped } from '../words';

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

/** The figures of a subject who is a caster at the table. */
export interface SubjectBody {
  /** With whatever spells do to it. */
  score: (attribute: Attribute) => number;
  st: number;
  /** The most that they can regain. The dead regain nothing. */
  room: Record<'hp' | 'fp', number>;
  /** The DR that they were last said to wear, and what spells add against a type of damage. */
  worn: number;
  dr: (damage: NamedType) => number;
}

/** All that an effect may know of the table. */
export interface EffectContext extends Cast {
  /** All of the spell's, this one among them. */
  effects: SomeEffect[];
  /** The spell is running already, and this is what it offers. */
  running: boolean;
  body: SubjectBody | null;
  /** What the stages passed came to, by their keys. */
  results: Record<string, Result>;
  /** Added to this effect's keys, where the spell has an earlier effect of the same kind. */
  suffix: string;
  sheet: Abilities;
  settings: Settings;
  /** The subject, as a sentence names them. */
  subject: string;
  /** False for a spell on an area in which nobody has been named. */
  hasSubject: boolean;
  /** The spell has already landed, on an earlier subject or on its area. */
  hasLanded: boolean;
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
  /** The seconds that must pass between two uses. */
  every?: number;
  /** How many uses are left, for one that then ends its spell. */
  uses?: number;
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

/** The fields of something that lasts by itself, and does not weigh on its caster. */
export const UNKEPT = { maintenance: null, spellOn: false, concentration: false, margin: null };

export type Spoilable = 'stone' | 'parchment' | 'parchments' | 'spells';

/** All that an effect may do to the table. */
export interface Consequence<Figures = unknown> {
  /** What it came to. The kind's `describeResult` puts that in words. */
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
  injury?: { amount: number; pool: 'hp' | 'fp' };
  /** What it ruins of the subject's. */
  spoils?: Spoilable;
  lasts?: Lasting;
  /** The lasting spell is on nobody, and makes its first attack at once. */
  goesOn?: boolean;
  /** The subject is rid of the running spell. */
  ends?: boolean;
  /** The caster must roll this many dice, and lose as many FP. */
  strainDice?: number;
}

export type EffectStage<Figures = unknown> = Stage & {
  /** The caster must be able to act for it. */
  acts?: boolean;
  /** It is answered once, however many subjects the spell has. */
  shared?: boolean;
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
  dr?: (damage: NamedType) => number;
  traits?: BodyTraits;
  /** The subject cannot act. */
  stops?: boolean;
  /** The subject is unconscious or asleep. */
  knocksOut?: boolean;
}

/** The number in a result that the table is waiting for. */
export interface KeyFigure {
  figure: number;
  /** It is damage, and the subject's DR would lessen it. */
  takesDr?: boolean;
}

export interface EffectKind<Declared extends Fields, Figures = unknown> {
  label: string;
  hint: string;
  fields: Declared;
  /** It matters who the subject is. */
  hasSubject?: boolean;
  /** Nobody would choose to be its subject. */
  harms?: (effect: ValuesOf<Declared>) => boolean;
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
    context: EffectContext,
  ) => EffectStage<NoInfer<Figures>> | EffectStage<NoInfer<Figures>>[] | undefined;
  /** What happens once every stage is passed. */
  finish?: (effect: ValuesOf<Declared>, context: EffectContext) => Consequence<NoInfer<Figures>>;
  keyFigure?: (figures: Figures, effect: ValuesOf<Declared>) => KeyFigure | undefined;
  describeResult?: (
    figures: Figures,
    effect: ValuesOf<Declared>,
    /** `readOut` is for a subject who is played on another phone. */
    names: Record<keyof Pools | 'subject', string> & { readOut: boolean },
  ) => string;
}

export const effectKind = <Declared extends Fields, Figures = never>(
  kind: EffectKind<Declared, Figures>,
): EffectKind<Declared, Figures> => kind;

/** Wider than any spell's reach. */
export const FARTHEST = 1_000_000_000;

/** After a hit, its first subject may still dodge, unless the hit was critical. */
export function defence({ earlier, results, onSelf, hasLanded }: EffectContext): string | undefined {
  const justHit = earlier.includes('aim') && !earlier.includes('damage') && !onSelf && !hasLanded;
  return justHit && results.aim?.outcome !== 'critical-success' ? 'Defended' : undefined;
}

/** `#` stands for an amount that grows with the spell's level, "(s)" for its plural, and `{10×#²}` for a multiple of its square. */
export const withAmount = (text: string, perLevel: number, level: number): string =>
  text
    .replace(/\(s\)(?<=#.*)/g, perLevel * level === 1 ? '' : 's')
    .replace(/\{(\d+(?:\.\d+)?)×#²\}|#/g, (_, times?: string) => {
      const amount = perLevel * level;
      return grouped(times ? Math.round(Number(times) * amount ** 2) : amount);
    });
