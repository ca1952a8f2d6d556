import type { BookSpell } from './spell';
import { readingOf } from './languages';
import { bookObjections, type Libram, prerequisiteObjections } from './libram';
import type { Settings } from '../settings';
import { type Sheet, spellLevel } from '../sheet';

/** With a teacher, in one's own language. */
export const HOURS_A_POINT = 200;

export const hoursPerPoint = (teacher: boolean, foreign: boolean): number =>
  HOURS_A_POINT * (teacher ? 1 : 2) * (foreign ? 2 : 1);

/** `studied` is in hours' worth at the best pace, so the pace can change along the way. */
export function studyHours(
  sheet: Sheet,
  libram: Libram,
  studied: number,
  teacher: boolean,
): { perPoint: number; left: number; foreign: boolean } {
  const foreign = readingOf(sheet, libram.language) !== 'own';
  const perPoint = hoursPerPoint(teacher, foreign);
  return { perPoint, foreign, left: Math.ceil(+(((HOURS_A_POINT - studied) * perPoint) / HOURS_A_POINT).toFixed(6)) };
}

export const levelAtOnePoint = (sheet: Sheet, spell: BookSpell): number =>
  sheet.iq + (sheet.magery ?? 0) - (spell.veryHard ? 3 : 2);

/** A masterwork waives nothing here. */
export function learnObjections(sheet: Sheet, libram: Libram, settings: Settings): string[] {
  if (settings.libramsOnly) return ['In this campaign, spells are not learned.'];
  if (spellLevel(sheet, libram.spell.name) !== null) return ['The spell is already known.'];
  return [...bookObjections(sheet, libram), ...prerequisiteObjections(sheet, libram.spell, libram.path)];
}
