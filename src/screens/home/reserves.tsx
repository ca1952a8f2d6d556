import { type JSX, lazy, Show, Suspense } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import { campaign, caster } from '../../storage/store';
import { go } from '../../ui/shell/router';
import { Pools } from '../../ui/body/pools';

const Perils = lazy(() => import('../../ui/body/wounds'));

const inPeril = ({ hp, wounds }: Caster): boolean =>
  hp <= 0 || wounds.major || wounds.deathRolls > 0 || wounds.fall !== null;

/** Every pool, in one strip, and under it what wounds ask for. */
export const Reserves = (): JSX.Element => (
  <>
    <div class="reserves card">
      <Pools of={caster()} />
      <button type="button" aria-label="Set pools by hand" aria-haspopup="dialog" onClick={() => go('energy')} />
    </div>
    <Show when={Object.values(campaign().casters).some(inPeril)}>
      <Suspense>
        <Perils open={go} />
      </Suspense>
    </Show>
  </>
);
