import type { Odds, RollOutcome } from '../dice';
import type { Settings } from '../settings';
import { calligraphyName } from '../sheet';
import { count, dollars, grouped } from '../words';
import { base, type Figure, figure } from '../working';
import type { Quality } from './libram';
import type { BookSpell } from './spell';

export interface Price {
  dollars: number;
  days: number;
  /** The path may be longer than is known. */
  atLeast?: boolean;
  working: string[];
}

export function priceOf(
  prerequisites: number,
  spell: Pick<BookSpell, 'veryHard' | 'magery'>,
  settings: Settings,
): Price {
  const highMagery = (spell.magery ?? 0) >= 3;
  const [reason, factor] = spell.veryHard
    ? highMagery
      ? ['Very Hard and Magery 3', 5]
      : ['Very Hard', 2]
    : highMagery
      ? ['Magery 3', 3]
      : ['', 1];
  const plainDays = 200 + 40 * prerequisites;
  const days = Math.round(plainDays * factor * settings.writingMultiplier);
  const wages = days * settings.wage;
  const times = (label: string, multiplier: number): string[] => (multiplier === 1 ? [] : [`${label}: ×${multiplier}`]);
  return {
    dollars: Math.round(wages * settings.rarityMultiplier),
    days,
    working: [
      `200 days + 40 × ${count(prerequisites, 'prerequisite')}: ${grouped(plainDays)} days`,
      ...times(reason, factor),
      ...times('Longer writing in this campaign', settings.writingMultiplier),
      `${count(days, 'day')} at ${dollars(settings.wage)}: ${dollars(wages)}`,
      ...times('Rarity, on price alone', settings.rarityMultiplier),
    ],
  };
}

/** Null stands for a skill that the writer lacks. */
export interface Craft {
  spellSkill: number | null;
  writing: number | null;
  teaching: number | null;
  calligraphy: number | null;
}

export function craftSkill(craft: Craft, copy: boolean, settings: Settings): { name: string; level: number | null } {
  if (copy) return { name: calligraphyName(settings), level: craft.calligraphy };
  return (craft.teaching ?? -1) > (craft.writing ?? -1)
    ? { name: 'Teaching', level: craft.teaching }
    : { name: 'Writing', level: craft.writing };
}

/** The final roll, which is also the book's writer's skill. A missing skill gives null, unless `unskilled` stands in. */
export function writingTarget(
  craft: Craft,
  copy: boolean,
  settings: Settings,
  unskilled: number | null = null,
): Figure | null {
  const { name, ...skill } = craftSkill(craft, copy, settings);
  const [level, spell] = [skill.level ?? unskilled, craft.spellSkill ?? unskilled];
  if (level === null || spell === null) return null;
  return figure(
    spell < level
      ? base(`The spell (${name} is ${level})`, spell, 'writing')
      : base(`${name} (the spell is ${spell})`, level, 'writing'),
  );
}

export const QUALITY_BY_OUTCOME: Record<RollOutcome, Quality> = {
  'critical-success': 'masterwork',
  success: 'sound',
  failure: 'unusable',
  'critical-failure': 'flawed',
};

/** The chance that the final roll gives an unusable book: a failure, but not a critical one. */
export const plainFailure = ({ chance, backfire }: Odds): number => Math.max(0, 1 - chance - backfire);
