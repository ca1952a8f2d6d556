import type { MemorisedSpell, Sheet } from '../sheet';
import { clamp } from '../working';
import { powerFor, powersOf } from './power';
import type { BookSpell } from './spell';

// A known spell keeps its points: its level stays as far from IQ and its talent as it was.

const LOWEST = -10;
const HIGHEST = 60;

/** IQ and the caster's talent for the spell. */
export const spellBase = (sheet: Sheet, spell: BookSpell): number => sheet.iq + (powerFor(sheet, spell)?.level ?? 0);

/** What a spell's points and difficulty have bought. */
export const offsetOf = (sheet: Sheet, { level, spell }: MemorisedSpell): number => level - spellBase(sheet, spell);

/** A file's levels include its talent even where that could not be read, so entering the missing talent adds nothing. */
function levelShift(before: Sheet, after: Sheet, spell: BookSpell): number {
  const unread = spell.imported !== null && !(powersOf(before).length && powersOf(after).length);
  return unread ? after.iq - before.iq : spellBase(after, spell) - spellBase(before, spell);
}

/** The level that the same points give on another sheet. */
export const levelOn = (before: Sheet, after: Sheet, { level, spell }: MemorisedSpell): number =>
  clamp(level + levelShift(before, after, spell), Math.min(level, LOWEST), Math.max(level, HIGHEST));

/** An edited sheet, with its spells at their new levels. A level that the edit itself set stands. */
export function withLevelsFollowing(before: Sheet, after: Sheet): Sheet {
  const levels = new Map(before.spells.map(({ id, level }) => [id, level]));
  const spells = after.spells.map((known) =>
    levels.get(known.id) === known.level ? { ...known, level: levelOn(before, after, known) } : known,
  );
  return { ...after, spells };
}
