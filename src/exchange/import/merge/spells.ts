import { levelOn, offsetOf } from '../../../rules/books/known-level';
import { powerFor } from '../../../rules/books/power';
import { type BookSpell, bookSpellId } from '../../../rules/books/spell';
import { type LastFile, type MemorisedSpell, type Sheet, withoutRepeats } from '../../../rules/sheet';
import { few, listed } from '../../../rules/words';
import { signed } from '../../../rules/working';
import { SPELL_FIELDS } from './spell-fields';
import { type Difference, type Field, fieldOf, type List, type Merge, mergedList, printsOf } from './three-ways';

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

const rowKey = (spellKey: string): string => `${SPELLS.name}/${spellKey}`;
const levelKey = (spellKey: string): string => `${rowKey(spellKey)}/offset`;

const becoming = (stands: number, becomes: number): string =>
  stands === becomes ? String(stands) : `${stands}, which becomes ${becomes}`;

/** Levels are compared as they would be on the merged sheet, but each side is shown from where it stands. */
function restateLevels(merge: Merge, mine: Sheet, file: Sheet, own: KnownRow[], newer: KnownRow[]): void {
  const differences = new Map(merge.differences.map((difference) => [difference.key, difference]));
  const [before, filed] = [byKey(mine), byKey(file)];
  const filedLevels = new Map(newer.map((row) => [SPELLS.key(row), row.known.level]));
  for (const row of own) {
    const key = SPELLS.key(row);
    const [was, is] = [before.get(key), filed.get(key)];
    const difference = differences.get(is ? levelKey(key) : rowKey(key));
    if (!was || !difference) continue;
    const prefix = is ? '' : 'known at ';
    difference.mine = `${prefix}${was.level}`;
    difference.offered = {
      mine: `${prefix}${becoming(was.level, row.known.level)}`,
      file: is ? becoming(is.level, filedLevels.get(key) ?? is.level) : difference.file,
    };
  }
}

/** Such as "+2, from IQ and Magery". */
function moveText(by: number, spell: BookSpell, mine: Sheet, merged: Sheet): string {
  const fromIq = merged.iq - mine.iq;
  const power = powerFor(merged, spell) ?? powerFor(mine, spell);
  const causes = [...(fromIq ? ['IQ'] : []), ...(by !== fromIq && power ? [power.name] : [])];
  return `${signed(by)}, from ${listed(causes)}`;
}

/** The levels that move only because IQ or a talent does. Those that move alike share one line. */
function followers(merge: Merge, rows: KnownRow[], mine: Sheet, merged: Sheet): Difference[] {
  const before = byKey(mine);
  const taken = new Set(merge.differences.filter((each) => each.taken).map(({ key }) => key));
  const rest = rows.filter((row) => before.has(SPELLS.key(row)) && !taken.has(levelKey(SPELLS.key(row))));
  const levelBefore = (row: KnownRow): number => before.get(SPELLS.key(row))?.level ?? row.known.level;
  const moves = new Map<string, KnownRow[]>();
  for (const row of rest.filter((each) => each.known.level !== levelBefore(each))) {
    const move = moveText(row.known.level - levelBefore(row), row.known.spell, mine, merged);
    const alike = moves.get(move) ?? [];
    alike.push(row);
    moves.set(move, alike);
  }
  return [...moves].flatMap(([move, alike]) => {
    const all = rest.length === rows.length ? 'All spells' : 'All other spells';
    const summary = `${alike.length === rest.length ? all : few(alike.map(SPELLS.label))} ${move}`;
    return alike.map((row): Difference => ({
      key: `${levelKey(SPELLS.key(row))}/follows`,
      label: `${SPELLS.label(row)}, level`,
      mine: String(levelBefore(row)),
      file: levelText(row),
      by: 'file',
      taken: true,
      ...(alike.length > 1 && { summary }),
    }));
  });
}

/** `merged` has the IQ and talents that the levels follow. A spell keeps its id, and the path that it was learned by. */
export function mergedSpells(merge: Merge, mine: Sheet, file: Sheet, merged: Sheet): MemorisedSpell[] {
  const [before, filed] = [byKey(mine), byKey(file)];
  const { iq, magery, mageryLimit, powers, spells } = file;
  // With no last file to go by, a level on which the two agree is right as it stands.
  const agreed = (row: KnownRow): KnownRow => {
    const key = SPELLS.key(row);
    const level = filed.get(key)?.level;
    const stands = level !== undefined && level === before.get(key)?.level && !merge.last?.rows[rowKey(key)];
    return stands ? { ...row, known: { ...row.known, level } } : row;
  };
  const own = rowsOf(mine, merged).map(agreed);
  const newer = rowsOf({ ...mine, iq, magery, mageryLimit, powers, spells }, { ...merged, spells })
    .map((row) => ({ ...row, offset: offsetOf(file, filed.get(SPELLS.key(row)) ?? row.known) }))
    .map(agreed);
  const rows = mergedList(merge, SPELLS, own, newer);
  restateLevels(merge, mine, file, own, newer);
  for (const each of followers(merge, rows, mine, merged)) merge.differences.push(each);
  return rows.map((row) => {
    const [{ known }, is] = [row, filed.get(SPELLS.key(row))];
    if (!is) return known;
    const { id, level, path, spell } = known;
    return { ...known, ...is, id, level, path, spell: { ...spell, imported: is.spell.imported } };
  });
}
