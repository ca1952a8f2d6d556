import type { RollOutcome } from '../dice';
import { type Mana, manaLine } from '../mana';
import type { Settings } from '../settings';
import type { MemorisedSpell } from '../sheet';
import { base, type Figure, figure } from '../working';
import { type BookSpell, type Circumstances, isOfClass, penaltyLines } from './spell';

export const memoryTarget = (known: MemorisedSpell, circumstances: Circumstances, settings: Settings): Figure =>
  figure(base(known.spell.name, known.level, 'memory'), ...penaltyLines(circumstances, settings));

/** What high skill takes off a spell's cost and its maintenance. */
export const costReduction = (known: MemorisedSpell, mana: Mana): number =>
  isOfClass(known.spell, 'Blocking') ? 0 : Math.max(0, Math.floor((known.level + manaLine(mana).value - 10) / 5));

export function energySpent(spell: BookSpell, energy: number, outcome: RollOutcome, settings: Settings): number {
  const onFailure =
    isOfClass(spell, 'Information') && settings.informationCostsAll ? energy : Math.min(energy, settings.failureCost);
  return {
    'critical-success': settings.criticalSuccessIsFree ? 0 : energy,
    success: energy,
    failure: onFailure,
    'critical-failure': settings.criticalFailureCostsAll ? energy : onFailure,
  }[outcome];
}

/** Twice as long at skill 9 or less, and half as long at 20 and at each 5 more. A missile's time never changes. */
export function secondsAtSkill({ spell, level }: MemorisedSpell, seconds: number, mana: Mana): number {
  const skill = level + manaLine(mana).value;
  if (isOfClass(spell, 'Missile')) return seconds;
  return skill <= 9 ? 2 * seconds : Math.ceil(seconds / 2 ** Math.max(0, Math.floor((skill - 15) / 5)));
}
