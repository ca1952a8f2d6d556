import { type Campaign, type Header, RECORD_KINDS } from '../model/campaign';
import { type CasterParts, joined, partsOf } from './parts';
import type { AnyRecord, Change } from './game';

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** A changed caster is cut down to the parts that differ. */
function narrowed(change: Change): Change[] {
  if (change.before === change.after) return [];
  if (change.kind !== 'casters' || !change.before || !change.after) return [change];
  const [was, is] = [partsOf(change.before), partsOf(change.after)];
  const differing = [...is.keys()].filter((name) => !same(was.get(name), is.get(name)));
  const from = (parts: typeof is): CasterParts => joined(differing.flatMap((name) => parts.get(name) ?? []));
  return differing.length ? [{ ...change, before: from(was), after: from(is) }] : [];
}

/** The records that differ. Unchanged records are the same objects, so only an edited caster is compared deeply. */
export function changesBetween(before: Campaign | null, after: Campaign): Change[] {
  const header: Change = { kind: 'header', id: 'header', before: before?.header ?? null, after: after.header };
  const records = RECORD_KINDS.filter((kind) => before?.[kind] !== after[kind]).flatMap((kind) =>
    Object.keys({ ...before?.[kind], ...after[kind] }).map(
      (id) => ({ kind, id, before: before?.[kind][id] ?? null, after: after[kind][id] ?? null }) as Change,
    ),
  );
  return [header, ...records].flatMap(narrowed);
}

export function withChanges(campaign: Campaign, changes: Change[], side: 'before' | 'after'): Campaign {
  const result = { ...campaign };
  for (const { kind, id, before, after, [side]: record } of changes) {
    if (kind === 'header') {
      result.header = record as Header;
      continue;
    }
    if (result[kind] === campaign[kind]) Object.assign(result, { [kind]: { ...campaign[kind] } });
    const table: Record<string, AnyRecord> = result[kind];
    if (!record) delete table[id];
    else if (kind !== 'casters' || !before || !after) table[id] = record;
    // Parts are of no use to a caster who has since been set aside as damaged.
    else if (table[id]) table[id] = { ...table[id], ...record } as AnyRecord;
  }
  return result;
}
