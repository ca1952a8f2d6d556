import { For, Show, type JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { partyOf, rivalsOf } from '../../play/model/campaign';
import { timedTask, type Caster } from '../../play/model/caster';
import { GM } from '../../play/model/actors';
import { poolNames } from '../../rules/pools';
import { campaign, currentCaster, settings } from '../../storage/store';
import { RowButton, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { Drawer } from '../../ui/shell/drawer';
import { back, home, replace } from '../../ui/shell/router';
import { actThen, attempt } from '../../ui/actions/act';

const summaryOf = (who: Caster): string =>
  [`${who.fp}/${who.sheet.fp} ${poolNames(settings()).fp}`, timedTask(who)?.title, who.rest && 'Resting']
    .filter(Boolean)
    .join(' · ');

const sitAt = (id: string): Promise<void> => attempt((storage) => storage.switchCaster(id)).then(home);

const rowOf = (who: Caster): JSX.Element => (
  <RowButton
    title={who.sheet.name}
    detail={summaryOf(who)}
    mark={<Icon name={who.id === currentCaster()?.id ? 'check' : 'person'} />}
    onClick={() => void sitAt(who.id)}
  />
);

export default function Switcher(): JSX.Element {
  return (
    <Drawer title="Casters">
      <div class="rows">
        <For each={partyOf(campaign())}>{rowOf}</For>
        <RowButton
          title="The GM’s desk"
          detail="The party, places, loot and shops"
          mark={<Icon name={currentCaster() ? 'map' : 'check'} />}
          onClick={() => void sitAt(GM)}
        />
      </div>
      <Show when={rivalsOf(campaign()).length}>
        <Section title="Rivals">
          <div class="rows">
            <For each={rivalsOf(campaign())}>{rowOf}</For>
          </div>
        </Section>
      </Show>
      <Show when={currentCaster()}>
        {(own) => (
          <div class="buttons">
            <Button icon="quill" onClick={() => replace('caster', own().id)}>
              Character sheet
            </Button>
            <Show when={!own().rival}>
              <Button kind="primary" icon="code" onClick={() => replace('hand', 'standing', own().id)}>
                Show the GM
              </Button>
            </Show>
          </div>
        )}
      </Show>
      <div class="buttons">
        <Button icon="plus" onClick={() => replace('enter')}>
          Enter a character
        </Button>
        <Button onClick={() => replace('import')}>Import a sheet</Button>
        <Button onClick={() => replace('ready')}>Ready-made casters</Button>
        <Button onClick={() => actThen({ type: 'addSample', casterId: randomId() }, back)}>Sample caster</Button>
      </div>
    </Drawer>
  );
}
