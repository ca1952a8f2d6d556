import { createSignal } from 'solid-js';
import { onVisible } from './visibility';

const [offlineReady, setOfflineReady] = createSignal(false);
/** Present while a new version waits. Calling it reloads every tab. */
const [acceptUpdate, setAcceptUpdate] = createSignal<() => void>();
export { acceptUpdate, offlineReady };

const RELOADED = 'inkcast.reloaded';

/** A lazy screen of an older build is gone after an update; one reload fetches the new one. */
function reloadOnceForMissingScreen(): void {
  addEventListener('vite:preloadError', () => {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < 60_000) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  });
}

/** The stock hook does not reload for an update that arrives on the first visit, so the steps are spelled out. */
export function watchForUpdates(notBefore: Promise<void>): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });
  reloadOnceForMissingScreen();
  void serviceWorker.ready.then(() => setOfflineReady(true));
  const registered = notBefore.then(async () => {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    workbox.addEventListener('waiting', () => setAcceptUpdate(() => () => workbox.messageSkipWaiting()));
    await workbox.register();
    return workbox;
  });
  // Offline, there is simply no update to find.
  registered.catch(() => undefined);
  onVisible(() => void registered.then((workbox) => workbox.update()).catch(() => undefined));
}
