import { type JSX, lazy } from 'solid-js';
import { MOST_DICE } from '../../rules/dice';
import { signed } from '../../rules/working';
import { LazyFold } from '../../ui/blocks';
import { Chips, Stepper } from '../../ui/controls';
import { replace } from '../../ui/router';
import type { OptionsProps } from '../../ui/wizard/options';

const DamageField = lazy(async () => ({ default: (await import('../../ui/form/fields')).DamageField }));

const Kinds = (props: { value: 'check' | 'damage' }): JSX.Element => (
  <Chips
    label="Roll"
    value={props.value}
    onChange={(kind) => replace('dice', kind)}
    chips={[
      { value: 'check', label: '3d6 against a number' },
      { value: 'damage', label: 'Damage' },
    ]}
  />
);

export const CheckOptions = (props: OptionsProps<'check'>): JSX.Element => (
  <>
    <Kinds value="check" />
    <Chips
      label="Against"
      value={props.plan.target}
      onChange={(target) => props.choose({ target })}
      chips={[8, 10, 12, 14, 16].map((value) => ({ value, label: String(value) }))}
    />
    <Stepper
      label="Target"
      value={props.plan.target}
      min={1}
      max={50}
      onChange={(target) => props.choose({ target })}
    />
  </>
);

export const DamageOptions = (props: OptionsProps<'damage'>): JSX.Element => (
  <>
    <Kinds value="damage" />
    <Stepper
      label="Dice"
      value={props.plan.damage.dice}
      min={1}
      max={MOST_DICE}
      onChange={(dice) => props.choose({ damage: { ...props.plan.damage, dice } })}
    />
    <Stepper
      label="Adds"
      value={props.plan.damage.adds}
      text={signed(props.plan.damage.adds)}
      min={-99}
      max={99}
      onChange={(adds) => props.choose({ damage: { ...props.plan.damage, adds } })}
    />
    <LazyFold summary="Type it">
      <DamageField
        label="Damage"
        placeholder="3d+2"
        value={props.plan.damage}
        onChange={(damage) => damage && props.choose({ damage })}
      />
    </LazyFold>
  </>
);
