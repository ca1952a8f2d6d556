import { type Campaign, type Header, RECORD_KINDS } from '../campaign';
import type { AnyRecord, Change } from './game';

/** The records that differ. Unchanged records are the same objects, so nothing is compared deeply. */
export function changesBetween(before: Campaign | null, after: Campaign): Change[] {
  const header: Change = { kind: 'header', id: 'header', before: before?.header ?? null, after: after.header };
  const records = RECORD_KINDS.filter((kind) => before?.[kind] !== after[kind]).flatMap((kind) =>
    Object.keys({ ...before?.[kind], ...after[kind] }).map(
      (id) => ({ kind, id, before: before?.[kind][id] ?? null, after: after[kind][id] ?? null }) as Change,
    ),
  );
  return [header, ...records].filter((change) => change.before !== change.after);
}

export function withChanges(campaign: Campaign, changes: Change[], side: 'before' | 'after'): Campaign {
  const result = { ...campaign };
  for (const { kind, id, [side]: record } of changes) {
    if (kind === 'header') {
      result.header = record as Header;
      continue;
    }
    if (result[kind] === campaign[kind]) Object.assign(result, { [kind]: { ...campaign[kind] } });
    const table: Record<string, AnyRecord> = result[kind];
    if (record) table[id] = record;
    else delete table[id];
  }
  return result;
}
