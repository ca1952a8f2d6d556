import { type JSX, Show } from 'solid-js';
import { isPartMissing } from '../device/offline';
import { Button } from '../ui/kit/controls';
import { notify } from '../ui/kit/notice';
import { Page } from '../ui/shell/page';
import { replace } from '../ui/shell/router';

// These load with home, since they must show when nothing else will.

export const MISSING_PART = {
  title: 'Part of Inkcast did not load',
  text: 'The browser’s copy of the app is incomplete. Your data is safe. Go online, then reload.',
};

export const exportAll = (): Promise<void> =>
  import('./data/export').then(
    ({ exportBackup }) => exportBackup(),
    () => notify('Nothing was exported', MISSING_PART.text),
  );

export const Crashed = (props: { error: unknown }): JSX.Element => (
  <Page title={isPartMissing() ? MISSING_PART.title : 'This screen has stumbled'} onBack={() => replace()}>
    <p role="alert">
      {isPartMissing() ? MISSING_PART.text : 'Something went wrong in showing it. Your data has not been changed.'}
    </p>
    <small>{String(props.error)}</small>
    <div class="buttons">
      <Button onClick={exportAll}>Export a backup</Button>
      <Show when={isPartMissing()}>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Show>
      <Button kind="primary" onClick={() => replace()}>
        Go home
      </Button>
    </div>
  </Page>
);
