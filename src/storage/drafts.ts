import { createSignal, type Signal } from 'solid-js';
import type { CampaignDrafts, CasterDrafts, DraftKey, PhoneDrafts } from '../exchange/schemas/drafts';
import { withDatabase } from './database';
import { erase, put, type Store } from './schema';
import { actor, ledger } from './store';

// Half-finished forms and wizards, and this phone's preferences. exchange/schemas/drafts.ts declares every kind.

const signals = new Map<string, Signal<unknown>>();

function signalFor(key: DraftKey): Signal<unknown> {
  const name = JSON.stringify(key);
  // eslint-disable-next-line solid/reactivity -- The pair is kept whole, and read by `draftAt`.
  const signal = signals.get(name) ?? createSignal<unknown>();
  signals.set(name, signal);
  return signal;
}

/** Shows a value that is already stored. */
export function showDraft(key: DraftKey, value: unknown): void {
  signalFor(key)[1](() => value);
}

export const draftsInMemory = (): [DraftKey, unknown][] =>
  [...signals].map(([name, [get]]) => [JSON.parse(name) as DraftKey, get()]);

export function forgetDrafts(campaignId: string): void {
  for (const [name, [, set]] of signals) if ((JSON.parse(name) as DraftKey)[0] === campaignId) set(undefined);
}

export interface Draft<T> {
  key: DraftKey;
  get: () => T | undefined;
  /** `undefined` discards it. */
  set: (value: T | undefined) => void;
}

const draftAt = <T>(key: DraftKey): Draft<T> => ({
  key,
  get: () => signalFor(key)[0]() as T | undefined,
  set(value) {
    showDraft(key, value);
    // A draft that cannot be written is still in memory, and the next action reports the fault.
    withDatabase((database) => {
      const tx = database.transaction(['drafts'] as Store[], 'readwrite');
      if (value === undefined) erase(tx, 'drafts', key);
      else put(tx, 'drafts', value, key);
      // Committed at once, it lands even if the page is closed now.
      tx.commit();
      return tx.done;
    }).catch(() => undefined);
  },
});

// A draft stays with the campaign and the caster that were open when it was asked for.

export const phoneDraft = <Kind extends keyof PhoneDrafts>(kind: Kind): Draft<PhoneDrafts[Kind]> =>
  draftAt(['', '', kind, '']);

export const campaignDraft = <Kind extends keyof CampaignDrafts>(
  kind: Kind,
  name = '',
  campaignId = ledger().id,
): Draft<CampaignDrafts[Kind]> => draftAt([campaignId, '', kind, name]);

export const casterDraft = <Kind extends keyof CasterDrafts>(
  kind: Kind,
  name = '',
  casterId = actor().id,
): Draft<CasterDrafts[Kind]> => draftAt([ledger().id, casterId, kind, name]);
