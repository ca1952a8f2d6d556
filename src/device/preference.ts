import { type Accessor, createSignal } from 'solid-js';

/** A small choice that belongs to this phone. Where storage is denied, it lasts until the app closes. */
export function createPreference<T extends string>(name: string, initial: T): [Accessor<T>, (value: T) => void] {
  const key = `inkcast.${name}`;
  const attempt = <R>(use: () => R): R | null => {
    try {
      return use();
    } catch {
      return null;
    }
  };
  const [value, setValue] = createSignal((attempt(() => localStorage.getItem(key)) ?? initial) as T);
  const choose = (next: T): void => {
    setValue(() => next);
    attempt(() => localStorage.setItem(key, next));
  };
  return [value, choose];
}
