import { Index, type JSX, Show } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import { fatigueOf } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { healthOf } from '../../rules/wounds';
import { settings } from '../../storage/store';
import { Meter } from '../kit/meter';

const woundNote = ({ hp, sheet, wounds }: Caster): string =>
  wounds.fall ?? (healthOf(hp, sheet.hp) === 'well' ? '' : 'reeling');

export const Pools = (props: { of: Caster }): JSX.Element => (
  <div class="pools">
    <Meter
      label={poolNames(settings()).fp}
      value={props.of.fp}
      max={props.of.sheet.fp}
      note={fatigueOf(props.of.fp, props.of.sheet.fp).replace('fresh', '')}
    />
    <Meter label={poolNames(settings()).hp} value={props.of.hp} max={props.of.sheet.hp} note={woundNote(props.of)} />
    <Show when={props.of.sheet.er}>
      <Meter label={poolNames(settings()).er} value={props.of.er} max={props.of.sheet.er} />
    </Show>
    <Index each={props.of.stones}>
      {(stone) => <Meter label={stone().name} value={stone().charge} max={stone().capacity} />}
    </Index>
  </div>
);
