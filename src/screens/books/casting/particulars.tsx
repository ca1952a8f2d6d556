import { type JSX, Show } from 'solid-js';
import type { CastingChoices, Paying } from '../../../play/books/belongings';
import { paymentOf, stoneOf } from '../../../play/books/casting';
import { ritualEnergy } from '../../../play/books/ritual';
import { paymentText } from '../../../play/casters/spending';
import type { TaskState } from '../../../play/tasks/state';
import { poolNames } from '../../../rules/pools';
import { caster, scene, settings } from '../../../storage/store';
import { Chips, chipsOf, Stepper, Tick } from '../../../ui/kit/controls';
import type { OptionsProps } from '../../../ui/wizard/options';

const RESTS = { propped: 'Propped open', held: 'Held by an assistant' };

export const statedPayment = ({ payment }: Pick<TaskState, 'payment'>): string[] =>
  payment ? [`pay ${paymentText(scene(), payment)}`] : [];

export function statedRitual(state: TaskState<'ritual'>): string[] {
  const { target, choices } = state.attempt;
  return [
    ...statedPayment(state),
    `book ${RESTS[choices.rest].toLowerCase()}`,
    ...(target.materials ? [choices.hasMaterials ? 'materials at hand' : 'no materials'] : []),
  ];
}

function Pay(props: { energy: number; choices: Paying; choose: (choices: Partial<Paying>) => void }): JSX.Element {
  const payment = (): ReturnType<typeof paymentOf> => paymentOf(caster(), props.choices, props.energy);
  return (
    <>
      <Show when={caster().stones.length > 1}>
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
  energy: number;
  spellsOn: number | undefined;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}): JSX.Element => (
  <>
    <Pay energy={props.energy} choices={props.choices} choose={props.choose} />
    <Stepper
      label="Penalty for spells on"
      value={props.spellsOn ?? 0}
      min={0}
      max={30}
      onChange={(spellsOn) => props.choose({ spellsOn })}
    />
  </>
);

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
    <Chips
      label="The book cannot be held by the caster"
      chips={chipsOf(RESTS)}
      value={props.choices.rest}
      onChange={(rest) => props.choose({ rest })}
    />
    <Casting {...props} energy={ritualEnergy(props.state.attempt).energy} spellsOn={props.state.spellsOn} />
  </>
);

export const MemoryParticulars = (props: OptionsProps<'memory'>): JSX.Element => (
  <Casting {...props} energy={props.state.cost ?? 0} spellsOn={props.state.spellsOn} />
);

export const GrowParticulars = (props: OptionsProps<'grow'>): JSX.Element => (
  <Pay {...props} energy={props.state.cost ?? 0} />
);
