import { type JSX, Show } from 'solid-js';
import { roomIn } from '../../play/body/spells-on';
import { stoneRate } from '../../play/model/campaign';
import { nextPointAt, type Powerstone } from '../../rules/energy';
import { poolNames, type Pools } from '../../rules/pools';
import { span } from '../../rules/time';
import { campaign, caster, settings } from '../../storage/store';
import { act, actThen } from '../../ui/actions/act';
import { SavedTick } from '../../ui/actions/saved-controls';
import { AmountPad } from '../../ui/kit/amount-pad';
import { IconButton } from '../../ui/kit/controls';
import { Meter } from '../../ui/kit/meter';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Drawer } from '../../ui/shell/drawer';
import { back } from '../../ui/shell/router';

const ByHand = (props: {
  name: string;
  value: number;
  max: number;
  onAdjust: (by: number) => unknown;
}): JSX.Element => (
  <div class="choice" role="group" aria-label="Set it by hand">
    <span class="label">Set it by hand</span>
    <div class="by-hand ringed">
      <IconButton icon="minus" label={`Lower ${props.name}`} repeats onClick={() => props.onAdjust(-1)} />
      <Meter label={props.name} value={props.value} max={props.max} />
      <IconButton icon="plus" label={`Raise ${props.name}`} repeats onClick={() => props.onAdjust(1)} />
    </div>
  </div>
);

function rechargeText(stone: Powerstone): string {
  const next = nextPointAt(stone, stoneRate(campaign().header));
  if (next < Infinity) return `It regains its next point in ${span(next - campaign().clock)}.`;
  return stone.charge < stone.capacity ? 'It is not recharging.' : '';
}

const Stone = (props: { stone: Powerstone }): JSX.Element => (
  <Drawer title={props.stone.name}>
    <small>{rechargeText(props.stone)}</small>
    <ByHand
      name={props.stone.name}
      value={props.stone.charge}
      max={props.stone.capacity}
      onAdjust={(by) => act({ type: 'adjustStone', casterId: caster().id, stoneId: props.stone.id, by })}
    />
  </Drawer>
);

function OwnPool(props: { pool: keyof Pools }): JSX.Element {
  const name = (): string => poolNames(settings())[props.pool];
  return (
    <Drawer title={name()}>
      <ByHand
        name={name()}
        value={caster()[props.pool]}
        max={caster().sheet[props.pool]}
        onAdjust={(by) => act({ type: 'adjustPool', casterId: caster().id, pool: props.pool, by })}
      />
      <Show
        when={props.pool !== 'er' && props.pool}
        fallback={
          <SavedTick
            label="Spend the reserve first"
            checked={!caster().sparesReserve}
            onChange={(first) => act({ type: 'spareReserve', casterId: caster().id, spares: !first })}
          />
        }
      >
        {(pool) => (
          <Show when={roomIn(caster(), pool())}>
            <AmountPad
              label={pool() === 'hp' ? 'I’m healed by' : 'I regain'}
              submit={(points) => `Regain ${Math.min(points, roomIn(caster(), pool()))} ${name()}`}
              onPick={(points) => actThen({ type: 'heal', casterId: caster().id, pool: pool(), points }, back)}
            />
          </Show>
        )}
      </Show>
    </Drawer>
  );
}

export default function PoolDrawer(props: ScreenProps): JSX.Element {
  return (
    <Show
      when={caster().stones.find(({ id }) => id === props.args[0])}
      fallback={<OwnPool pool={(['hp', 'er'] as const).find((pool) => pool === props.args[0]) ?? 'fp'} />}
    >
      {(stone) => <Stone stone={stone()} />}
    </Show>
  );
}
