import { newEffect, type SpellEffect } from '../../effects/table';
import { type Choice, field, type Fields, type ValuesOf } from '../../fields';
import { MINUTE, span } from '../../time';
import { capitalised } from '../../words';
import type { Build, Modifier, PieceKind } from '../points';

/** All that follows from a form's choices, from one calculation, so that price and play cannot disagree. */
export interface Design {
  /** Magical and the package are added to it. */
  trait: Pick<Build, 'trait' | 'base'> & Partial<Pick<Build, 'levelling' | 'levelPercent'>>;
  modifiers: (Modifier | false | '' | 0)[];
  effects: (SpellEffect | false)[];
  /** What was paid for and changes no roll, for the sentence. */
  besides?: (string | false)[];
  /** It lies on a place, and so has no subject. */
  onArea?: boolean;
}

export interface Setup {
  kind: PieceKind;
  /** The FP that keep a steered spell up for another minute. */
  upkeep: number;
}

export interface FormKind<Declared extends Fields> {
  label: string;
  /** What it is for, in a few words. */
  hint: string;
  /** Someone has to steer it, so it cannot be a rune. */
  parchmentOnly?: boolean;
  fields: Declared;
  /** The fields that these choices make pointless. */
  hides?: (choices: ValuesOf<Declared>, kind: PieceKind) => (keyof Declared | false)[];
  design: (choices: ValuesOf<Declared>, setup: Setup) => Design;
}

export const formKind = <Declared extends Fields>(kind: FormKind<Declared>): FormKind<Declared> => kind;

export const mod = (name: string, percent: number): Modifier => ({ name, percent });

/** A choice among a table's own keys. */
export const among = <T extends string>(value: NoInfer<T>, table: Record<T, unknown>, label: string): Choice<T> =>
  field.choice(
    value,
    Object.fromEntries(Object.keys(table).map((key) => [key, capitalised(key)])) as Record<T, string>,
    label,
  );

const RADII = { 2: '2 yards', 4: '4', 8: '8', 16: '16', 32: '32', 64: '64' };
export const RADIUS = field.choice('2', RADII as Record<`${keyof typeof RADII}`, string>, 'Radius');
export const OPTIONAL_RADIUS = field.choice<`${0 | keyof typeof RADII}`>('0', { 0: 'One subject', ...RADII }, 'Radius');

/** +50% for 2 yards, and as much again for each doubling. */
export const area = (radius: string): Modifier | false =>
  radius !== '0' && mod(`Area Effect, ${radius} yards`, 50 * Math.log2(Number(radius)));

const LONGER = { 1: 0, 3: 20, 10: 40, 30: 60, 100: 80 };
type Times = `${keyof typeof LONGER}`;

export const durationField = (seconds: number): Choice<Times> =>
  field.choice(
    '1',
    Object.fromEntries(Object.keys(LONGER).map((times) => [times, span(seconds * Number(times))])) as Record<
      Times,
      string
    >,
    'Lasts',
  );

export const extended = (times: Times): Modifier | false =>
  times !== '1' && mod(`Extended Duration, ${times}x`, LONGER[times]);

/** A minute of something that the caster steers or keeps going. Nothing on a rune is kept up. */
export const sustained = (grants: string, { kind, upkeep }: Setup, perLevel = 1): SpellEffect =>
  newEffect('lasting', { seconds: MINUTE, grants, perLevel, maintenance: kind === 'rune' ? null : upkeep });
