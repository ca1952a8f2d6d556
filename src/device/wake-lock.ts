import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { onVisible } from './visibility';

/** Keeps the screen awake while its owner lives, and tells whether the phone agreed. */
export function createWakeLock(): Accessor<boolean> {
  const [awake, setAwake] = createSignal(false);
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    if (!('wakeLock' in navigator)) return;
    lock = navigator.wakeLock.request('screen').then(
      (sentinel) => {
        setAwake(true);
        sentinel.addEventListener('release', () => setAwake(false));
        return sentinel;
      },
      () => undefined, // Refused, as on a low battery.
    );
  };
  request();
  onVisible(request); // The lock is dropped whenever the page is hidden.
  onCleanup(() => void lock?.then((sentinel) => sentinel?.release()));
  return awake;
}
