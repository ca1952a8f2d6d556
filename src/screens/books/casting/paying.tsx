import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { poolsAfter } from '../../../play/body/energy';
import { paymentOf, stoneOf } from '../../../play/books/casting';
import { ritualEnergy } from '../../../play/books/ritual';
import { adviceOn } from '../../../play/forecasts/ritual-energy';
import type { Paying } from '../../../play/model/books';
import type { Scene } from '../../../play/model/campaign';
import { paymentText } from '../../../play/wording/amounts';
import { poolNames, type Pools } from '../../../rules/pools';
import { percent } from '../../../rules/words';
import { figureText } from '../../../rules/working';
import { caster, settings } from '../../../storage/store';
import { Chips, Stepper } from '../../../ui/kit/controls';
import type { OptionsProps } from '../../../ui/wizard/options';

interface PayProps {
  /** The table as it will be when the payment falls due. */
  scene: Scene;
  energy: number;
  choices: Paying;
  /** The stone is settled already. */
  sameStone?: boolean;
  /** A sentence to follow what is left. */
  remark?: string;

  choose: (choices: Partial<Paying>) => void;
}

/** Where the energy comes from and what that leaves, with the stone and burned HP one tap away. */
function Pay(props: PayProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const payment = createMemo(() => paymentOf(props.scene, props.choices, props.energy));
  const names = (): Record<keyof Pools, string> => poolNames(settings());
  const left = (): string => {
    const { caster: payer } = props.scene;
    return `Leaves ${figureText(poolsAfter(payer, payment()).fp)} of ${payer.sheet.fp} ${names().fp}.`;
  };
  return (
    <div class="paying card" role="group" aria-label="Paying">
      <div class="spread">
        <p class="grow" aria-live="polite">
          <b>
            {props.energy
              ? paymentText(payment(), names(), stoneOf(caster(), props.choices)?.name)
              : 'It costs nothing'}
          </b>{' '}
          <small>
            {left()} {props.remark}
          </small>
        </p>
        <Show when={props.energy}>
          <button
            type="button"
            class="button quiet"
            aria-label="Change how it is paid"
            aria-expanded={isOpen()}
            onClick={() => setOpen(!isOpen())}
          >
            Change
          </button>
        </Show>
      </div>
      <Show when={isOpen()}>
        <div class="stack" ref={(fields) => requestAnimationFrame(() => fields.scrollIntoView({ block: 'nearest' }))}>
          <Show when={caster().stones.length > 1 && !props.sameStone}>
            <Chips
              label="One stone"
              value={props.choices.stoneId}
              onChange={(stoneId) => props.choose({ stoneId })}
              chips={caster().stones.map(({ id, name, charge, capacity }) => ({
                value: id,
                label: name,
                detail: `${charge} of ${capacity} left`,
              }))}
            />
          </Show>
          <Show when={stoneOf(caster(), props.choices)}>
            {(stone) => (
              <Stepper
                label="From the stone"
                value={payment().stone}
                min={0}
                max={Math.min(stone().charge, props.energy)}
                onChange={(fromStone) => props.choose({ fromStone })}
              />
            )}
          </Show>
          <Stepper
            label={`${names().hp} burned, −1 each`}
            value={payment().hp}
            min={0}
            max={props.energy}
            onChange={(hpBurned) => props.choose({ hpBurned })}
          />
        </div>
      </Show>
    </div>
  );
}

export function RitualPaying(props: OptionsProps<'ritual'>): JSX.Element {
  const spent = createMemo(() => ritualEnergy(props.state.attempt));
  return (
    <Pay
      scene={props.state.attempt}
      energy={spent().energy}
      choices={props.choices}
      remark={`${percent(adviceOn(props.state).backfire)} to backfire.`}
      // How a ritual is paid for does not change how much goes into it.
      choose={(changed) => props.choose({ extraEnergy: spent().energy - spent().cost, ...changed })}
    />
  );
}

export const MemoryPaying = (props: OptionsProps<'memory'>): JSX.Element => (
  <Show when={props.state.cost !== undefined}>
    <Pay {...props} scene={props.state.attempt} energy={props.state.cost ?? 0} />
  </Show>
);

export const GrowPaying = (props: OptionsProps<'grow'>): JSX.Element => (
  <Pay
    {...props}
    sameStone={caster().books.missile?.stoneId !== undefined}
    scene={props.state.attempt}
    energy={props.state.cost ?? 0}
  />
);
