import { type JSX, Show } from 'solid-js';
import { isInstalled, promptInstall } from '../../device/install';
import { offlineReady } from '../../device/offline';
import { Notes, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';

function state(): string {
  if (!isSecureContext)
    return 'This is a plain-http address. Inkcast plays here, but browsers only install an app, and keep it for offline use, from an https address.';
  if (!offlineReady()) return 'Not ready for offline use yet. Stay online a moment longer.';
  return isInstalled()
    ? 'Installed, and ready for offline use.'
    : 'Ready for offline use. Installing also keeps your data safer.';
}

export default function Install(): JSX.Element {
  return (
    <Page title="Install">
      <Notes kind={isSecureContext ? 'info' : 'warning'} notes={[state()]} />
      <Show when={promptInstall()}>
        {(prompt) => (
          <Button kind="primary" icon="arrive" onClick={prompt()}>
            Install Inkcast
          </Button>
        )}
      </Show>
      <Section title="Android">
        <div class="prose">
          <ol>
            <li>Open this page in Chrome.</li>
            <li>In the ⋮ menu, choose “Install app” or “Add to Home screen”.</li>
          </ol>
        </div>
      </Section>
      <Section title="iPhone and iPad">
        <div class="prose">
          <ol>
            <li>Open this page in Safari.</li>
            <li>Tap Share, then “Add to Home Screen”.</li>
            <li>Open the new icon once while you are online.</li>
          </ol>
          <p>
            Install before you type anything in. The installed app has storage of its own and will not see what a Safari
            tab holds, and Safari can erase a tab’s data after a week unused.
          </p>
        </div>
      </Section>
    </Page>
  );
}
