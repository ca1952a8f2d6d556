import { createSignal, type Signal, untrack } from 'solid-js';
import { visit } from './router';

const kept = new Map<string, { key: number; signal: unknown }>();

/** A signal that Back finds as it was left, and that starts afresh on a new visit. */
export function createKept<T>(name: string, initial: T): Signal<T> {
  const { key, depth } = untrack(visit);
  const place = `${depth}/${name}`;
  // eslint-disable-next-line solid/reactivity -- The pair is stored whole.
  if (kept.get(place)?.key !== key) kept.set(place, { key, signal: createSignal(initial) });
  return kept.get(place)?.signal as Signal<T>;
}
