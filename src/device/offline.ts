import { createSignal } from 'solid-js';
import { onVisible } from './visibility';

const [offlineReady, setOfflineReady] = createSignal(false);
/** True once a lazy part of the app has failed to load. Only a reload can ask for it again. */
const [isPartMissing, setPartMissing] = createSignal(false);
export { isPartMissing, offlineReady };

/** Has the worker check its cache, and refill it if it can, at each start, return and reconnection. */
export function watchCache(notBefore: Promise<unknown>): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }: MessageEvent<{ type: string; isWhole: boolean }>): void => {
    if (data.type === 'CACHE_CHECKED') setOfflineReady(data.isWhole);
  };
  const check = (): void => void serviceWorker.ready.then(({ active }) => active?.postMessage({ type: 'CHECK_CACHE' }));
  void notBefore.then(check);
  onVisible(check);
  addEventListener('online', check);
}

const RELOADED = 'inkcast.reloaded';

/** An older build's parts are gone after a release, and one reload mends that. Offline, it could only lose the page. */
async function reloadOnceIfOnline(): Promise<void> {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < 60_000) return;
  if (!(await fetch('./sw.js', { cache: 'no-store' })).ok) return;
  sessionStorage.setItem(RELOADED, String(Date.now()));
  location.reload();
}

export function watchForMissingParts(): void {
  addEventListener('vite:preloadError', () => {
    setPartMissing(true);
    setOfflineReady(false);
    reloadOnceIfOnline().catch(() => undefined);
  });
}
