import { BODY_TRAITS, type BodyTrait, type BodyTraits } from './traits';
import { type Line, modifier } from './working';

// What lost HP do to a body.

export type Health = 'well' | 'reeling' | 'failing' | 'dead';

export const DEADLY_MULTIPLE = 5;

/** How many times over their full HP a body is below zero. */
export const multiplesBelowZero = (hp: number, full: number): number => Math.max(0, Math.floor(-hp / full));

export function healthOf(hp: number, full: number): Health {
  if (multiplesBelowZero(hp, full) >= DEADLY_MULTIPLE) return 'dead';
  if (hp <= 0) return 'failing';
  return hp * 3 < full ? 'reeling' : 'well';
}

export const isMajorWound = (lost: number, full: number): boolean => lost * 2 > full;

/** One for each multiple that the loss reaches. */
export const deathRollsFor = (before: number, after: number, full: number): number =>
  multiplesBelowZero(after, full) - multiplesBelowZero(before, full);

/** What a day of rest heals, on an HT roll. */
export const healedInADay = (full: number): number => Math.max(1, Math.floor(full / 10));

const WORST_SHOCK = 4;

/** The penalty for the HP lost in this turn and the one before it. */
export function shockOf(lost: number, full: number, traits: BodyTraits): number {
  if (traits.highPainThreshold) return 0;
  const penalty = Math.min(WORST_SHOCK, Math.floor(lost / Math.max(1, Math.floor(full / 10))));
  return traits.lowPainThreshold ? 2 * penalty : penalty;
}

/** The HT rolls that wounds ask for, the gravest first. */
export const WOUND_ROLLS = ['death', 'major', 'conscious', 'stun'] as const;
export type WoundRoll = (typeof WOUND_ROLLS)[number];

/** What a body's traits add to one of those rolls. */
export function woundRollLines(roll: WoundRoll, traits: BodyTraits): Line[] {
  const line = (trait: BodyTrait, value = traits[trait]): Line =>
    modifier(BODY_TRAITS[trait], traits[trait] ? (value ?? 0) : 0, 'energy');
  const own = {
    death: [line('hardToKill')],
    conscious: [line('hardToSubdue')],
    major: [line('highPainThreshold', 3), line('lowPainThreshold', -4)],
    stun: [line('highPainThreshold', 3), line('lowPainThreshold', -4)],
  }[roll];
  return [...own, traits.veryFit ? line('veryFit', 2) : line('fit', 1)];
}
