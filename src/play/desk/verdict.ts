import { bookLimit, readerLimit, ritualRules } from '../../rules/books/ritual';
import { outcomeOf, type RollOutcome } from '../../rules/dice';
import { sameName } from '../../rules/words';
import { type Campaign, partySheets } from '../model/campaign';
import type { LibramSecret } from '../model/loot';

/** The target of a plain ritual, as far as this phone knows the book and its reader. */
export function likelyTarget(campaign: Campaign, { writerSkill }: LibramSecret, [holder = '']: string[]): number {
  const sheet = partySheets(campaign).find(({ name }) => sameName(name, holder));
  const limit = Math.min(
    writerSkill === null ? Infinity : bookLimit(writerSkill),
    sheet ? readerLimit(sheet) : Infinity,
  );
  return Number.isFinite(limit) ? limit : 10;
}

/** What the GM tells a player who has rolled `total` for a ritual, against the `target` that their phone shows. */
export function verdictOn({ header }: Campaign, { quality }: LibramSecret, target: number, total: number): RollOutcome {
  if (quality === 'unusable') return 'failure';
  return outcomeOf(target, total, {
    ...ritualRules(header.mana, header.settings),
    alwaysBackfires: quality === 'flawed',
  });
}
