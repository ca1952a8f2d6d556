import type { Mana } from './mana';
import type { RuleObjection } from './objections';
import type { Fatigue, Pools } from './pools';
import type { Settings } from './settings';
import { type Sheet, spellLevel } from './sheet';
import { DAY, HOUR, MINUTE } from './time';

export interface Powerstone {
  id: string;
  name: string;
  capacity: number;
  charge: number;
  recharges: boolean;
  /** The game second from which its next point is counted. */
  since: number;
  /** The share of that point gathered before `since`, under other mana. */
  gathered: number;
}

export interface Payment extends Pools {
  stone: number;
  /** The FP come back afterwards, as a mage's do in very high mana. */
  refunded?: boolean;
}

type Body = Pick<Pools, 'fp' | 'hp'>;

export function fatigueOf(fp: number, fullFp: number): Fatigue {
  if (fp <= -fullFp) return 'unconscious';
  if (fp <= 0) return 'exhausted';
  return fp * 3 < fullFp ? 'tired' : 'fresh';
}

/** Every FP spent below zero also costs an HP, and FP stop falling at minus their full value. */
export function spendFp(pools: Body, fullFp: number, cost: number): Body {
  const belowZero = Math.max(0, cost - Math.max(0, pools.fp));
  return { fp: Math.max(-fullFp, pools.fp - cost), hp: pools.hp - belowZero };
}

const isWorse = (before: Body, after: Body, fullFp: number): boolean =>
  after.hp < before.hp || fatigueOf(after.fp, fullFp) !== fatigueOf(before.fp, fullFp);

/** Whether spending this much would cost HP, or leave the caster in a worse state than now. */
export const crossesALine = (pools: Body, fullFp: number, cost: number): boolean =>
  isWorse(pools, spendFp(pools, fullFp, cost), fullFp);

export const fatigueWarnings = (before: Body, fullFp: number, after: Body): RuleObjection[] =>
  isWorse(before, after, fullFp)
    ? [{ is: 'tires', fp: after.fp, hurt: before.hp - after.hp, fatigue: fatigueOf(after.fp, fullFp) }]
    : [];

export function restSecondsPerFp(sheet: Sheet): number {
  const skill = Math.max(sheet.skills.recoverEnergy ?? 0, spellLevel(sheet, 'Recover Energy') ?? 0);
  return (skill >= 20 ? 2 : skill >= 15 ? 5 : 10) * MINUTE;
}

export function stoneSecondsPerPoint(mana: Mana, settings: Settings): number {
  const low = settings.stoneHoursLow * HOUR;
  return {
    none: settings.stonesRechargeWithoutMana ? low : Infinity,
    low,
    normal: DAY,
    high: settings.stoneHoursHigh * HOUR,
    'very-high': settings.stoneHoursVeryHigh * HOUR,
  }[mana];
}

const isRecharging = (stone: Powerstone): boolean => stone.recharges && stone.charge < stone.capacity;

export const nextPointAt = (stone: Powerstone, secondsPerPoint: number): number =>
  isRecharging(stone) ? stone.since + Math.max(1, Math.round((1 - stone.gathered) * secondsPerPoint)) : Infinity;

export function recharged(stone: Powerstone, clock: number, secondsPerPoint: number): Powerstone {
  const first = nextPointAt(stone, secondsPerPoint);
  if (clock < first) return stone;
  const more = Math.min(stone.capacity - stone.charge - 1, Math.floor((clock - first) / secondsPerPoint));
  return { ...stone, charge: stone.charge + 1 + more, since: first + more * secondsPerPoint, gathered: 0 };
}

/** Keeps the part of a point gathered so far, before the stone's charge or its rate changes. */
export const banked = (stone: Powerstone, clock: number, secondsPerPoint: number): Powerstone => ({
  ...stone,
  since: clock,
  gathered: isRecharging(stone) ? stone.gathered + (clock - stone.since) / secondsPerPoint : 0,
});
