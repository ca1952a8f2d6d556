import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { isIosApp } from './install';
import { onTap } from './taps';
import { onVisible } from './visibility';

export type Wakefulness = 'held' | 'refused' | 'impossible';

/** Before iOS 18.4, a Home Screen app is offered the lock, but its screen sleeps all the same. */
function canStayAwake(): boolean {
  const [, major = '99', minor = '0'] = /iP.*? OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
  return 'wakeLock' in navigator && !(isIosApp() && Number(major) * 100 + Number(minor) < 1804);
}

/** Keeps the screen awake while its owner lives, and tells whether the phone agreed. */
export function createWakeLock(): Accessor<Wakefulness> {
  if (!canStayAwake()) return () => 'impossible';
  const [state, setState] = createSignal<Wakefulness>('held');
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const lose = (): void => {
    lock = undefined;
    setState('refused');
  };
  const request = (): void => {
    lock ??= navigator.wakeLock.request('screen').then((sentinel) => {
      setState('held');
      sentinel.addEventListener('release', lose);
      return sentinel;
    }, lose);
  };
  request();
  // The lock is dropped whenever the page is hidden, and can be refused without a recent tap or on a low battery.
  onVisible(request);
  onTap(request);
  onCleanup(() => void lock?.then((sentinel) => sentinel?.release()));
  return state;
}
