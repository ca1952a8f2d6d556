import type { RuleObjection } from '../objections';
import type { Settings } from '../settings';
import { type Sheet, spellLevel } from '../sheet';
import { spellBase } from './known-level';
import { literacyIn } from './languages';
import { bookObjections, type Libram, prerequisiteObjections } from './libram';
import { asMageFor, powerFor } from './power';
import type { BookSpell } from './spell';

/** With a teacher, in one's own language. */
export const HOURS_A_POINT = 200;

/** `magery` takes a tenth off for each level, to 60% at best, in a campaign that counts it. */
export const hoursPerPoint = (teacher: boolean, foreign: boolean, magery = 0): number =>
  (HOURS_A_POINT * (teacher ? 1 : 2) * (foreign ? 2 : 1) * Math.max(6, 10 - magery)) / 10;

/** `studied` is in hours' worth at the best pace, so the pace can change along the way. */
export function studyHours(
  sheet: Sheet,
  libram: Libram,
  studied: number,
  teacher: boolean,
  settings: Settings,
): { perPoint: number; left: number; foreign: boolean } {
  const foreign = literacyIn(sheet, libram.language) !== 'own';
  const perPoint = hoursPerPoint(
    teacher,
    foreign,
    settings.mageryShortensStudy ? powerFor(sheet, libram.spell)?.level : 0,
  );
  return { perPoint, foreign, left: Math.ceil(+(((HOURS_A_POINT - studied) * perPoint) / HOURS_A_POINT).toFixed(6)) };
}

/** Character points in place of the hours. A foreign book doubles them, as it does the hours. */
export const pointsToLearn = (sheet: Sheet, libram: Libram): number =>
  literacyIn(sheet, libram.language) === 'own' ? 1 : 2;

export const levelAtOnePoint = (sheet: Sheet, spell: BookSpell): number =>
  spellBase(sheet, spell) - (spell.veryHard ? 3 : 2);

/** A masterwork waives nothing here. */
export function learnObjections(sheet: Sheet, libram: Libram, settings: Settings): RuleObjection[] {
  if (settings.libramsOnly) return [{ is: 'no-learning' }];
  if (spellLevel(sheet, libram.spell) !== null) return [{ is: 'known-already' }];
  return [
    ...bookObjections(sheet, libram),
    ...prerequisiteObjections(asMageFor(sheet, libram.spell), libram.spell, libram.path),
  ];
}
