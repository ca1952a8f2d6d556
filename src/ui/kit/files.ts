import { createSignal } from 'solid-js';
import { isIosApp } from '../../device/install';
import { download, share, type Shared } from '../../device/share';
import { notify } from './notice';

// Every file leaves through here. In an installed iOS app a download may save nothing, so there is only the share sheet.

/** No browser says whether a download was kept. */
export type Given = 'shared' | 'downloaded' | 'kept back';

/** Present while a file waits for the tap that will open the share sheet. */
const [waitingFile, setWaitingFile] = createSignal<{ share: () => void; cancel: () => void }>();
export { waitingFile };

const shareOnNextTap = (name: string, text: string): Promise<Shared> =>
  new Promise<Shared>((resolve) =>
    setWaitingFile({ share: () => resolve(share(name, text)), cancel: () => resolve('declined') }),
  ).finally(() => setWaitingFile());

export async function shareFile(name: string, text: string): Promise<Given> {
  let outcome = await share(name, text);
  if (outcome === 'needs-tap' && isIosApp()) outcome = await shareOnNextTap(name, text);
  if (outcome === 'shared') return 'shared';
  // A browser reports a transfer that failed just as it does a sheet that was closed.
  if (outcome === 'declined') {
    notify('Not shared', 'Try again, or use another way.');
    return 'kept back';
  }
  if (isIosApp()) {
    notify('Nothing was saved', 'The share sheet did not open. Try again.');
    return 'kept back';
  }
  download(`${name}.txt`, text);
  notify('Not shared', 'This browser would not share it, so it is among your downloads.');
  return 'downloaded';
}

export async function saveJson(name: string, json: string): Promise<Given> {
  if (isIosApp()) return shareFile(name, json);
  download(`${name}.json`, json);
  return 'downloaded';
}
