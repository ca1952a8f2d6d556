import { fingerprint } from '../helpers';
import { allConverted, type HeldCampaign } from '../saved-data';
import type { Converters4 } from './format-3';
// What a player has said that a spell does used to lie in the header, and in every copy. It becomes one record.

type Fields = Record<string, unknown>;

interface Told3 {
  of: string;
  revision: number;
}

/** Every value under a field of this name, however deep it lies. */
export function allUnder(name: string, value: unknown): unknown[] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) =>
    key === name ? [inner].flat() : allUnder(name, inner),
  );
}

/** The latest for each spell. */
function customEffectsIn(holders: unknown): (Told3 & { id: string })[] {
  const all = (allUnder('told', holders) as (Told3 | undefined)[]).filter(
    (each) => typeof each?.of === 'string',
  ) as Told3[];
  const latest = new Map(all.toSorted((a, b) => a.revision - b.revision).map((told) => [told.of, told]));
  return [...latest.values()].map((told) => ({ ...told, id: `custom-${fingerprint(told.of).toString(36)}` }));
}

function withOwnList(item: Fields): Fields {
  if (Array.isArray(item.items)) return { ...item, items: allConverted(item.items, withOwnList) };
  const customEffects = customEffectsIn(item);
  return customEffects.length ? { ...item, customEffects } : item;
}

interface Change3 {
  kind: string;
  before: unknown;
  after: unknown;
}

/** Undoing a step must still take back what was said in it. */
function withCustomChanges(step: { changes: Change3[] }): object {
  const added = step.changes.flatMap(({ kind, before, after }) => {
    if (kind !== 'header') return [];
    const earlier = customEffectsIn(before);
    return customEffectsIn(after)
      .map((now) => ({
        kind: 'customEffects',
        id: now.id,
        before: earlier.find(({ id }) => id === now.id) ?? null,
        after: now,
      }))
      .filter((change) => change.before?.revision !== change.after.revision);
  });
  return added.length ? { ...step, changes: [...step.changes, ...added] } : step;
}

function withRecords(held: HeldCampaign): object {
  const { journal, steps, ledger, ...records } = held;
  return {
    ...held,
    customEffects: customEffectsIn(records),
    ...(steps && { steps: allConverted(steps, withCustomChanges) }),
  };
}

export const customEffects4: Converters4 = {
  beforeAll: (data) => ({
    ...data,
    campaigns: allConverted(data.campaigns, withRecords) as HeldCampaign[],
    parcels: allConverted(data.parcels, withOwnList),
  }),
  header: ({ told, ...header }: Fields) => header,
};
