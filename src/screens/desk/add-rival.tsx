import { createResource, For, type JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { unusedName } from '../../play/model/campaign';
import { few } from '../../rules/words';
import { campaign, settings } from '../../storage/store';
import { RowButton, Section } from '../../ui/kit/blocks';
import type { ReadyCaster } from '../../ui/party/ready-caster';
import { Drawer } from '../../ui/shell/drawer';
import { back } from '../../ui/shell/router';
import { actThen } from '../../ui/actions/act';
import { READY_CASTERS } from './magics';

const add = ({ name, joinAsRival }: ReadyCaster): Promise<void> =>
  actThen(joinAsRival(randomId(), unusedName(campaign(), name)), back);

export default function AddRival(): JSX.Element {
  const inPlay = READY_CASTERS.filter(({ isInPlay }) => isInPlay(settings()));
  const [groups] = createResource(() =>
    Promise.all(inPlay.map(async ({ title, load }) => ({ title, casters: await load() }))),
  );
  return (
    <Drawer title="Add a rival">
      <For each={groups()} fallback={<p class="empty">Turn a magic on in the campaign’s settings first.</p>}>
        {({ title, casters }) => (
          <Section title={title}>
            <div class="rows">
              <For each={casters}>
                {(ready) => <RowButton title={ready.name} detail={few(ready.spells)} onClick={() => void add(ready)} />}
              </For>
            </div>
          </Section>
        )}
      </For>
    </Drawer>
  );
}
