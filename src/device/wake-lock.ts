import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { isIosApp } from './install';
import { onTap } from './taps';
import { onVisible } from './visibility';

/** `doubtful` is a lock that was granted, on a system that may ignore it. */
export type Wakefulness = 'asked' | 'held' | 'doubtful' | 'refused' | 'impossible';

/** Before iOS 18.4, a Home Screen app is offered the lock, but its screen sleeps all the same. */
function whenGranted(): Wakefulness {
  if (!isIosApp()) return 'held';
  // An iPad calls itself a Mac, and gives only Safari's version, which is the system's.
  const [, major, minor] = /(?:iP.*? OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  if (!major) return 'doubtful';
  return Number(major) * 100 + Number(minor) < 1804 ? 'impossible' : 'held';
}

/** Keeps the screen awake while its owner lives, and tells whether the phone agreed. */
export function createWakeLock(): Accessor<Wakefulness> {
  const granted = whenGranted();
  if (!('wakeLock' in navigator) || granted === 'impossible') return () => 'impossible';
  const [state, setState] = createSignal<Wakefulness>('asked');
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const lose = (): void => {
    lock = undefined;
    setState('refused');
  };
  const request = (): void => {
    lock ??= navigator.wakeLock.request('screen').then((sentinel) => {
      setState(granted);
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
