import { createResource, createSignal, For, type JSX, onMount, Show, untrack } from 'solid-js';
import {
  createCampaign,
  deleteCampaign,
  listCampaigns,
  type Listed,
  openCampaign,
  renameCampaign,
} from '../../storage/campaigns';
import { notSavedText } from '../../storage/database';
import { campaign, ledger } from '../../storage/store';
import { TextField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { RowButton, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { notify } from '../../ui/kit/notice';
import { Page } from '../../ui/shell/page';
import { home } from '../../ui/shell/router';
import { attempt } from '../../ui/actions/act';
import { campaignText } from './campaign-text';
import { DeleteCampaign } from './delete-campaign';

function Renaming(props: { campaign: Listed; onDone: () => void }): JSX.Element {
  let fields!: HTMLDivElement;
  const [name, setName] = createSignal(untrack(() => props.campaign.name));
  const rename = (): Promise<void> =>
    renameCampaign(props.campaign.id, name()).then(props.onDone, (error) => notify(notSavedText(error)));
  onMount(() => fields.querySelector('input')?.focus());
  return (
    <Form onSubmit={rename}>
      <div class="card stack" ref={fields}>
        <TextField label="New name" required value={name()} onChange={setName} />
        <div class="buttons">
          <Button onClick={props.onDone}>Cancel</Button>
          <Submit>Rename</Submit>
        </div>
      </div>
    </Form>
  );
}

export default function Campaigns(): JSX.Element {
  const [campaigns, { refetch }] = createResource(ledger, () => listCampaigns(), { initialValue: [] });
  const [name, setName] = createSignal('');
  const [renaming, setRenaming] = createSignal<Listed>();
  const start = async (named: string): Promise<void> => {
    await attempt(() => createCampaign(named));
    home();
  };
  const renamed = (): void => {
    setRenaming();
    void refetch();
  };
  return (
    <Page title="Campaigns">
      <div class="rows">
        <For each={campaigns.latest}>
          {(each) => (
            <div class="spread">
              <RowButton
                title={each.name}
                detail={`${each.id === ledger().id ? 'Open now · ' : ''}${campaignText(each)}`}
                mark={<Icon name={each.id === ledger().id ? 'check' : 'star'} />}
                onClick={() => void attempt(() => openCampaign(each.id)).then(home)}
              />
              <IconButton icon="quill" label={`Rename ${each.name}`} onClick={() => setRenaming(each)} />
            </div>
          )}
        </For>
      </div>
      <Show when={renaming()} keyed>
        {(chosen) => <Renaming campaign={chosen} onDone={renamed} />}
      </Show>
      <Section title="Start another">
        <Form onSubmit={() => start(name())}>
          <TextField
            label="Campaign’s name"
            hint="It has its own casters, clock, spells and settings."
            required
            value={name()}
            onChange={setName}
          />
          <Submit>Start it</Submit>
        </Form>
      </Section>
      <DeleteCampaign name={campaign().header.name} onDelete={() => deleteCampaign(ledger().id).then(home)} />
    </Page>
  );
}
