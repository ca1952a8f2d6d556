import type { StoneDetails } from '../../play/points/sheet-actions';
import { levelOn } from '../../rules/books/known-level';
import type { MemorisedSpell, Sheet } from '../../rules/sheet';
import type { Named } from '../../rules/words';
import { partsOfSheet } from './merge/figures';
import { mergedSpells, spellPrints } from './merge/spells';
import { mergedStones, stonePrints } from './merge/stones';
import type { Difference, Merge } from './merge/three-ways';

export interface SheetForm {
  sheet: Sheet;
  stones: StoneDetails[];
}

export interface MergeChoices extends Partial<Pick<Merge, 'keepMissing' | 'chosen'>> {
  /** The file as the player has corrected it in the preview. Corrections are theirs, and outlast the next file. */
  corrected?: SheetForm;
  /** The campaign's symbol spells, for their names. */
  spells?: Record<string, Named>;
}

/** A preview holds each level as it would be at the file's own IQ and talent. This is what its corrections make of one. */
export const correctedLevel = (file: Sheet, corrected: Sheet, known: MemorisedSpell): number =>
  levelOn(file, corrected, known);

/** The caster that a file makes: a new one, or `old` with whatever the file has changed since the last. */
export function merged(
  old: SheetForm | undefined,
  file: SheetForm,
  { keepMissing = true, chosen = {}, corrected = file, spells = {} }: MergeChoices = {},
): SheetForm & { differences: Difference[] } {
  const parts = partsOfSheet(spells);
  const merge: Merge = { last: old?.sheet.lastFile, keepMissing, chosen, differences: [] };

  const newer = {
    ...corrected.sheet,
    spells: corrected.sheet.spells.map((known) => ({
      ...known,
      level: correctedLevel(file.sheet, corrected.sheet, known),
    })),
  };
  const figures = old && parts.reduce((sheet, part) => part.merge(merge, sheet, newer), old.sheet);
  const sheet = old && figures ? { ...figures, spells: mergedSpells(merge, old.sheet, newer, figures) } : newer;
  const { stones, listed } = mergedStones(merge, old?.stones ?? [], corrected.stones, file.stones);
  const prints = [...parts.map((part) => part.prints(file.sheet)), spellPrints(file.sheet), stonePrints(file.stones)];
  const lastFile = { rows: Object.fromEntries(prints.flatMap((rows) => Object.entries(rows))), stones: listed };
  return { sheet: { ...sheet, lastFile }, stones, differences: merge.differences };
}

/** What the merge changes on the caster, a line each. */
export const changesIn = (differences: Difference[]): string[] => [
  ...new Set(
    differences
      .filter(({ taken, mine, file }) => taken && mine !== file)
      .map(({ summary, label, mine, file }) => summary ?? `${label}: ${mine} → ${file}`),
  ),
];

/** Gives ids to the spells and stones that the file brought. */
export function withIds({ sheet, stones }: SheetForm, newId: () => string): SheetForm {
  const stoneIds = new Map(stones.map(({ id }) => [id, newId()]));
  const isNew = ({ id }: { id: string }): boolean => /^new-\d+$/.test(id);
  const stone = <T extends Named>(each: T): T =>
    isNew(each) ? { ...each, id: stoneIds.get(each.id) ?? newId() } : each;
  const { lastFile } = sheet;
  return {
    sheet: {
      ...sheet,
      spells: sheet.spells.map((known) => (isNew(known) ? { ...known, id: newId() } : known)),
      ...(lastFile && { lastFile: { ...lastFile, stones: lastFile.stones?.map(stone) ?? null } }),
    },
    stones: stones.map(stone),
  };
}
