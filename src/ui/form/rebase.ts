type Fields = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A list's items under their ids, if each has one of its own. */
function itemsById(value: unknown): Fields | undefined {
  if (!Array.isArray(value) || !value.every((item) => isFields(item) && item.id)) return undefined;
  // The prefix keeps ids that look like numbers in the list's order.
  const items = Object.fromEntries((value as Fields[]).map((item) => [`#${String(item.id)}`, item]));
  return Object.keys(items).length === value.length ? items : undefined;
}

/** The edits that turned `from` into `edited`, made to `latest` instead. Where both changed one thing, the edit wins. */
export function rebased<T>(from: T, edited: T, latest: T): T {
  if (same(from, edited)) return latest;
  if (same(from, latest)) return edited;
  if (isFields(from) && isFields(edited) && isFields(latest)) {
    const fields = Object.keys({ ...edited, ...latest }).map((key) => [
      key,
      rebased(from[key], edited[key], latest[key]),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T;
  }
  const [before, mine, theirs] = [from, edited, latest].map(itemsById);
  return before && mine && theirs ? (Object.values(rebased(before, mine, theirs)) as T) : edited;
}
