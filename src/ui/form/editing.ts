import { batch, createEffect, createSignal, on, untrack } from 'solid-js';
import { createMutable } from 'solid-js/store';
import type { Draft } from '../../storage/drafts';
import { rebased, same } from './rebase';

export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export interface Editing<T> {
  /** Fields write straight into this. */
  value: T;
  /** What to save: the edits, on top of whatever play or another window has changed meanwhile. */
  result: () => T;
  changed: () => boolean;
  discard: () => void;
  /** Present while a start that was handed to the form waits to hear whether it may replace what was typed. */
  clash: () => { keep: () => void; replace: () => void } | undefined;
}

/**
 * A working copy of `source`, which is kept as a draft until it is saved or discarded. `handed` is what another screen
 * would have it start from.
 */
export function createEditing<T extends object>(
  kept: Draft<{ from: T; value: T; untouched?: boolean }>,
  source: () => NoInfer<T>,
  handed?: NoInfer<T>,
): Editing<T> {
  const [from, left] = untrack(() => [plain(source()), kept.get()] as const);
  const wasTyped = left && !left.untouched && !same(left.from, left.value);
  const [waiting, setWaiting] = createSignal(wasTyped ? handed : undefined);
  if (handed && !wasTyped) kept.set({ from, value: plain(handed), untouched: true });
  const resumed = untrack(kept.get);
  const value = createMutable(plain(resumed ? rebased(resumed.from, resumed.value, from) : from));
  createEffect(
    on(
      () => plain(value),
      (copy) => kept.set({ from, value: copy }),
      { defer: true },
    ),
  );
  const replace = (start: T): void =>
    batch(() => {
      for (const key of Object.keys(value)) Reflect.deleteProperty(value, key);
      Object.assign(value, plain(start));
      setWaiting();
    });
  return {
    value,
    clash() {
      const start = waiting();
      return start && { keep: () => void setWaiting(), replace: () => replace(start) };
    },
    result: () => rebased(from, plain(value), plain(source())),
    changed: () => Boolean(kept.get()),
    discard: () => kept.set(undefined),
  };
}
