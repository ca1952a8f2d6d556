import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, untrack } from 'solid-js';

/** Resolves once the first screen is on the glass, so that nothing else competes with it. */
export const firstPaint = (): Promise<void> =>
  new Promise((resolve) => {
    new PerformanceObserver(
      (entries) => entries.getEntriesByName('first-contentful-paint').length && resolve(),
    ).observe({ type: 'paint', buffered: true });
    // A hidden page is never painted.
    setTimeout(resolve, 1000);
  });

/** False from each change of `key` until the frame that shows the change has been drawn. */
export function createDrawn(key: Accessor<unknown>): Accessor<boolean> {
  const latest = createMemo(key);
  const [drawn, setDrawn] = createSignal(untrack(latest));
  createEffect(
    on(latest, (value) => requestAnimationFrame(() => setTimeout(() => setDrawn(() => value))), { defer: true }),
  );
  const isDrawn = createMemo(() => drawn() === latest());
  return isDrawn;
}

/** A long list's first screenful, and the rest once that has been painted. */
export function createInStages<T>(items: Accessor<T[]>, screenful: number): Accessor<T[]> {
  const [isPainted, setPainted] = createSignal(false);
  const frame = requestAnimationFrame(() => setTimeout(() => setPainted(true)));
  onCleanup(() => cancelAnimationFrame(frame));
  const shown = createMemo(() => (isPainted() ? items() : items().slice(0, screenful)));
  return shown;
}
