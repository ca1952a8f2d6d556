import { levelOn, offsetOf } from '../../../rules/books/known-level';
import { type BookSpell, bookSpellId } from '../../../rules/books/spell';
import { type LastFile, type MemorisedSpell, type Sheet, withoutRepeats } from '../../../rules/sheet';
import { SPELL_FIELDS } from './spell-fields';
import { type Field, fieldOf, type List, type Merge, mergedList, printsOf } from './three-ways';

/** A known spell at the level that it would have on the merged sheet, with the points that it has on its own. */
interface KnownRow {
  known: MemorisedSpell;
  offset: number;
}

const onSpell = (field: Field<BookSpell>): Field<KnownRow> => {
  const { of, text, take, same, recall, blend } = field;
  const holding = (row: KnownRow, spell: BookSpell): KnownRow => ({ ...row, known: { ...row.known, spell } });
  const lifted =
    (find: typeof recall) =>
    (mine: KnownRow, file: KnownRow): KnownRow | undefined => {
      const spell = find?.(mine.known.spell, file.known.spell);
      return spell && holding(mine, spell);
    };
  return {
    key: field.key,
    label: field.label,
    of: ({ known }) => of(known.spell),
    text: ({ known }) => text(known.spell),
    take: (into, file) => holding(into, take(into.known.spell, file.known.spell)),
    recall: lifted(recall),
    blend: lifted(blend),
    ...(same && { same: (a, b) => same(a.known.spell, b.known.spell) }),
  };
};

const levelText = ({ known }: KnownRow): string => String(known.level);

const SPELLS: List<KnownRow> = {
  name: 'spell',
  key: ({ known }) => bookSpellId(known.spell),
  label: ({ known }) => known.spell.name,
  text: ({ known }) => `known at ${known.level}`,
  lacking: 'optional',
  fields: [
    fieldOf('offset', 'level', {
      text: levelText,
      same: (a, b) => a.known.level === b.known.level,
      rank: ({ known }) => known.level,
      take: (into, file) => ({ ...into, known: { ...into.known, level: file.known.level } }),
    }),
    ...SPELL_FIELDS.map(onSpell),
  ],
};

const rowsOf = (sheet: Sheet, merged = sheet): KnownRow[] =>
  withoutRepeats(sheet.spells).map((known) => ({
    known: { ...known, level: levelOn(sheet, merged, known) },
    // A file has no picks of power, and a pick corrects no level.
    offset: offsetOf({ ...sheet, powerPicks: {} }, known),
  }));

export const spellPrints = (file: Sheet): LastFile['rows'] => printsOf(SPELLS, rowsOf(file));

const byKey = ({ spells }: Sheet): Map<string, MemorisedSpell> =>
  new Map(withoutRepeats(spells).map((known) => [bookSpellId(known.spell), known]));

/** `merged` has the IQ and talents that the levels follow. A spell keeps its id, and the path that it was learned by. */
export function mergedSpells(merge: Merge, mine: Sheet, file: Sheet, merged: Sheet): MemorisedSpell[] {
  const [before, filed] = [byKey(mine), byKey(file)];
  const { iq, magery, mageryLimit, powers, spells } = file;
  // With no last file to go by, a level on which the two agree is right as it stands.
  const agreed = (row: KnownRow): KnownRow => {
    const key = SPELLS.key(row);
    const level = filed.get(key)?.level;
    const stands =
      level !== undefined && level === before.get(key)?.level && !merge.last?.rows[`${SPELLS.name}/${key}`];
    return stands ? { ...row, known: { ...row.known, level } } : row;
  };
  const rows = mergedList(
    merge,
    SPELLS,
    rowsOf(mine, merged).map(agreed),
    rowsOf({ ...mine, iq, magery, mageryLimit, powers, spells }, { ...merged, spells })
      .map((row) => ({ ...row, offset: offsetOf(file, filed.get(SPELLS.key(row)) ?? row.known) }))
      .map(agreed),
  );

  // A level also moves with IQ and talent, so each move is told from where it stood.
  const told = new Map(merge.differences.map((difference) => [difference.key, difference]));
  return rows.map((row) => {
    const [key, { known }] = [`${SPELLS.name}/${SPELLS.key(row)}/offset`, row];
    const [was, is, difference] = [before.get(SPELLS.key(row)), filed.get(SPELLS.key(row)), told.get(key)];
    if (was && difference?.by === 'file') difference.mine = String(was.level);
    else if (was && was.level !== known.level && !difference?.taken)
      merge.differences.push({
        key: `${key}/follows`,
        label: `${known.spell.name}, level`,
        mine: String(was.level),
        file: levelText(row),
        by: 'file',
        taken: true,
      });
    if (!is) return known;
    const { id, level, path, spell } = known;
    return { ...known, ...is, id, level, path, spell: { ...spell, imported: is.spell.imported } };
  });
}
