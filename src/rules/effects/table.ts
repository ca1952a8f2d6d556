import { defaultsOf, type Fields, type ValuesOf } from '../fields';
import { listed } from '../words';
import { aim } from './aim';
import { armor } from './armor';
import { binding } from './bind';
import { bonus } from './bonus';
import { boost } from './boost';
import { condition } from './condition';
import { damage } from './damage';
import type { Cast, EffectKind } from './effect';
import { energy } from './energy';
import { followUp } from './follow-up';
import { heal } from './heal';
import { lasting } from './lasting';
import { mend } from './mend';
import { note } from './note';
import { resist } from './resist';
import { seek } from './seek';
import { spoil } from './spoil';
import { touch } from './touch';
import { trait } from './trait';

/** Every kind of thing that a spell can do, for both magics. A kind's schema, form and wizard follow from its file. */
export const EFFECTS = {
  aim,
  touch,
  resist,
  damage,
  heal,
  energy,
  spoil,
  mend,
  bind: binding,
  seek,
  'follow-up': followUp,
  note,
  lasting,
  boost,
  bonus,
  armor,
  trait,
  condition,
};

export type EffectName = keyof typeof EFFECTS;
export type SpellEffect<Name extends EffectName = EffectName> = {
  [Each in Name]: { kind: Each } & ValuesOf<(typeof EFFECTS)[Each]['fields']>;
}[Name];

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

/** An effect is only ever given to the kind that its tag names. */
export const effectKindOf = ({ kind }: SpellEffect): EffectKind<Fields> =>
  EFFECTS[kind] as unknown as EffectKind<Fields>;

export const newEffect = <Name extends EffectName>(
  kind: Name,
  values: Partial<SpellEffect<NoInfer<Name>>> = {},
): SpellEffect<Name> => ({ kind, ...defaultsOf(EFFECTS[kind].fields), ...values }) as unknown as SpellEffect<Name>;

export const findEffect = <Name extends EffectName>(
  effects: SpellEffect[],
  kind: Name,
): SpellEffect<Name> | undefined => effects.find((effect) => effect.kind === kind) as SpellEffect<Name> | undefined;

/** Those that act for as long as the spell lasts. */
export const heldEffects = (effects: SpellEffect[]): SpellEffect[] =>
  effects.filter((effect) => effectKindOf(effect).whileOn);

/** What is held, in words: "+2 IQ and DR 3". */
export const heldText = (effects: SpellEffect[], level: number): string =>
  listed(heldEffects(effects).map((effect) => effectKindOf(effect).describe(effect, level, effects)));

/** In a description, what is held is what the lasting effect grants, unless that has words of its own. */
function worded(effects: SpellEffect[], level: number): SpellEffect[] {
  if (!findEffect(effects, 'lasting')) return effects;
  return effects
    .filter((effect) => !effectKindOf(effect).whileOn)
    .map((effect) =>
      effect.kind === 'lasting' ? { ...effect, grants: effect.grants || heldText(effects, level) } : effect,
    );
}

/** What the effects come to at a level, in a line. */
export const describeEffects = (effects: SpellEffect[], level: number): string =>
  worded(effects, level)
    .map((effect) => `${effectKindOf(effect).describe(effect, level, effects)}.`)
    .join(' ');

/** The same without the aim, which a cast shows among its rolls. */
export const describeOutcome = (effects: SpellEffect[], level: number): string =>
  describeEffects(
    effects.filter(({ kind }) => kind !== 'aim'),
    level,
  );

/** What the table asks about, in a word or two: "4d burn". What a spell does comes before how it is resisted. */
export function briefOf(effects: SpellEffect[], level: number): string {
  const isContest = ({ kind }: SpellEffect): number => Number(kind === 'resist');
  const [first = '', second] = worded(effects, level)
    .toSorted((a, b) => isContest(a) - isContest(b))
    .flatMap((effect) => effectKindOf(effect).brief?.(effect, level) || []);
  return second && !first.includes(second) && first.length + second.length < 32 ? `${first}, ${second}` : first;
}

/** Those that happen now. Any after one that defers are what the running spell will offer. */
export function effectsNow(effects: SpellEffect[]): SpellEffect[] {
  const last = effects.findIndex((effect) => effectKindOf(effect).defers?.(effect));
  return last < 0 ? effects : effects.slice(0, last + 1);
}

/** How many subjects a spell takes. One on a thing or a place takes none. */
export const SUBJECT_COUNTS = ['none', 'one', 'several'] as const;
export type SubjectCount = (typeof SUBJECT_COUNTS)[number];

/** A spell that has been cast, and whose effects are still to be resolved. */
export interface CastSpell extends Cast {
  /** Two castings are of the same spell if they share one of these. */
  spellIds: string[];
  /** What was paid for or bought and changes no roll, to be read out when it takes effect. */
  about: string;
  /** It lies on a place, whoever is or is not there. */
  onArea: boolean;
  takesSubjects: SubjectCount;
  effects: SpellEffect[];
}

/** A wall or a gloom goes up whoever is there, but a blast or a snare can be told whom it catches. */
export function subjectCountOf(effects: SpellEffect[], onArea: boolean): SubjectCount {
  const attacks = findEffect(effects, 'lasting')?.offers === 'attack';
  const touching = (attacks ? effects : effectsNow(effects)).filter((effect) => effectKindOf(effect).hasSubject);
  if (onArea) return touching.some(({ kind }) => kind !== 'lasting') ? 'several' : 'none';
  if (touching.some((effect) => effect.kind === 'damage' && effect.explosive)) return 'several';
  return touching.length || findEffect(effects, 'aim') ? 'one' : 'none';
}

/** What a spell grants, such as a flaming sword, does not harm whoever is given it. */
export function isHarmful(effects: SpellEffect[]): boolean {
  const grants = findEffect(effects, 'lasting')?.offers === 'granted';
  return (grants ? effectsNow(effects) : effects).some((effect) => effectKindOf(effect).harms?.(effect));
}

export const mayBeOnSelf = (effects: SpellEffect[]): boolean =>
  effects.every((effect) => effectKindOf(effect).onSelf?.(effect) ?? true);
