import { For, type JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { castersByName } from '../../play/campaign';
import { type Caster, timedTask } from '../../play/caster';
import { poolNames } from '../../rules/pools';
import { campaign, caster, settings } from '../../storage/store';
import { actThen, attempt } from '../../ui/act';
import { RowButton } from '../../ui/blocks';
import { Button } from '../../ui/controls';
import { Drawer } from '../../ui/drawer';
import { Icon } from '../../ui/icon';
import { back, replace } from '../../ui/router';

const summaryOf = (who: Caster): string =>
  [`${who.fp}/${who.sheet.fp} ${poolNames(settings()).fp}`, timedTask(who)?.title, who.rest && 'Resting']
    .filter(Boolean)
    .join(' · ');

export default function Switcher(): JSX.Element {
  return (
    <Drawer title="Casters">
      <div class="rows">
        <For each={castersByName(campaign())}>
          {(who) => (
            <RowButton
              title={who.sheet.name}
              detail={summaryOf(who)}
              mark={<Icon name={who.id === caster().id ? 'check' : 'person'} />}
              onClick={() => void attempt((storage) => storage.switchCaster(who.id)).then(() => back())}
            />
          )}
        </For>
      </div>
      <div class="buttons">
        <Button icon="quill" onClick={() => replace('caster', caster().id)}>
          Edit this caster
        </Button>
        <Button icon="person" onClick={() => replace('party')}>
          The party
        </Button>
      </div>
      <div class="buttons">
        <Button icon="plus" onClick={() => replace('caster', 'new')}>
          New caster
        </Button>
        <Button onClick={() => replace('new-mage')}>Symbol mage</Button>
        <Button onClick={() => replace('import')}>Import</Button>
        <Button onClick={() => actThen({ type: 'addSample', casterId: randomId() }, back)}>Sample</Button>
      </div>
    </Drawer>
  );
}
