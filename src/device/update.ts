import { createSignal } from 'solid-js';
import { onTap } from './taps';
import { onVisible } from './visibility';

/** Present while a new version waits. Calling it reloads every tab. */
const [acceptUpdate, setAcceptUpdate] = createSignal<() => void>();
export { acceptUpdate };

const HOUR_MS = 3_600_000;

/** Workbox stops listening after one late update, so the registration itself is watched. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register();
  const offer = (): void => {
    if (registration?.waiting && registration.active) setAcceptUpdate(() => () => workbox.messageSkipWaiting());
  };
  const watch = (): void => registration?.installing?.addEventListener('statechange', offer);
  registration?.addEventListener('updatefound', watch);
  watch();
  offer();
  return registration;
}

/** The stock hook does not reload for an update that arrives on the first visit, so the steps are spelled out. */
export function watchForUpdates(notBefore: Promise<unknown>): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const registered = notBefore.then(register);
  // Offline, there is simply no update to find.
  registered.catch(() => undefined);
  let checkedAt = Date.now();
  const check = (): void => {
    checkedAt = Date.now();
    registered.then((registration) => registration?.update()).catch(() => undefined);
  };
  onVisible(check);
  // An app that is never hidden still looks now and then, with no timer.
  onTap(() => Math.abs(Date.now() - checkedAt) > HOUR_MS && check());
}
