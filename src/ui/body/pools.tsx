import { Index, type JSX, Show } from 'solid-js';
import { fatigueOf, type Powerstone } from '../../rules/energy';
import { poolNames, type Pools } from '../../rules/pools';
import { healthOf } from '../../rules/wounds';
import { settings } from '../../storage/store';
import { Meter } from '../kit/meter';

interface Pool {
  id: string;
  name: string;
  value: number;
  max: number;
  tone?: 'good' | 'danger' | undefined;
}

/** What a caster and a card both have. */
interface Energies {
  pools: Pools;
  full: Pools;
  stones: (Pick<Powerstone, 'name' | 'charge' | 'capacity'> & { id?: string })[];
}

function poolsOf({ pools: { fp, hp, er }, full, stones }: Energies): Pool[] {
  const names = poolNames(settings());
  return [
    {
      id: 'fp',
      name: names.fp,
      value: fp,
      max: full.fp,
      tone: fatigueOf(fp, full.fp) === 'fresh' ? undefined : 'danger',
    },
    { id: 'hp', name: names.hp, value: hp, max: full.hp, tone: healthOf(hp, full.hp) === 'well' ? 'good' : 'danger' },
    ...(full.er ? [{ id: 'er', name: names.er, value: er, max: full.er }] : []),
    ...stones.map(({ id = '', name, charge, capacity }) => ({ id, name, value: charge, max: capacity })),
  ];
}

export const PoolMeters = (props: Energies & { onOpen?: (id: string) => void }): JSX.Element => (
  <div class="pools">
    <Index each={poolsOf(props)}>
      {(pool) => (
        <div class="pool">
          <Meter label={pool().name} value={pool().value} max={pool().max} tone={pool().tone} />
          <Show when={props.onOpen}>
            <button
              type="button"
              aria-label={`${pool().id === 'hp' ? 'Heal or set' : 'Set'} ${pool().name}`}
              aria-haspopup="dialog"
              onClick={() => props.onOpen?.(pool().id)}
            />
          </Show>
        </div>
      )}
    </Index>
  </div>
);
