import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { type Backup, LARGEST_BACKUP_MB, readBackup } from '../../exchange/backup/backup';
import { bytesOf } from '../../exchange/documents';
import { messageOf } from '../../exchange/unreadable';
import { count, listed } from '../../rules/words';
import { deleteCampaign, listCampaigns } from '../../storage/campaigns';
import { notSavedText } from '../../storage/database';
import { bringBack, restore, undoableRestore, undoRestore } from '../../storage/restore';
import { ledger } from '../../storage/store';
import { Refusal, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { FileButton } from '../../ui/kit/file-button';
import { createLongJob } from '../../ui/kit/long-job';
import { notify } from '../../ui/kit/notice';
import { home } from '../../ui/shell/router';
import { campaignText, moment } from './campaign-text';
import { DeleteCampaign } from './delete-campaign';

/** Nothing has been saved on this phone yet. */
export const isNewPhone = (): boolean => ledger().revision === 0;

const Contents = (props: { backup: Backup }): JSX.Element => (
  <div class="card stack" role="group" aria-label="In this backup">
    <small>
      Made on {moment(props.backup.madeAt)}
      {props.backup.libraries.length > 0 &&
        `, with the spells of ${listed(props.backup.libraries.map(({ name }) => name))}`}
    </small>
    <For each={props.backup.campaigns} fallback={<p>It holds no campaign.</p>}>
      {({ header, casters, librams, loot, journal, putAway }) => (
        <p>
          <bdi class="row-title">{header.name}</bdi>{' '}
          <small>
            {listed(casters.map(({ sheet }) => sheet.name)) || 'No casters'} · {count(librams.length, 'libram')} ·{' '}
            {loot.length > 0 && `${count(loot.length, 'piece')} of loot · `}
            {count(journal.length, 'action')}
            {putAway && ' · put away'}
          </small>
        </p>
      )}
    </For>
  </div>
);

export function Restore(): JSX.Element {
  const [refusal, setRefusal] = createSignal('');
  const [found, setFound] = createSignal<Backup>();
  const [undoing, { refetch }] = createResource(ledger, () => undoableRestore().catch(() => undefined), {
    initialValue: undefined,
  });
  const [putAway] = createResource(ledger, () => listCampaigns(true).catch(() => []), { initialValue: [] });
  const [inPlay] = createResource(ledger, () => listCampaigns().catch(() => []), { initialValue: [] });
  const job = createLongJob();

  async function choose(file: File): Promise<void> {
    setFound();
    setRefusal('');
    await job
      .run('Reading', async (progress) => readBackup(await bytesOf(file, LARGEST_BACKUP_MB), progress))
      .then(setFound, (error) => setRefusal(messageOf(error)));
  }
  async function change(work: Promise<void>, done: string): Promise<void> {
    setFound();
    await work.then(
      () => notify(done),
      (error) => setRefusal(notSavedText(error)),
    );
    await refetch();
  }
  const restoring = (backup: Backup, replace: boolean): Promise<void> =>
    job.run('Restoring', (progress) => restore(backup, replace, progress));

  return (
    <>
      <Section title="Restore">
        <FileButton
          label="Choose a backup"
          icon="shield"
          primary={isNewPhone() && !found()}
          onFiles={([file]) => choose(file)}
        />
        <Refusal reason={refusal()} />
        <job.Meter />
        <Show when={found()} keyed>
          {(backup) => (
            <>
              <Contents backup={backup} />
              <Show
                when={!isNewPhone()}
                fallback={
                  <Button kind="primary" onClick={() => change(restoring(backup, false).then(home), 'Restored')}>
                    Restore
                  </Button>
                }
              >
                <div class="buttons">
                  <Button
                    kind="primary"
                    onClick={() => change(restoring(backup, false), 'Restored beside what was here')}
                  >
                    Add beside mine
                  </Button>
                  <Button onClick={() => change(restoring(backup, true), 'Restored in place of what was here')}>
                    Replace mine
                  </Button>
                </div>
                <small>
                  Replacing puts away, and does not erase:{' '}
                  <bdi>{listed(inPlay.latest.map(({ name, entries }) => `${name} (${count(entries, 'action')})`))}</bdi>
                  .
                </small>
              </Show>
            </>
          )}
        </Show>
        <Show when={undoing.latest}>
          {(plan) => (
            <>
              <Button icon="undo" onClick={() => change(undoRestore(), 'The restore is undone')}>
                Undo the last restore
              </Button>
              <small>
                It keeps the spell libraries
                {plan().kept.length > 0 &&
                  `, and the ${count(plan().kept.length, 'campaign')} that you have played since`}
                .
              </small>
            </>
          )}
        </Show>
      </Section>
      <Show when={putAway.latest.length}>
        <Section title="Put away by a restore">
          <small>These are kept on this phone, and in every backup.</small>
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
    </>
  );
}
