import { For, type JSX } from 'solid-js';
import { randomId } from '../../device/random';
import { castersByName } from '../../play/campaign';
import { type Caster, timedTask } from '../../play/casters/caster';
import { poolNames } from '../../rules/pools';
import { campaign, caster, settings } from '../../storage/store';
import { RowButton } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';
import { actThen, attempt } from '../../ui/table/act';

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
          Character sheet
        </Button>
        <Button icon="person" onClick={() => replace('desk')}>
          The party
        </Button>
      </div>
      <div class="buttons">
        <Button icon="plus" onClick={() => replace('caster', 'new')}>
          New caster
        </Button>
        <Button onClick={() => replace('new-mage')}>Symbol mage</Button>
        <Button onClick={() => replace('new-wizard')}>Libram wizard</Button>
        <Button onClick={() => replace('import')}>Import</Button>
        <Button onClick={() => actThen({ type: 'addSample', casterId: randomId() }, back)}>Sample</Button>
      </div>
    </Drawer>
  );
}
