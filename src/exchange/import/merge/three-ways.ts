import type { LastFile } from '../../../rules/sheet';
import { fingerprint } from '../../../rules/words';

// Merges lists field by field, from what the last file said, what the new one says, and what the player has.

/** One way in which the file and the caster differ. */
export interface Difference {
  key: string;
  label: string;
  mine: string;
  file: string;
  /** Who changed it. `dropped` is a row that the file no longer has, and `unknown` has no last file to go by. */
  by: 'file' | 'dropped' | 'player' | 'both' | 'unknown';
  /** Whether the file's side is taken. */
  taken: boolean;
  /** The two sides as they are offered, where a side would not stay as it stands. */
  offered?: { mine: string; file: string };
  /** One line for all the differences that have the same cause, to be shown in their place. */
  summary?: string;
}

export interface Field<T> {
  /** Stored with the fingerprints. */
  key: string;
  /** Empty for the figure that the row itself stands for. */
  label: string;
  of: (row: T) => unknown;
  text: (row: T) => string;
  take: (into: T, file: T) => T;
  same?: (mine: T, file: T) => boolean;
  /** Marks a figure that grows in play. With no last file to go by, the higher is the likelier. */
  rank?: (row: T) => number;
  /** The row as the last file had this field, where that can be worked out without its fingerprints. */
  recall?: (mine: T, file: T) => T | undefined;
  /** Keeps both sides, where both may have changed. */
  blend?: (mine: T, file: T) => T | undefined;
}

export interface List<T> {
  /** Stored with the fingerprints. */
  name: string;
  key: (row: T) => string;
  label: (row: T) => string;
  text: (row: T) => string;
  fields: Field<T>[];
  /**
   * What becomes of a row that the file lacks. `stays`: always. `follows`: it goes if the last file had it.
   * `optional`: as `follows`, and the player's own go too unless they are to be kept.
   */
  lacking: 'stays' | 'follows' | 'optional';
}

export interface Merge {
  last: LastFile | undefined;
  keepMissing: boolean;
  /** The player's word on a difference, under its key: whether to take the file's side. */
  chosen: Record<string, boolean>;
  differences: Difference[];
}

/** Zero for a blank, which need not be stored. */
const printOf = (value: unknown): number =>
  value === null || value === undefined || value === '' || value === false || (Array.isArray(value) && !value.length)
    ? 0
    : fingerprint([value]);

const shown = (value: unknown): string =>
  value === true ? 'yes' : value === false ? 'no' : printOf(value) ? [value].flat().join(', ') : 'none';

export const fieldOf = <T>(key: keyof T & string, label: string, more?: Partial<Field<T>>): Field<T> => ({
  key,
  label,
  of: (row) => row[key],
  text: (row) => shown(row[key]),
  take: (into, file) => ({ ...into, [key]: file[key] }),
  ...more,
});

/** Rows that share a key, such as two copies of a trait, are told apart by their order. */
function keyed<T>(list: List<T>, rows: T[]): Map<string, T> {
  const found = new Map<string, T>();
  for (const row of rows) {
    let key = `${list.name}/${list.key(row)}`;
    while (found.has(key)) key += '+';
    found.set(key, row);
  }
  return found;
}

export const printsOf = <T>(list: List<T>, rows: T[]): LastFile['rows'] =>
  Object.fromEntries(
    [...keyed(list, rows)].map(([key, row]) => [
      key,
      Object.fromEntries(
        list.fields.map(({ key, of }) => [key, printOf(of(row))] as const).filter(([, print]) => print),
      ),
    ]),
  );

function settle(merge: Merge, difference: Difference): boolean {
  const taken = difference.by === 'file' || (merge.chosen[difference.key] ?? difference.taken);
  merge.differences.push({ ...difference, taken });
  return taken;
}

type Prints = Record<string, number>;

function whoChanged<T>(merge: Merge, field: Field<T>, mine: T, file: T, last?: Prints): Difference['by'] {
  // Nothing that was entered by hand is a correction of a file, until there has been one.
  const recalled = last ? undefined : field.rank && !merge.last ? mine : field.recall?.(mine, file);
  if (!last && !recalled) return printOf(field.of(file)) ? 'unknown' : 'player';
  const was = recalled ? printOf(field.of(recalled)) : (last?.[field.key] ?? 0);
  return printOf(field.of(mine)) === was ? 'file' : printOf(field.of(file)) === was ? 'player' : 'both';
}

function mergedRow<T>(merge: Merge, list: List<T>, key: string, mine: T, file: T): T {
  return list.fields.reduce((row, field) => {
    const same = field.same ?? ((a: T, b: T): boolean => printOf(field.of(a)) === printOf(field.of(b)));
    if (same(row, file)) return row;
    const by = whoChanged(merge, field, mine, file, merge.last?.rows[key]);
    const blend = (by === 'both' || by === 'unknown') && field.blend?.(row, file);
    if (blend && same(row, blend)) return row;
    const taken = settle(merge, {
      key: `${key}/${field.key}`,
      label: field.label ? `${list.label(mine)}, ${field.label}` : list.label(mine),
      mine: field.text(row),
      file: field.text(blend || file),
      by: blend ? 'file' : by,
      taken: by === 'both' || (by === 'unknown' && (field.rank?.(file) ?? 0) > (field.rank?.(mine) ?? 0)),
    });
    return taken ? field.take(row, blend || file) : row;
  }, mine);
}

/** The player's rows in their order, then the file's new ones. */
export function mergedList<T>(merge: Merge, list: List<T>, mine: T[], file: T[]): T[] {
  const [own, filed] = [keyed(list, mine), keyed(list, file)];
  const isAsLast = (row: T, last: Prints): boolean =>
    list.fields.every(({ key, of }) => printOf(of(row)) === (last[key] ?? 0));

  const kept = [...own].flatMap(([key, row]) => {
    const [newer, last] = [filed.get(key), merge.last?.rows[key]];
    if (newer) return [mergedRow(merge, list, key, row, newer)];
    if (list.lacking === 'stays' || (!last && (merge.keepMissing || list.lacking !== 'optional'))) return [row];
    const by = !last ? 'file' : isAsLast(row, last) ? 'dropped' : 'both';
    const sides = { key, label: list.label(row), mine: list.text(row), file: 'none' };
    return settle(merge, { ...sides, by, taken: by !== 'both' }) ? [] : [row];
  });

  const added = [...filed].flatMap(([key, row]) => {
    if (own.has(key)) return [];
    const last = merge.last?.rows[key];
    const by = !last ? 'file' : isAsLast(row, last) ? 'player' : 'both';
    const sides = { key, label: list.label(row), mine: 'none', file: list.text(row) };
    return settle(merge, { ...sides, by, taken: by !== 'player' }) ? [row] : [];
  });
  return [...kept, ...added];
}
