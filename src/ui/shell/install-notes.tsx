import { type JSX, Show } from 'solid-js';
import { isIosTab } from '../../device/install';
import { offlineReady } from '../../device/offline';
import { Notes } from '../kit/blocks';
import { Icon } from '../kit/icon';

export const OfflineSign = (): JSX.Element => (
  <small class="offline-sign">
    <Show when={offlineReady()}>
      <Icon name="check" /> Offline ready
    </Show>
    <Show when={!isSecureContext}>On a plain-http address it plays, but cannot be installed or work offline.</Show>
  </small>
);

const IOS_TAB =
  'Install first. On an iPhone or iPad the installed app has its own storage and will not see what you type in this tab, and Safari can erase a tab’s data after a week unused.';

export const StorageWarning = (): JSX.Element => <Notes kind="warning" notes={isIosTab() ? [IOS_TAB] : []} />;
