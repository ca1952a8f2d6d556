import { onCleanup } from 'solid-js';

function onVisibility(state: DocumentVisibilityState, callback: () => void): void {
  const listener = (): void => {
    if (document.visibilityState === state) callback();
  };
  document.addEventListener('visibilitychange', listener);
  onCleanup(() => document.removeEventListener('visibilitychange', listener));
}

/** Calls back whenever the app comes back into view, for as long as its owner lives. */
export const onVisible = (callback: () => void): void => onVisibility('visible', callback);

/** It is the last event that a phone is sure to send before it closes the app. */
export const onHidden = (callback: () => void): void => onVisibility('hidden', callback);
