import { Index, type JSX, Show } from 'solid-js';
import { stoneRate } from '../../play/model/campaign';
import { nextPointAt, type Powerstone } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { span } from '../../rules/time';
import { campaign, caster, settings } from '../../storage/store';
import { IconButton } from '../../ui/kit/controls';
import { Meter } from '../../ui/kit/meter';
import { Drawer } from '../../ui/shell/drawer';
import { act } from '../../ui/actions/act';
import { SavedTick } from '../../ui/actions/saved-controls';

const Pool = (props: { name: string; value: number; max: number; onAdjust: (by: number) => unknown }): JSX.Element => (
  <div class="fp ringed">
    <IconButton icon="minus" label={`Lower ${props.name}`} repeats onClick={() => props.onAdjust(-1)} />
    <Meter label={props.name} value={props.value} max={props.max} />
    <IconButton icon="plus" label={`Raise ${props.name}`} repeats onClick={() => props.onAdjust(1)} />
  </div>
);

function rechargeText(stone: Powerstone): string {
  const next = nextPointAt(stone, stoneRate(campaign().header));
  if (next < Infinity) return `${stone.name} regains its next point in ${span(next - campaign().clock)}.`;
  return stone.charge < stone.capacity ? `${stone.name} is not recharging.` : '';
}

export default function EnergyDrawer(): JSX.Element {
  return (
    <Drawer title="Set pools by hand">
      <small>{caster().stones.map(rechargeText).join(' ').trim()}</small>
      <Index each={(['fp', 'hp', 'er'] as const).filter((pool) => caster().sheet[pool])}>
        {(pool) => (
          <Pool
            name={poolNames(settings())[pool()]}
            value={caster()[pool()]}
            max={caster().sheet[pool()]}
            onAdjust={(by) => act({ type: 'adjustPool', casterId: caster().id, pool: pool(), by })}
          />
        )}
      </Index>
      <Show when={caster().sheet.er}>
        <SavedTick
          label="Spend the reserve first"
          checked={!caster().sparesReserve}
          onChange={(first) => act({ type: 'spareReserve', casterId: caster().id, spares: !first })}
        />
      </Show>
      <Index each={caster().stones}>
        {(stone) => (
          <Pool
            name={stone().name}
            value={stone().charge}
            max={stone().capacity}
            onAdjust={(by) => act({ type: 'adjustStone', casterId: caster().id, stoneId: stone().id, by })}
          />
        )}
      </Index>
    </Drawer>
  );
}
