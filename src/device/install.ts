import { createSignal } from 'solid-js';

/** Present when the browser offers its own install dialog. */
const [promptInstall, setPromptInstall] = createSignal<() => void>();
export { promptInstall };

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setPromptInstall(() => () => {
      setPromptInstall();
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    });
  });
}

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** An iPad calls itself a Mac, but has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** On iOS the Home Screen app and the browser have separate storage, and can do different things. */
export const isIosApp = (): boolean => isIos() && isInstalled();
export const isIosTab = (): boolean => isIos() && !isInstalled();
