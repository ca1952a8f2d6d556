import type { RuleObjection } from '../objections';
import type { Sheet } from '../sheet';
import { sameName } from '../words';

/** How a caster reads a language: as their own, at a skill level, or not at all. */
export type Literacy = 'own' | number | 'none';

/** An empty language is the caster's own. */
export function literacyIn(sheet: Sheet, language: string): Literacy {
  if (!sheet.literate) return 'none';
  if (!language.trim()) return 'own';
  const level = sheet.languages.find((known) => sameName(known.name, language))?.level ?? 'none';
  if (typeof level === 'number') return level;
  return ({ native: 'own', accented: sheet.iq - 1, broken: sheet.iq - 3, none: 'none' } as const)[level];
}

export function readingObjections(sheet: Sheet, language: string): RuleObjection[] {
  if (literacyIn(sheet, language) !== 'none') return [];
  return [{ is: 'cannot-read', name: sheet.name, language: sheet.literate ? language : null }];
}
