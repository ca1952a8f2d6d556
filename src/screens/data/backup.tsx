import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { type Persistence, requestPersistence } from '../../device/persistence';
import { download } from '../../device/share';
import { type Backup, LARGEST_BACKUP_MB, readBackup } from '../../exchange/backup';
import { bytesOf } from '../../exchange/documents';
import { messageOf } from '../../exchange/unreadable';
import { count, listed } from '../../rules/words';
import { actionsSinceBackup } from '../../storage/backup-marks';
import { bringBack, restore, undoableRestore, undoRestore } from '../../storage/backups';
import { deleteCampaign, listCampaigns } from '../../storage/campaigns';
import { notSavedText } from '../../storage/database';
import { readSetAside } from '../../storage/set-aside';
import { ledger } from '../../storage/store';
import { Notes, Refusal, Section } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { FileButton } from '../../ui/file-button';
import { StorageWarning } from '../../ui/install-notes';
import { notify } from '../../ui/notice';
import { Page } from '../../ui/page';
import { campaignText, moment } from './campaign-text';
import { DeleteCampaign } from './delete-campaign';
import { exportBackup, fileName } from './export';

const PERSISTENCE: Record<Persistence, string> = {
  granted: 'The browser has agreed to keep this data, even when space runs short.',
  refused:
    'The browser has not promised to keep this data when space runs short. Installing the app helps; a backup is surer.',
  unavailable: 'This browser cannot be asked to keep this data. Make backups.',
};

const Contents = (props: { backup: Backup }): JSX.Element => (
  <div class="card stack" role="group" aria-label="In this backup">
    <small>
      Made on {moment(props.backup.madeAt)}
      {props.backup.libraries.length > 0 &&
        `, with the spells of ${listed(props.backup.libraries.map(({ name }) => name))}`}
    </small>
    <For each={props.backup.campaigns} fallback={<p>It holds no campaign.</p>}>
      {({ header, casters, librams, journal }) => (
        <p>
          <bdi class="row-title">{header.name}</bdi>{' '}
          <small>
            {listed(casters.map(({ sheet }) => sheet.name)) || 'No casters'} · {count(librams.length, 'libram')} ·{' '}
            {count(journal.length, 'action')}
          </small>
        </p>
      )}
    </For>
  </div>
);

export default function BackupPage(): JSX.Element {
  const [persistence] = createResource(requestPersistence, { initialValue: null });
  const [refusal, setRefusal] = createSignal('');
  const [found, setFound] = createSignal<Backup>();
  const [setAside] = createResource(ledger, () => readSetAside().catch(() => []), { initialValue: [] });
  const [putAway] = createResource(ledger, () => listCampaigns(true).catch(() => []), { initialValue: [] });

  const choose = async (file: File): Promise<void> => {
    setFound();
    setRefusal('');
    await bytesOf(file, LARGEST_BACKUP_MB)
      .then(readBackup)
      .then(setFound, (error) => setRefusal(messageOf(error)));
  };
  const change = (work: Promise<void>, done: string): Promise<unknown> => {
    setFound();
    return work.then(
      () => notify(done),
      (error) => setRefusal(notSavedText(error)),
    );
  };

  return (
    <Page title="Backup and restore">
      <StorageWarning />
      <Section title="Back up">
        <p>
          Every campaign, journal and spell library, in one file. Not yet backed up:{' '}
          {count(actionsSinceBackup(), 'action')} in this campaign.
        </p>
        <div class="buttons">
          <Button kind="primary" icon="arrive" onClick={() => exportBackup('download')}>
            Download
          </Button>
          <Button onClick={() => exportBackup('share')}>Share</Button>
        </div>
        <Show when={persistence.latest}>{(answer) => <Notes kind="info" notes={[PERSISTENCE[answer()]]} />}</Show>
      </Section>
      <Section title="Restore">
        <FileButton label="Choose a backup" icon="shield" onFiles={([file]) => choose(file)} />
        <Refusal reason={refusal()} />
        <Show when={found()} keyed>
          {(backup) => (
            <>
              <Contents backup={backup} />
              <div class="buttons">
                <Button kind="primary" onClick={() => change(restore(backup, false), 'Restored beside what was here')}>
                  Add beside mine
                </Button>
                <Button onClick={() => change(restore(backup, true), 'Restored in place of what was here')}>
                  Replace mine
                </Button>
              </div>
            </>
          )}
        </Show>
        <Show when={undoableRestore()} keyed>
          {(restored) => (
            <Button icon="undo" onClick={() => change(undoRestore(restored), 'The restore is undone')}>
              Undo the last restore
            </Button>
          )}
        </Show>
      </Section>
      <Show when={putAway.latest.length}>
        <Section title="Put away by a restore">
          <small>These are kept on this phone, but a backup leaves them out until they are brought back.</small>
          <For each={putAway.latest}>
            {({ id, name, ...about }) => (
              <div class="card buttons" role="group" aria-label={name}>
                <p>
                  <bdi class="row-title">{name}</bdi> <small>{campaignText(about)}</small>
                </p>
                <Button onClick={() => change(bringBack(id), 'It is back among your campaigns')}>Bring back</Button>
                <DeleteCampaign name={name} onDelete={() => change(deleteCampaign(id), 'Deleted')} />
              </div>
            )}
          </For>
        </Section>
      </Show>
      <Show when={setAside.latest.length}>
        <Section title="Set aside">
          <p>
            {count(setAside.latest.length, 'record')} could not be read. Nothing was erased, and every backup includes
            them.
          </p>
          <Button onClick={() => download(`${fileName('unreadable')}.json`, JSON.stringify(setAside.latest, null, 2))}>
            Export what was set aside
          </Button>
        </Section>
      </Show>
    </Page>
  );
}
