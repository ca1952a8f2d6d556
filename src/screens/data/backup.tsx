import { createResource, For, type JSX, Show, untrack } from 'solid-js';
import { isIosApp } from '../../device/install';
import { type Persistence, requestPersistence } from '../../device/persistence';
import { count } from '../../rules/words';
import { actionsSinceBackup } from '../../storage/backup-marks';
import { readSetAside } from '../../storage/set-aside';
import { ledger } from '../../storage/store';
import { Notes, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { saveJson, shareFile } from '../../ui/kit/files';
import { StorageWarning } from '../../ui/shell/install-notes';
import { Page } from '../../ui/shell/page';
import { countAsSaved, exportBackup, fileName, setUnconfirmed, unconfirmed } from './export';
import { isNewPhone, Restore } from './restore';

const PERSISTENCE: Record<Persistence, string> = {
  granted: 'The browser has agreed to keep this data, even when space runs short.',
  refused:
    'The browser has not promised to keep this data when space runs short. Installing the app helps; a backup is surer.',
  unavailable: 'This browser cannot be asked to keep this data. Make backups.',
};

function BackUp(): JSX.Element {
  const [persistence] = createResource(requestPersistence, { initialValue: null });
  return (
    <Section title="Back up">
      <p>
        Every campaign, journal, piece of loot and spell library, in one file. Not yet backed up:{' '}
        {count(actionsSinceBackup(), 'action')} in this campaign.
      </p>
      <div class="buttons">
        <Button kind="primary" icon="arrive" onClick={() => exportBackup()}>
          {isIosApp() ? 'Share' : 'Download'}
        </Button>
        <Show when={!isIosApp()}>
          <Button onClick={() => exportBackup(shareFile)}>Share</Button>
        </Show>
      </div>
      <Show when={isIosApp()}>
        <small>In the share sheet, choose “Save to Files”, or send it to yourself.</small>
      </Show>
      <Show when={unconfirmed()}>
        {(lengths) => (
          <div class="card stack" role="status">
            <p>Is the file among your downloads? Inkcast cannot see them, so it counts the backup when you say so.</p>
            <div class="buttons">
              <Button onClick={() => setUnconfirmed()}>It is not there</Button>
              <Button kind="primary" onClick={() => countAsSaved(lengths())}>
                Yes, it is saved
              </Button>
            </div>
          </div>
        )}
      </Show>
      <Show when={persistence.latest}>{(answer) => <Notes kind="info" notes={[PERSISTENCE[answer()]]} />}</Show>
    </Section>
  );
}

export default function BackupPage(): JSX.Element {
  const [setAside] = createResource(ledger, () => readSetAside().catch(() => []), { initialValue: [] });
  return (
    <Page title="Backup and restore">
      <StorageWarning />
      <For each={untrack(isNewPhone) ? [Restore, BackUp] : [BackUp, Restore]}>{(Part) => <Part />}</For>
      <Show when={setAside.latest.length}>
        <Section title="Set aside">
          <p>
            {count(setAside.latest.length, 'record')} could not be read. Nothing was erased, and every backup includes
            them.
          </p>
          <Button onClick={() => saveJson(fileName('unreadable'), JSON.stringify(setAside.latest, null, 2))}>
            Export what was set aside
          </Button>
        </Section>
      </Show>
    </Page>
  );
}
