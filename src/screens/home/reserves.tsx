import { Index, type JSX, Show } from 'solid-js';
import { fatigueOf } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { caster, settings } from '../../storage/store';
import { Meter } from '../../ui/meter';
import { go } from '../../ui/router';

/** Every pool, in one strip. */
export const Reserves = (): JSX.Element => (
  <div class="reserves card">
    <Meter
      label={poolNames(settings()).fp}
      value={caster().fp}
      max={caster().sheet.fp}
      note={fatigueOf(caster().fp, caster().sheet.fp).replace('fresh', '')}
    />
    <Meter label={poolNames(settings()).hp} value={caster().hp} max={caster().sheet.hp} />
    <Show when={caster().sheet.er}>
      <Meter label={poolNames(settings()).er} value={caster().er} max={caster().sheet.er} />
    </Show>
    <Index each={caster().stones}>
      {(stone) => <Meter label={stone().name} value={stone().charge} max={stone().capacity} />}
    </Index>
    <button type="button" aria-label="Set pools by hand" aria-haspopup="dialog" onClick={() => go('energy')} />
  </div>
);
