import type { JSX } from 'solid-js';
import { Button } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';
import { replace } from '../../ui/shell/router';
import { exportBackup } from './export';

export default function Crashed(props: { error: unknown }): JSX.Element {
  return (
    <Page title="This screen has stumbled" onBack={() => replace()}>
      <p role="alert">Something went wrong in showing it. Your data has not been changed.</p>
      <small>{String(props.error)}</small>
      <div class="buttons">
        <Button onClick={() => exportBackup()}>Export a backup</Button>
        <Button kind="primary" onClick={() => replace()}>
          Go home
        </Button>
      </div>
    </Page>
  );
}
