import { fold } from './words';

// From the dice to the HP lost, rounding down at each step.

/** Damage that has reached its subject, before armour. */
export interface Blow {
  damage: number;
  /** In words, such as "large piercing". */
  type: string;
  armorDivisor: number;
}

const WOUNDING: [RegExp, number][] = [
  [/impaling|huge piercing/, 2],
  [/cutting|large piercing/, 1.5],
  [/small piercing/, 0.5],
];

/** The dice and adds, and then the range. */
export const damageOf = (total: number, type: string, halved: boolean): number =>
  Math.floor(Math.max(fold(type).includes('crushing') ? 0 : 1, total) / (halved ? 2 : 1));

/** What an explosion does to someone whom it does not strike. */
export const blastAt = (damage: number, yards: number): number => Math.floor(damage / (3 * yards));

export function injuryOf({ damage, type, armorDivisor }: Blow, dr: number): number {
  const passes = damage - Math.floor(dr / armorDivisor);
  if (passes <= 0 || fold(type) === 'knockback') return 0;
  const [, multiplier = 1] = WOUNDING.find(([types]) => types.test(fold(type))) ?? [];
  return Math.max(1, Math.floor(passes * multiplier));
}

export const costsFp = ({ type }: Pick<Blow, 'type'>): boolean => fold(type).includes('fatigue');
