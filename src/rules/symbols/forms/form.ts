import { newEffect, type SpellEffect } from '../../effects/table';
import { type Amount, type Choice, field, type Fields, type ValuesOf } from '../../fields';
import { MINUTE, span } from '../../time';
import { capitalised } from '../../words';
import { type Modifier, sizedModifier } from '../modifiers';
import type { Build, Levelling, PieceKind } from '../points';

/** All that follows from a form's choices, from one calculation, so that price and play cannot disagree. */
export interface Design {
  /** Magical and the package are added to it. */
  trait: Pick<Build, 'trait' | 'base'> & Partial<Pick<Build, 'levelling' | 'levelPercent' | 'step'>>;
  modifiers: (Modifier | false | '' | 0)[];
  /** As they are before Area Effect, Extended Duration and the like, which change them as they do any spell's. */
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
  /** Why a choice does not go with the others, by its field. */
  refuses?: (choices: ValuesOf<Declared>) => Partial<Record<keyof Declared, string | false>>;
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

export const area = (radius: string): Modifier | false => radius !== '0' && sizedModifier('area', Number(radius));

export const keysOf = <T extends string>(table: Record<T, unknown>): T[] => Object.keys(table) as T[];

export const LEVEL_BUYS: Record<Levelling, string> = {
  base: 'As much again',
  step: 'One more',
  enhancement: 'More enhancement',
  area: 'Twice the radius',
  duration: 'A longer time',
  divisor: 'A better armor divisor',
  none: 'No levels',
};

/** The first is the usual one. `names` are the form's own words for some. */
export const levelField = <T extends Levelling>(
  options: [T, ...T[]],
  names: Partial<Record<NoInfer<T>, string>> = {},
): Choice<T> =>
  field.choice(
    options[0],
    Object.fromEntries(options.map((each) => [each, names[each] ?? LEVEL_BUYS[each]])) as Record<T, string>,
    'A further level buys',
  );

export const amountField = (label: string): Amount<number> => field.amount(1, [1, 100], `${label} at level 1`);

/** So many levels of a trait that costs `step` points each. */
export const levelsOf = (trait: string, step: number, amount: number, levelling: Levelling): Design['trait'] => ({
  trait: amount > 1 ? `${trait} ${amount}` : trait,
  base: step * amount,
  levelling,
  ...(levelling === 'step' && { step }),
});

const LONGER = ['1', '3', '10', '30', '100'] as const;
type Times = (typeof LONGER)[number];

export const durationField = (seconds: number): Choice<Times> =>
  field.choice(
    '1',
    Object.fromEntries(LONGER.map((times) => [times, span(seconds * Number(times))])) as Record<Times, string>,
    'Lasts',
  );

export const extended = (times: Times): Modifier | false => times !== '1' && sizedModifier('duration', Number(times));

/** A minute of something that the caster steers or keeps going. */
export const sustained = (grants: string, { upkeep }: Setup, perLevel = 1): SpellEffect =>
  newEffect('lasting', { seconds: MINUTE, grants, perLevel, maintenance: upkeep });
