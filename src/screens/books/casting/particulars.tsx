import { type JSX, Show } from 'solid-js';
import { paymentOf, stoneOf } from '../../../play/books/casting';
import { ritualEnergy } from '../../../play/books/ritual';
import type { CastingChoices, Paying, RitualChoices } from '../../../play/model/books';
import type { Scene } from '../../../play/model/campaign';
import type { TaskState } from '../../../play/tasks/state';
import { paymentText } from '../../../play/wording/amounts';
import type { Payment } from '../../../rules/energy';
import { poolNames } from '../../../rules/pools';
import { caster, settings } from '../../../storage/store';
import { Chips, Stepper, Tick } from '../../../ui/kit/controls';
import type { OptionsProps } from '../../../ui/wizard/options';

export const statedPayment = ({ payment }: Pick<TaskState, 'payment'>): string[] =>
  payment ? [`pay ${paymentText(payment, poolNames(settings()))}`] : [];

export function statedRitual(state: TaskState<'ritual'>): string[] {
  const { target, choices } = state.attempt;
  return [
    ...statedPayment(state),

    ...(target.materials ? [choices.hasMaterials ? 'materials at hand' : 'no materials'] : []),
  ];
}

interface PayProps {
  /** The table as it will be when the payment falls due. */
  scene: Scene;
  energy: number;
  choices: Paying;
  /** The stone is settled already. */
  sameStone?: boolean;
  choose: (choices: Partial<Paying>) => void;
}

function Pay(props: PayProps): JSX.Element {
  const payment = (): Payment => paymentOf(props.scene, props.choices, props.energy);
  return (
    <>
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
        label={`${poolNames(settings()).hp} burned, −1 each`}
        value={payment().hp}
        min={0}
        max={props.energy}
        onChange={(hpBurned) => props.choose({ hpBurned })}
      />
    </>
  );
}

const Casting = (props: {
  scene: Scene;
  energy: number;
  spellsOn: number | undefined;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}): JSX.Element => (
  <>
    <Pay scene={props.scene} energy={props.energy} choices={props.choices} choose={props.choose} />
    <Stepper
      label="Penalty for spells on"
      value={props.spellsOn ?? 0}
      min={0}
      max={30}
      onChange={(spellsOn) => props.choose({ spellsOn })}
    />
  </>
);

/** How a ritual is paid for does not change how much goes into it. */
function atThisEnergy({ attempt }: TaskState<'ritual'>): Pick<RitualChoices, 'extraEnergy'> {
  const { cost, energy } = ritualEnergy(attempt);
  return { extraEnergy: energy - cost };
}

export const RitualParticulars = (props: OptionsProps<'ritual'>): JSX.Element => (
  <>
    <Show when={props.target.materials}>
      <Tick
        label="I have the materials"
        hint={props.target.materials}
        checked={props.choices.hasMaterials}
        onChange={(hasMaterials) => props.choose({ hasMaterials })}
      />
    </Show>

    <Casting
      {...props}
      choose={(changed) => props.choose({ ...atThisEnergy(props.state), ...changed })}
      scene={props.state.attempt}
      energy={ritualEnergy(props.state.attempt).energy}
      spellsOn={props.state.spellsOn}
    />
  </>
);

export const MemoryParticulars = (props: OptionsProps<'memory'>): JSX.Element => (
  <Casting {...props} scene={props.state.attempt} energy={props.state.cost ?? 0} spellsOn={props.state.spellsOn} />
);

export const GrowParticulars = (props: OptionsProps<'grow'>): JSX.Element => (
  <Pay
    {...props}
    sameStone={caster().books.missile?.stoneId !== undefined}
    scene={props.state.attempt}
    energy={props.state.cost ?? 0}
  />
);
