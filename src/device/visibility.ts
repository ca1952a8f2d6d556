import { onCleanup } from 'solid-js';

/** Calls back whenever the app comes back into view, for as long as its owner lives. */
export function onVisible(callback: () => void): void {
  const listener = (): void => {
    if (document.visibilityState === 'visible') callback();
  };
  document.addEventListener('visibilitychange', listener);
  onCleanup(() => document.removeEventListener('visibilitychange', listener));
}
