import type { DamageType, NamedType } from './damage-types';

// From the dice to the HP lost, rounding down at each step.

/** Damage that has reached its subject, before armour. */
export interface Blow extends NamedType {
  damage: number;
  armorDivisor: number;
  ignoresDr?: boolean;
  /** It is rolled for knockback, and injures no one. */
  noWounding?: boolean;
}

const WOUNDING: Partial<Record<DamageType, number>> = {
  impaling: 2,
  'huge piercing': 2,
  cutting: 1.5,
  'large piercing': 1.5,
  'small piercing': 0.5,
};

/** The dice and adds, and then the range. */
export const damageOf = (total: number, type: DamageType, halved: boolean): number =>
  Math.floor(Math.max(type === 'crushing' ? 0 : 1, total) / (halved ? 2 : 1));

/** What an explosion does to someone whom it does not strike. */
export const blastAt = (damage: number, yards: number): number => Math.floor(damage / (3 * yards));

export function injuryOf({ damage, type, armorDivisor, ignoresDr, noWounding }: Blow, dr: number): number {
  // Against a divisor below 1, even no armour stops a point.
  const stopped = ignoresDr ? 0 : armorDivisor < 1 && !dr ? 1 : Math.floor(dr / armorDivisor);
  if (damage <= stopped || noWounding || type === 'knockback') return 0;
  return Math.max(1, Math.floor((damage - stopped) * (WOUNDING[type] ?? 1)));
}

export const poolHurtBy = ({ type }: NamedType): 'hp' | 'fp' => (type === 'fatigue' ? 'fp' : 'hp');
