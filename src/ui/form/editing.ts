import { createEffect, on, untrack } from 'solid-js';
import { createMutable } from 'solid-js/store';
import type { Draft } from '../../storage/drafts';
import { rebased } from './rebase';

export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export interface Editing<T> {
  /** Fields write straight into this. */
  value: T;
  /** What to save: the edits, on top of whatever play or another window has changed meanwhile. */
  result: () => T;
  changed: () => boolean;
  discard: () => void;
}

/** A working copy of `source`, which is kept as a draft until it is saved or discarded. */
export function createEditing<T extends object>(
  kept: Draft<{ from: T; value: T }>,
  source: () => NoInfer<T>,
): Editing<T> {
  const [from, resumed] = untrack(() => [plain(source()), kept.get()] as const);
  const value = createMutable(plain(resumed ? rebased(resumed.from, resumed.value, from) : from));
  createEffect(
    on(
      () => plain(value),
      (copy) => kept.set({ from, value: copy }),
      { defer: true },
    ),
  );
  return {
    value,
    result: () => rebased(from, plain(value), plain(source())),
    changed: () => Boolean(kept.get()),
    discard: () => kept.set(undefined),
  };
}
