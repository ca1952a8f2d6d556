import { createResource, createSignal, For, type JSX } from 'solid-js';
import { createCampaign, deleteCampaign, listCampaigns, openCampaign } from '../../storage/campaigns';
import { campaign, ledger } from '../../storage/store';
import { RowButton, Section } from '../../ui/blocks';
import { TextField } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { home } from '../../ui/router';
import { attempt } from '../../ui/act';
import { campaignText } from './campaign-text';
import { DeleteCampaign } from './delete-campaign';

export default function Campaigns(): JSX.Element {
  const [campaigns] = createResource(ledger, () => listCampaigns(), { initialValue: [] });
  const [name, setName] = createSignal('');
  const start = async (named: string): Promise<void> => {
    await attempt(() => createCampaign(named));
    home();
  };
  return (
    <Page title="Campaigns">
      <div class="rows">
        <For each={campaigns.latest}>
          {(each) => (
            <RowButton
              title={each.name}
              detail={`${each.id === ledger().id ? 'Open now · ' : ''}${campaignText(each)}`}
              mark={<Icon name={each.id === ledger().id ? 'check' : 'star'} />}
              onClick={() => void attempt(() => openCampaign(each.id)).then(home)}
            />
          )}
        </For>
      </div>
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
