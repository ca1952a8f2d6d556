import type { JSX } from 'solid-js';
import { caster } from '../../storage/store';
import { go } from '../../ui/shell/router';
import { Pools } from '../../ui/table/pools';

/** Every pool, in one strip. */
export const Reserves = (): JSX.Element => (
  <div class="reserves card">
    <Pools of={caster()} />
    <button type="button" aria-label="Set pools by hand" aria-haspopup="dialog" onClick={() => go('energy')} />
  </div>
);
