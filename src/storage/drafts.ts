import { createSignal, type Signal } from 'solid-js';
import { type Database, withDatabase } from './database';

// Half-finished forms and wizards, last time's answers, and this phone's preferences. They lie outside undo.

const drafts = new Map<string, Signal<unknown>>();

function signalFor(key: string): Signal<unknown> {
  const signal = drafts.get(key) ?? createSignal<unknown>();
  drafts.set(key, signal);
  return signal;
}

export function rememberDraft(key: string, value: unknown): void {
  signalFor(key)[1](() => value);
}

export async function loadDrafts(database: Database): Promise<void> {
  const { store } = database.transaction('drafts');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  keys.forEach((key, index) => rememberDraft(key, values[index]));
}

export interface Draft<T> {
  get: () => T | undefined;
  /** `undefined` discards it. */
  set: (value: T | undefined) => void;
}

export const draft = <T>(key: string): Draft<T> => ({
  get: () => signalFor(key)[0]() as T | undefined,
  set(value) {
    rememberDraft(key, value);
    // A draft that cannot be written is still in memory, and the next action reports the fault.
    withDatabase<unknown>((database) =>
      value === undefined ? database.delete('drafts', key) : database.put('drafts', value, key),
    ).catch(() => undefined);
  },
});
