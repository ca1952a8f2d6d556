import { type Accessor, createContext, createSignal, onCleanup, useContext } from 'solid-js';

export interface Checks {
  /** True once the player has tried to save, from when every message shows. */
  tried: Accessor<boolean>;
  /** The first thing that is wrong in any field. */
  error: Accessor<string | undefined>;
  add: (error: Accessor<string | undefined>) => void;
}

export const ChecksContext = createContext<Checks>();

export function createChecks(tried: Accessor<boolean>): Checks {
  const [errors, setErrors] = createSignal<Accessor<string | undefined>[]>([]);
  return {
    tried,
    error: () =>
      errors()
        .map((error) => error())
        .find(Boolean),
    add(error) {
      setErrors((all) => [...all, error]);
      onCleanup(() => setErrors((all) => all.filter((each) => each !== error)));
    },
  };
}

/** Lets a field keep its form from saving, or its wizard from rolling, and tells whether the player has tried to. */
export function useCheck(error: Accessor<string | undefined>): Accessor<boolean> {
  const checks = useContext(ChecksContext);
  checks?.add(error);
  return () => checks?.tried() ?? false;
}
